#include "sim/lone_round.h"

#include <limits>

namespace holecard {
namespace {

std::uint16_t numberOf(DrawTable::State state) {
    return static_cast<std::uint16_t>(DrawTable::rowOf(state));
}

} // namespace

LoneRound::LoneRound(const DealerTables& dealer, const PlayerTables& player, bool hasHoleCard)
    : m_holeCards(hasHoleCard ? 1 : 0),
      m_hands(rowsOf(player.byCount.front().draws)),
      m_dealers(rowsOf(dealer.draws)),
      m_nets(player.nets) {
    // A split goes to a row that never stops.
    const auto split = static_cast<std::uint16_t>(m_hands.size());
    m_hands.emplace_back().after.fill(split);

    const auto firstOfOneCard = static_cast<std::uint16_t>(m_dealers.size());
    for (CardKind up = 0; up < kindCount; ++up) {
        Row& row = m_dealers.emplace_back();
        for (std::size_t pair = 0; pair < pairCount; ++pair) {
            row.after[pair] = numberOf(dealer.draws.after(dealer.openings[up][pair / kindCount], pair % kindCount));
        }
    }

    for (std::size_t digits = 0; digits < pairCount * pairCount; ++digits) {
        const CardKind first = digits / pairCount / kindCount;
        const CardKind up = digits / pairCount % kindCount;
        const CardKind second = digits / kindCount % kindCount;
        const CardKind hole = digits % kindCount;
        const SeatState state =
            dealer.openings[up][hole] == dealer.endsRound ? SeatState::BeforePeek : SeatState::Dealt;
        const DrawTable::State hand = player.byCount.front()
                                          .openings[dealer.columns[up][hole]][static_cast<std::size_t>(state)]
                                          .front()[first][second];
        m_openings.push_back({.hand = hand == PlayTables::splitting ? split : numberOf(hand),
                              .dealer = hasHoleCard ? numberOf(dealer.openings[up][hole])
                                                    : static_cast<std::uint16_t>(firstOfOneCard + up)});
    }
}

void LoneRound::pairUp(const LaidOutShoe& shoe, std::size_t end, std::vector<Pair>& pairs) {
    constexpr std::size_t mostRead = 12;
    pairs.resize(end + mostRead);
    std::transform(shoe.cards.begin(), shoe.cards.begin() + std::ssize(pairs), shoe.cards.begin() + 1, pairs.begin(),
                   [](FastCard card, FastCard next) { return static_cast<Pair>((card * kindCount) + next); });
}

std::vector<LoneRound::Row> LoneRound::rowsOf(const DrawTable& draws) {
    constexpr std::uint16_t all = std::numeric_limits<std::uint16_t>::max();
    std::vector<Row> rows;
    while (rows.size() < draws.rows()) {
        const DrawTable::State state = DrawTable::stateIn(rows.size());
        Row& row = rows.emplace_back(Row{.ending = static_cast<std::uint16_t>(draws.endingAt(state)),
                                         .cardsDrawn = static_cast<std::uint16_t>(draws.cardsDrawnAt(state)),
                                         .maskOfDealersDraws = draws.waitsAt(state) != 0 ? all : std::uint16_t(),
                                         .maskIfStopped = draws.hasStopped(state) ? all : std::uint16_t()});
        for (std::size_t pair = 0; pair < pairCount; ++pair) {
            row.after[pair] = numberOf(draws.after(draws.after(state, pair / kindCount), pair % kindCount));
        }
    }
    return rows;
}

} // namespace holecard
