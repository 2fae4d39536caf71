#include "odds/swapping.h"

#include <algorithm>

namespace holecard {
namespace {

/// Of two cards, as in an `Opening`.
struct Worth {
    double kept = 0;
    double swapped = 0;
    double atThePeek = 0;

    void add(const Worth& other, double times) {
        kept += times * other.kept;
        swapped += times * other.swapped;
        atThePeek += times * other.atThePeek;
    }
};

using Worths = std::array<std::array<Worth, kindCount>, kindCount>;

Worths worthsOf(const AgainstDealer& against) {
    std::array<KindChances, kindCount> chances{};
    for (const Opening& opening : against.openings) {
        chances[kindOf(opening.cards[0].rank)][kindOf(opening.cards[1].rank)] += opening.chance;
    }
    Worths worths{};
    for (const Opening& opening : against.openings) {
        const CardKind lower = kindOf(opening.cards[0].rank);
        const CardKind higher = kindOf(opening.cards[1].rank);
        if (opening.chance > 0) {
            worths[lower][higher].add(
                {.kept = opening.gains.best().value, .swapped = opening.swapped, .atThePeek = opening.atThePeek},
                opening.chance / chances[lower][higher]);
            worths[higher][lower] = worths[lower][higher];
        }
    }
    return worths;
}

/// Against one start of the dealer's.
struct FourCards {
    Worths alone;
    /// The same from a shoe that lacks one card of each kind.
    std::array<Worths, kindCount> without;

    /// What the other hand's two cards do to it is taken as the sum of what each does by itself.
    [[nodiscard]] Worth worthOf(CardKind first, CardKind second, CardKind third, CardKind fourth) const {
        Worth worth = without[third][first][second];
        worth.add(without[fourth][first][second], 1);
        worth.add(alone[first][second], -1);
        return worth;
    }

    [[nodiscard]] double bestOf(const std::array<CardKind, 4>& cards) const {
        const auto [a, b, c, d] = cards;
        const Worth one = worthOf(a, b, c, d);
        const Worth other = worthOf(c, d, a, b);
        const double swapped = worthOf(a, d, c, b).swapped + worthOf(c, b, a, d).swapped;
        return std::max(one.kept + other.kept, swapped) + one.atThePeek + other.atThePeek;
    }

    [[nodiscard]] double meanOver(const Unseen& shoe, std::array<CardKind, 4> cards = {}, std::size_t dealt = 0) const {
        if (dealt == cards.size()) {
            return bestOf(cards);
        }
        const KindChances chances = shoe.chances();
        double mean = 0;
        for (CardKind kind = 0; kind < kindCount; ++kind) {
            cards[dealt] = kind;
            mean += chances[kind] > 0 ? chances[kind] * meanOver(shoe.without(kind), cards, dealt + 1) : 0;
        }
        return mean;
    }
};

} // namespace

double valueOfTwoHands(const Rules& rules, const std::vector<AgainstDealer>& analysed) {
    const Unseen full = Unseen::fullShoe(stockOf(rules));
    std::vector<FourCards> tables(analysed.size());
    for (CardKind gone = 0; gone < kindCount; ++gone) {
        const std::vector<AgainstDealer> lacking =
            rules.decks ? analyseFirstRound(rules, full.without(gone)) : analysed;
        for (std::size_t start = 0; start < tables.size(); ++start) {
            tables[start].without.at(gone) = worthsOf(lacking[start]);
        }
    }
    double value = 0;
    for (std::size_t start = 0; start < tables.size(); ++start) {
        Unseen shoe = full;
        for (const Card card : analysed[start].shown) {
            shoe = shoe.without(kindOf(card.rank));
        }
        tables[start].alone = worthsOf(analysed[start]);
        value += analysed[start].chance * tables[start].meanOver(shoe);
    }
    return value;
}

} // namespace holecard
