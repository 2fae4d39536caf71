#include "sim/lone_round.h"

#include "game/legality.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <span>

namespace holecard {
namespace {

std::uint16_t numberOf(DrawTable::State state) {
    return static_cast<std::uint16_t>(DrawTable::rowOf(state));
}

/// None for a hand that splits, or whose play depends on its suits.
std::optional<std::uint16_t> openingRow(const Rules& rules, std::span<const ByTwoCards<DrawTable::State>> bySuits,
                                        CardKind first, CardKind second) {
    const DrawTable::State hand = bySuits.front()[first][second];
    const auto differs = [&](const auto& states) { return states[first][second] != hand; };
    if (hand == PlayTables::splitting || (hasSuitBonuses(rules) && std::ranges::any_of(bySuits, differs))) {
        return std::nullopt;
    }
    return numberOf(hand);
}

} // namespace

LoneRound::LoneRound(const Rules& rules, const DealerTables& dealer, const PlayerTables& player)
    : m_holeCards(rules.holeCard == HoleCard::None ? 0 : 1),
      m_hands(rowsOf(player.byCount.front().draws)),
      m_dealers(rowsOf(dealer.draws)),
      m_nets(player.nets) {
    // What the shortcut cannot play goes to a row that never stops.
    const auto givenUp = static_cast<std::uint16_t>(m_hands.size());
    m_hands.emplace_back().after.fill(givenUp);

    const auto firstOfOneCard = static_cast<std::uint16_t>(m_dealers.size());
    for (CardKind up = 0; up < kindCount; ++up) {
        Row& row = m_dealers.emplace_back();
        for (std::size_t pair = 0; pair < pairCount; ++pair) {
            row.after[pair] = numberOf(dealer.draws.after(dealer.openings[up][pair / kindCount], pair % kindCount));
        }
    }

    m_openings.resize(rules.swap ? 0 : pairCount * pairCount);
    m_swapOpenings.resize(rules.swap ? pairCount : 0);
    for (std::size_t digits = 0; digits < pairCount * pairCount; ++digits) {
        const CardKind first = digits / pairCount / kindCount;
        const CardKind up = digits / pairCount % kindCount;
        const CardKind second = digits / kindCount % kindCount;
        const CardKind hole = digits % kindCount;
        const std::size_t column = dealer.columns[up][hole];
        const bool endsRound = dealer.openings[up][hole] == dealer.endsRound;
        const auto rowAs = [&](SeatState state) {
            const auto seat = static_cast<std::size_t>(endsRound ? SeatState::BeforePeek : state);
            return openingRow(rules, player.byCount.front().openings[column][seat], first, second).value_or(givenUp);
        };
        const std::uint16_t dealersRow =
            m_holeCards > 0 ? numberOf(dealer.openings[up][hole]) : static_cast<std::uint16_t>(firstOfOneCard + up);
        if (!rules.swap) {
            m_openings[digits] = {.hand = {rowAs(SeatState::Dealt)}, .dealer = dealersRow};
            continue;
        }
        SwapOpenings& against = m_swapOpenings[(up * kindCount) + hole];
        against.dealer = dealersRow;
        for (const std::size_t swapped : {0, 1}) {
            // Where all are worth the same, nobody swaps.
            against.hands[swapped][first][second] = {
                .worth = endsRound ? 0 : player.worths[column][swapped][first][second],
                .row = rowAs(swapped == 0 ? SeatState::Dealt : SeatState::Swapped)};
        }
    }
}

void LoneRound::pairUp(const LaidOutShoe& shoe, std::size_t end, std::vector<Pair>& pairs) {
    constexpr std::size_t mostRead = 18;
    pairs.resize(end + mostRead);
    std::transform(shoe.cards.begin(), shoe.cards.begin() + std::ssize(pairs), shoe.cards.begin() + 1, pairs.begin(),
                   [](FastCard card, FastCard next) { return static_cast<Pair>((card * kindCount) + next); });
}

std::vector<LoneRound::Row> LoneRound::rowsOf(const DrawTable& draws) {
    constexpr std::uint16_t all = std::numeric_limits<std::uint16_t>::max();
    std::vector<Row> rows;
    while (rows.size() < draws.rows()) {
        const DrawTable::State state = DrawTable::stateIn(rows.size());
        Row& row = rows.emplace_back(
            Row{.ending = static_cast<std::uint16_t>(draws.endingAt(state)),
                .cardsDrawn = static_cast<std::uint16_t>(draws.cardsDrawnAt(state)),
                .maskOfDealersDraws = draws.waitsAt(state) != 0 ? all : std::uint16_t(),
                .maskIfStopped = draws.hasStopped(state) && !draws.isTrioAt(state) ? all : std::uint16_t()});
        for (std::size_t pair = 0; pair < pairCount; ++pair) {
            row.after[pair] = numberOf(draws.after(draws.after(state, pair / kindCount), pair % kindCount));
        }
    }
    return rows;
}

} // namespace holecard
