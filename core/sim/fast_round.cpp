#include "sim/fast_round.h"

#include <algorithm>

// A branch on a random card is often mispredicted, and that is where a plain loop spends its time. So each hand is fed
// as many cards as it is likely to take, whether it wants them or not, and only the rare long one loops.

namespace holecard {
namespace {

constexpr int likelyPlayerDraws = 3;
constexpr int likelyDealerDraws = 4;

struct PlayedHand {
    Ending ending = 0;
    int stake = 1;
};

} // namespace

template <bool byCount>
class FastRound::Deal {
public:
    Deal(const FastRound& round, const LaidOutShoe& shoe, std::size_t start)
        : m_round(&round),
          m_shoe(&shoe),
          m_firstCards(shoe.cards.data() + start),
          m_secondCards(m_firstCards + round.m_seats + 1),
          m_next(m_secondCards + round.m_seats + round.m_holeCards),
          m_up(m_firstCards[round.m_seats]),
          m_hole(m_next[-1]) {}

    Result play() {
        const RuleTables& rules = m_round->m_rules;
        const std::size_t seats = m_round->m_seats;
        const bool insured = plays().insures && m_up == aceKind;
        PlayedHand last;
        if (rules.dealerOpenings[m_up][m_hole] == rules.peekedBlackjack) [[unlikely]] {
            // Nobody gets to play, and all that matters of a hand is whether it is a blackjack too.
            const bool ties =
                rules.dealerOpenings[m_firstCards[seats - 1]][m_secondCards[seats - 1]] == rules.peekedBlackjack;
            last.ending = ties ? blackjackEnding : bustEnding;
        } else {
            for (std::size_t seat = 0; seat < seats; ++seat) {
                last = playSeat(m_firstCards[seat], m_secondCards[seat]);
            }
        }
        const Ending dealer = playDealer();
        int net = last.stake * rules.nets[last.ending][dealer];
        for (const PlayedHand hand : std::span(m_earlierHands).first(m_earlierCount)) {
            net += hand.stake * rules.nets[hand.ending][dealer];
        }
        if (insured) {
            net += dealer == blackjackEnding ? rules.insuranceWins : rules.insuranceLoses;
        }
        return {.net = net, .end = position()};
    }

private:
    [[nodiscard]] std::size_t position() const { return static_cast<std::size_t>(m_next - m_shoe->cards.data()); }

    /// For the count of the cards shown so far.
    [[nodiscard]] const PlayTables& plays() const {
        const std::vector<PlayTables>& all = m_round->m_plays;
        if constexpr (byCount) {
            const auto hidden = static_cast<int>(m_round->m_holeCards);
            const int count =
                m_round->m_counter.count(m_shoe->running[position()] - (hidden * m_round->m_method.tags.halves[m_hole]),
                                         m_shoe->size - static_cast<int>(position()) + hidden);
            return all[std::clamp(count - m_round->m_lowestCount, 0, static_cast<int>(all.size()) - 1)];
        } else {
            return all.front();
        }
    }

    [[nodiscard]] std::size_t openingOf(SeatState state, CardKind first, CardKind second) const {
        return plays().openings[static_cast<std::size_t>(state)][m_up][first][second];
    }

    /// Gives its last hand, and keeps any earlier ones.
    PlayedHand playSeat(CardKind first, CardKind second) {
        m_earlierCount = 0;
        std::size_t opening = openingOf(SeatState::Unsplit, first, second);
        for (std::size_t hands = 1; opening == PlayTables::splitting || m_earlierCount + 1 < hands;) [[unlikely]] {
            if (opening == PlayTables::splitting) {
                ++hands;
            } else {
                m_earlierHands[m_earlierCount++] = playHand(opening);
            }
            second = *m_next++;
            opening = openingOf(hands < m_round->m_maxHands ? SeatState::Split : SeatState::Full, first, second);
        }
        return playHand(opening);
    }

    PlayedHand playHand(std::size_t opening) {
        std::size_t state = opening;
        if constexpr (byCount) {
            while (!DrawTable::hasStopped(state)) {
                const CardKind card = *m_next++;
                state = plays().draws.after(state, card);
            }
        } else {
            state = drawOut<likelyPlayerDraws>(plays().draws, state);
            m_next += DrawTable::cardsDrawnAt(state);
        }
        const Ending ending = DrawTable::endingAt(state);
        m_someoneWaits |= (m_round->m_rules.waitsForDealer >> ending) & 1U;
        return {.ending = ending, .stake = opening >= m_round->m_plays.front().firstDoubling ? 2 : 1};
    }

    /// Where nobody waits the cards stay in the shoe, and of the ending only a blackjack counts.
    Ending playDealer() {
        const RuleTables& rules = m_round->m_rules;
        const CardKind second = m_round->m_holeCards > 0 ? m_hole : *m_next++;
        const std::size_t state = drawOut<likelyDealerDraws>(rules.dealerDraws, rules.dealerOpenings[m_up][second]);
        m_next += DrawTable::cardsDrawnAt(state) & (0 - m_someoneWaits);
        return DrawTable::endingAt(state);
    }

    template <int likelyDraws>
    [[nodiscard]] std::size_t drawOut(const DrawTable& draws, std::size_t state) const {
        const FastCard* card = m_next;
        for (int draw = 0; draw < likelyDraws; ++draw) {
            state = draws.after(state, *card++);
        }
        while (!DrawTable::hasStopped(state)) [[unlikely]] {
            state = draws.after(state, *card++);
        }
        return state;
    }

    const FastRound* m_round;
    const LaidOutShoe* m_shoe;
    const FastCard* m_firstCards;
    const FastCard* m_secondCards;
    const FastCard* m_next;
    CardKind m_up;
    /// Means nothing at a table without one.
    CardKind m_hole;
    std::size_t m_someoneWaits = 0;
    std::array<PlayedHand, maxHandsRange.highest - 1> m_earlierHands{};
    std::size_t m_earlierCount = 0;
};

FastRound::FastRound(const Playbook& playbook, const std::optional<CountingMethod>& counting, int seats)
    : m_rules(playbook.rules()),
      m_seats(static_cast<std::size_t>(seats)),
      m_holeCards(playbook.rules().holeCard == HoleCard::None ? 0 : 1),
      m_maxHands(static_cast<std::size_t>(playbook.rules().maxHands)),
      m_method(counting.value_or(CountingMethod())),
      m_counter(m_method, playbook.rules().decks) {
    int highestCount = 0;
    if (counting && !playbook.plays().empty()) {
        const auto [lowest, highest] = std::ranges::minmax(playbook.plays(), {}, &IndexPlay::index);
        m_lowestCount = lowest.index - 1;
        highestCount = highest.index;
    }
    for (int count = m_lowestCount; count <= highestCount; ++count) {
        m_plays.emplace_back(playbook, count);
    }
}

FastRound::Result FastRound::play(const LaidOutShoe& shoe, std::size_t start) const {
    return m_plays.size() > 1 ? Deal<true>(*this, shoe, start).play() : Deal<false>(*this, shoe, start).play();
}

} // namespace holecard
