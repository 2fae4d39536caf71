#include "sim/fast_round.h"

#include "game/legality.h"
#include "game/settlement.h"

#include <algorithm>
#include <span>

namespace holecard {
namespace {

/// Where two cards lie in the shoe.
struct TwoCards {
    const FastCard* first = nullptr;
    const FastCard* second = nullptr;
};

Range countsThatMatter(const Playbook& playbook, bool counts) {
    if (!counts || playbook.plays().empty()) {
        return {};
    }
    const auto [lowest, highest] = std::ranges::minmax(playbook.plays(), {}, &IndexPlay::index);
    return {.lowest = lowest.index - 1, .highest = highest.index};
}

int tenthsOfInsurance(bool blackjack) {
    return static_cast<int>(settleInsurance(Money::chips(tenthsInABet).half(), {.blackjack = blackjack}).wholeChips());
}

} // namespace

template <bool byCount, bool plain, bool traced>
class FastRound::Deal {
public:
    Deal(const FastRound& round, const LaidOutShoe& shoe, std::size_t start, Seating seating, RoundTrace* trace)
        : m_round(&round),
          m_shoe(&shoe),
          m_trace(trace),
          m_hands(handsInASeat() * static_cast<std::size_t>(seating.seats)),
          m_firstOwn(m_hands - (handsInASeat() * static_cast<std::size_t>(seating.own))),
          m_firstCards(shoe.cards.data() + start),
          m_next(m_firstCards + (2 * m_hands) + 1 + round.m_secondCards),
          m_up(m_firstCards[m_hands]),
          m_hole(m_next[-1]),
          m_column(round.m_dealer.columns[m_up][m_hole]),
          m_tagOfHole(byCount ? round.m_hiddenCards * (shoe.running[position()] - shoe.running[position() - 1]) : 0),
          m_atTheDeal(&plays()) {
        if constexpr (traced) {
            trace->seating = seating;
        }
    }

    RoundResult play() {
        if (m_round->m_dealer.openings[m_up][m_hole] == m_round->m_dealer.endsRound) [[unlikely]] {
            for (std::size_t hand = m_firstOwn; hand < m_hands; ++hand) {
                playHand(beforeThePeek(dealtTo(hand)), dealtTo(hand));
                endOpening();
            }
        } else {
            for (std::size_t hand = 0; hand < m_hands; hand += handsInASeat()) {
                playSeat(hand);
            }
        }
        if constexpr (traced) {
            m_trace->afterDraws = drawn();
            m_trace->endings = m_endings;
            m_trace->hands = m_handCount;
            m_trace->insuranceSwing = insuranceNet(true) - insuranceNet(false);
        }
        const std::size_t dealer = playDealer();
        int net = plain ? netOf(0, m_handCount, dealer) : 0;
        for (std::size_t opening = 0; !plain && opening < m_openings; ++opening) {
            net += netOf(m_openingEnds[opening], m_openingEnds[opening + 1], dealer);
        }
        return {.net = net + insuranceNet(dealer == blackjackEnding), .end = position()};
    }

private:
    using State = DrawTable::State;

    [[nodiscard]] std::size_t handsInASeat() const { return plain ? 1 : m_round->m_handsDealt; }
    [[nodiscard]] std::size_t position() const { return static_cast<std::size_t>(m_next - m_shoe->cards.data()); }
    [[nodiscard]] std::size_t drawn() const { return static_cast<std::size_t>(m_next - m_firstCards); }

    void noteDrawingTo(std::size_t hand) {
        if constexpr (traced) {
            m_trace->drawnTo[drawn()] = static_cast<std::uint32_t>(hand);
        }
    }

    [[nodiscard]] TwoCards dealtTo(std::size_t hand) const {
        return {.first = m_firstCards + hand, .second = m_firstCards + m_hands + 1 + hand};
    }
    [[nodiscard]] Suit suitAt(const FastCard* card) const { return m_shoe->suits[card - m_shoe->cards.data()]; }

    /// For the count of the cards shown so far.
    [[nodiscard]] const PlayTables& plays() const {
        const std::vector<PlayTables>& all = m_round->m_player.byCount;
        if constexpr (byCount) {
            const int count = m_round->m_counter.count(m_shoe->running[position()] - m_tagOfHole,
                                                       m_shoe->unseenAt(position()) + m_round->m_hiddenCards);
            return all[std::clamp(count - m_round->m_counts.lowest, 0, static_cast<int>(all.size()) - 1)];
        } else {
            return all.front();
        }
    }

    [[nodiscard]] std::size_t suitCaseOf(TwoCards cards) const {
        if (plain || !m_round->m_hasSuits) {
            return 0;
        }
        const Suit suit = suitAt(cards.first);
        return static_cast<std::size_t>(suit == suitAt(cards.second)) << static_cast<unsigned>(suit == Suit::Spades);
    }

    [[nodiscard]] State openingOf(const PlayTables& tables, SeatState state, TwoCards cards) const {
        return tables
            .openings[m_column][static_cast<std::size_t>(state)][suitCaseOf(cards)][*cards.first][*cards.second];
    }

    [[nodiscard]] State beforeThePeek(TwoCards cards) const {
        return openingOf(*m_atTheDeal, SeatState::BeforePeek, cards);
    }

    /// No other hand that has yet to be played loses to a dealer who busts.
    [[nodiscard]] bool gaveUp(TwoCards cards) const {
        return !plain && m_round->m_asksFirst[m_up] &&
               m_round->m_player.nets[m_atTheDeal->draws.endingAt(beforeThePeek(cards))][blackjackEnding - 1] < 0;
    }

    [[nodiscard]] int insuranceNet(bool blackjack) const {
        int net = 0;
        if (m_atTheDeal->insures && m_up == aceKind) {
            for (std::size_t hand = m_firstOwn; hand < m_hands; ++hand) {
                net += gaveUp(dealtTo(hand)) ? 0 : tenthsOfInsurance(blackjack);
            }
        }
        return net;
    }

    void endOpening() {
        if constexpr (!plain) {
            m_openingEnds[++m_openings] = static_cast<std::uint8_t>(m_handCount);
        }
    }

    void playSeat(std::size_t firstHand) {
        if (firstHand <= m_firstOwn) {
            m_handCount = m_openings = 0;
            if constexpr (traced) {
                m_trace->firstDraw = drawn();
            }
        }
        TwoCards one = dealtTo(firstHand);
        if (plain || m_round->m_handsDealt == 1) {
            playOpening(one, SeatState::Dealt);

            return;
        }
        TwoCards other = dealtTo(firstHand + 1);
        const auto& [kept, changed] = m_round->m_player.worths[m_column];
        const bool swaps = changed[*one.first][*other.second] + changed[*other.first][*one.second] >
                               kept[*one.first][*one.second] + kept[*other.first][*other.second] &&
                           !gaveUp(one) && !gaveUp(other);
        const std::array seconds{one.second, other.second};
        one.second = seconds[swaps ? 1 : 0];
        other.second = seconds[swaps ? 0 : 1];
        playOpening(one, swaps ? SeatState::Swapped : SeatState::Dealt);

        playOpening(other, swaps ? SeatState::Swapped : SeatState::Dealt);
    }

    void playOpening(TwoCards cards, SeatState state) {
        const State opening =
            gaveUp(cards) && state == SeatState::Dealt ? beforeThePeek(cards) : openingOf(plays(), state, cards);
        if (opening == PlayTables::splitting) [[unlikely]] {
            playSplit(cards);
        } else {
            playHand(opening, cards);
        }
        endOpening();
    }

    void playSplit(TwoCards pair) {
        // The next to be played is the last.
        std::array<const FastCard*, maxHandsRange.highest> waiting{pair.second, pair.first};
        std::size_t waitingCount = 2;
        bool isFree = false;
        for (int hands = 2; waitingCount > 0;) {
            noteDrawingTo(numberOfHalf(*pair.first, isFree));
            const TwoCards cards{.first = waiting[waitingCount - 1], .second = m_next++};
            const SeatState mayResplit = isFree ? SeatState::FreeSplit : SeatState::Split;
            const SeatState mayNot = isFree ? SeatState::FreeFull : SeatState::Full;
            if (const State opening =
                    openingOf(plays(), hands < m_round->m_rules.maxHands ? mayResplit : mayNot, cards);
                opening == PlayTables::splitting) {
                waiting[waitingCount - 1] = cards.second;
                waiting[waitingCount++] = cards.first;
                ++hands;
            } else {
                playHand(opening, cards);
                --waitingCount;
                isFree = m_round->m_player.splitsForFree[*pair.first];
            }
        }
    }

    void playHand(std::size_t state, TwoCards cards) {
        const DrawTable& draws = m_atTheDeal->draws;
        if constexpr (byCount || traced) {
            while (!draws.hasStopped(state)) {
                noteDrawingTo(numberOfHand(DrawTable::rowOf(state)));
                const CardKind card = *m_next++;
                state = plays().draws.after(state, card);
            }
        } else {
            state = draws.drawOut<likelyPlayerDraws>(state, m_next);
            m_next += draws.cardsDrawnAt(state);
        }
        m_someoneWaits |= draws.waitsAt(state);
        std::size_t ending = draws.endingAt(state);
        if (!plain && draws.isTrioAt(state) && suitAt(m_next - 1) == suitAt(cards.first)) [[unlikely]] {
            ending += suitCaseOf(cards);
        }
        m_endings[m_handCount++] = static_cast<std::uint16_t>(ending);
    }

    /// Where nobody waits the cards stay in the shoe, and of the ending only a blackjack counts.
    std::size_t playDealer() {
        const DealerTables& dealer = m_round->m_dealer;
        const CardKind second = m_round->m_secondCards > 0 ? m_hole : *m_next++;
        const std::size_t state = dealer.draws.drawOut<likelyDealerDraws>(dealer.openings[m_up][second], m_next);
        m_next += dealer.draws.cardsDrawnAt(state) & (0 - m_someoneWaits);
        return dealer.draws.endingAt(state);
    }

    /// Of the hands that came of one opening.
    [[nodiscard]] int netOf(std::size_t begin, std::size_t end, std::size_t dealer) const {
        int won = 0;
        int lost = 0;
        for (std::size_t hand = begin; hand < end; ++hand) {
            const int net = m_round->m_player.nets[m_endings[hand]][dealer];
            won += plain ? net : std::max(net, 0);
            lost += plain ? 0 : std::max(-net, 0);
        }
        return won - (m_round->m_sparesRaises && dealer == blackjackEnding ? std::min(lost, tenthsInABet) : lost);
    }

    const FastRound* m_round;
    const LaidOutShoe* m_shoe;
    RoundTrace* m_trace;
    /// Dealt to all the seats, and to those before the player's.
    std::size_t m_hands;
    std::size_t m_firstOwn;
    const FastCard* m_firstCards;
    const FastCard* m_next;
    CardKind m_up;
    /// Means nothing at a table without one.
    CardKind m_hole;
    std::size_t m_column;
    /// 0 unless it is hidden.
    int m_tagOfHole;
    const PlayTables* m_atTheDeal;
    std::size_t m_someoneWaits = 0;
    /// Of the player's seats, once their turn has come.
    Endings m_endings{};
    std::size_t m_handCount = 0;
    /// Where the endings of each hand that was dealt begin and end.
    std::array<std::uint8_t, (std::size_t{2} * mostHandsOfARamp) + 1> m_openingEnds{};
    std::size_t m_openings = 0;
};

FastRound::FastRound(const Playbook& playbook, const std::optional<CountingMethod>& counting)
    : m_rules(playbook.rules()),
      m_handsDealt(handsDealt(m_rules)),

      m_secondCards(m_rules.holeCard == HoleCard::None ? 0 : 1),
      m_hiddenCards(m_rules.holeCard == HoleCard::Exposed ? 0 : static_cast<int>(m_secondCards)),
      m_hasSuits(hasSuitBonuses(m_rules)),
      m_sparesRaises(blackjackSparesRaises(m_rules)),
      m_isPlain(m_handsDealt == 1 && !m_hasSuits && !m_sparesRaises && !asksSurrenderFirst(m_rules, Rank::Ten)),
      m_counter(counting.value_or(CountingMethod()), stockOf(m_rules)),
      m_counts(countsThatMatter(playbook, counting.has_value())),
      m_dealer(m_rules),
      m_player(playbook, m_counts) {
    for (CardKind up = 0; up < kindCount; ++up) {
        m_asksFirst.at(up) = asksSurrenderFirst(m_rules, cardOfKind(up).rank);
    }
}

template <bool traced>
RoundResult FastRound::playAs(const LaidOutShoe& shoe, std::size_t start, Seating seating, RoundTrace* trace) const {
    if (m_counts.lowest == m_counts.highest) {
        return m_isPlain ? Deal<false, true, traced>(*this, shoe, start, seating, trace).play()
                         : Deal<false, false, traced>(*this, shoe, start, seating, trace).play();
    }
    return m_isPlain ? Deal<true, true, traced>(*this, shoe, start, seating, trace).play()
                     : Deal<true, false, traced>(*this, shoe, start, seating, trace).play();
}

RoundResult FastRound::play(const LaidOutShoe& shoe, std::size_t start, Seating seating) const {
    return playAs<false>(shoe, start, seating, nullptr);
}

RoundResult FastRound::play(const LaidOutShoe& shoe, std::size_t start, Seating seating, RoundTrace& trace) const {
    return playAs<true>(shoe, start, seating, &trace);
}

std::unique_ptr<LoneRound> FastRound::makeShortcut() const {
    return !m_sparesRaises && !asksSurrenderFirst(m_rules, Rank::Ten) && m_player.byCount.size() == 1 &&
                   !m_player.byCount.front().insures
               ? std::make_unique<LoneRound>(m_rules, m_dealer, m_player)
               : nullptr;
}

LuckMeter FastRound::makeLuckMeter(int count, const KindChances& chances) const {
    const PlayTables& plays =
        m_player.byCount.at(std::clamp(count, m_counts.lowest, m_counts.highest) - m_counts.lowest);
    return {m_rules, m_dealer, LuckTables(m_rules, m_dealer, m_player, plays, chances)};
}

} // namespace holecard
