#include "sim/luck_tables.h"

#include "sim/round_trace.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace holecard {
namespace {

using State = DrawTable::State;
using Memo = std::vector<std::optional<float>>;

class Appraiser {
public:
    Appraiser(const Rules& rules, const DealerTables& dealer, const PlayerTables& player, const PlayTables& plays,
              const KindChances& chances, LuckTables& tables)
        : m_dealer(&dealer),
          m_player(&player),
          m_plays(&plays),
          m_tables(&tables),
          m_chances(chances),
          m_shown(rules.holeCard == HoleCard::Exposed ? 2 : 1),
          m_hands(handsDealt(rules)),
          m_worths(plays.openings.size(), Memo(numberOfHand(plays.draws.rows()))) {
        tables.draws.assign(m_worths.size(), std::vector<WorthRow>(m_worths.front().size()));
    }

    void appraiseDealer() {
        for (CardKind up = 0; up < kindCount; ++up) {
            for (CardKind hole = 0; hole < kindCount && m_shown == 1; ++hole) {
                if (m_dealer->openings[up][hole] == m_dealer->endsRound) {
                    m_tables->ruledOut[up] = hole;
                }
            }
        }
        for (std::size_t ending = 0; ending < m_player->nets.size(); ++ending) {
            Memo known(m_dealer->draws.rows());
            m_tables->dealersDraws.emplace_back(known.size());
            auto& holes = m_tables->holes.emplace_back();
            for (CardKind up = 0; up < kindCount; ++up) {
                for (CardKind hole = 0; hole < kindCount; ++hole) {
                    holes[up][hole] =
                        hole == m_tables->ruledOut[up] ? 0 : worthOfDealer(ending, m_dealer->openings[up][hole], known);
                }
            }
        }
    }

    /// Every one, since an index play leads to hands that these plays never reach.
    void appraiseHands() {
        for (m_up = 0; m_up < kindCount; ++m_up) {
            for (m_second = m_up; m_second < (m_shown == 2 ? kindCount : m_up + 1); ++m_second) {
                if (m_dealer->openings[m_up][m_second] == m_dealer->endsRound) {
                    continue;
                }
                for (CardKind pair = 0; pair < kindCount; ++pair) {
                    worthOfSplit(pair);
                }
                for (std::size_t row = 0; row < m_plays->draws.rows(); ++row) {
                    worthOfHand(DrawTable::stateIn(row));
                }
            }
        }
    }

    /// Of the deal so far, whose digits make `node`.
    float worthOfDeal(std::vector<CardKind>& cards, std::size_t node) {
        if (cards.size() == m_shown + (2 * m_hands)) {
            return worthAsDealt(cards);
        }
        WorthRow row{};
        for (CardKind kind = 0; kind < kindCount; ++kind) {
            cards.push_back(kind);
            row[kind] = worthOfDeal(cards, (node * kindCount) + kind);
            cards.pop_back();
        }
        m_tables->deal.resize(m_shown + (2 * m_hands));
        m_tables->deal[cards.size()].resize(node + 1);
        return meanOf(m_tables->deal[cards.size()][node] = row);
    }

private:
    [[nodiscard]] float meanOf(const WorthRow& row) const {
        return static_cast<float>(std::inner_product(m_chances.begin(), m_chances.end(), row.begin(), 0.0));
    }

    [[nodiscard]] float chanceOfPeekEnding() const {
        const CardKind kind = m_tables->ruledOut[m_up];
        return kind != noKind ? static_cast<float>(m_chances[kind]) : 0;
    }

    [[nodiscard]] std::size_t column() const { return m_dealer->columns[m_up][m_second]; }

    [[nodiscard]] State openingOf(SeatState seat, CardKind first, CardKind second) const {
        return m_plays->openings[column()][static_cast<std::size_t>(seat)][0][first][second];
    }

    float worthOfDealer(std::size_t ending, State state, Memo& known) {
        const DrawTable& draws = m_dealer->draws;
        if (draws.hasStopped(state)) {
            return static_cast<float>(m_player->nets[ending][draws.endingAt(state)]);
        }
        std::optional<float>& worth = known[DrawTable::rowOf(state)];
        if (!worth) {
            WorthRow& row = m_tables->dealersDraws[ending][DrawTable::rowOf(state)];
            for (CardKind kind = 0; kind < kindCount; ++kind) {
                row[kind] = worthOfDealer(ending, draws.after(state, kind), known);
            }
            worth = meanOf(row);
        }
        return *worth;
    }

    /// `worthAfter` gives it for each kind of card.
    template <typename WorthAfter>
    float worthOfDrawing(std::size_t drawnTo, WorthAfter worthAfter) {
        std::optional<float>& worth = m_worths[column()][drawnTo];
        if (!worth) {
            WorthRow& row = m_tables->draws[column()][drawnTo];
            for (CardKind kind = 0; kind < kindCount; ++kind) {
                row[kind] = worthAfter(kind);
            }
            worth = meanOf(row);
            const float level = row[m_tables->ruledOut[m_up]];
            std::ranges::for_each(std::span(row).first(kindCount), [level](float& each) { each -= level; });
        }
        return *worth;
    }

    float worthOfHand(State state) {
        const DrawTable& draws = m_plays->draws;
        if (draws.hasStopped(state)) {
            const WorthRow& holes = m_tables->holes[draws.endingAt(state)][m_up];
            return m_shown == 2 ? holes[m_second] : meanOf(holes) / (1 - chanceOfPeekEnding());
        }
        return worthOfDrawing(numberOfHand(DrawTable::rowOf(state)),
                              [&](CardKind kind) { return worthOfHand(draws.after(state, kind)); });
    }

    float worthOfHalf(CardKind pair, bool isFree) {
        return worthOfDrawing(numberOfHalf(pair, isFree), [&](CardKind kind) {
            const State opening = openingOf(isFree ? SeatState::FreeSplit : SeatState::Split, pair, kind);
            return worthOfHand(opening == PlayTables::splitting
                                   ? openingOf(isFree ? SeatState::FreeFull : SeatState::Full, pair, kind)
                                   : opening);
        });
    }

    float worthOfSplit(CardKind pair) {
        return worthOfHalf(pair, false) + worthOfHalf(pair, m_player->splitsForFree[pair]);
    }

    float worthOfOpening(SeatState seat, CardKind first, CardKind second) {
        const State opening = openingOf(seat, first, second);
        return opening == PlayTables::splitting ? worthOfSplit(first) : worthOfHand(opening);
    }

    float worthAsDealt(std::span<const CardKind> cards) {
        m_up = cards.front();
        m_second = cards[m_shown - 1];
        const std::span<const CardKind> own = cards.subspan(m_shown);
        float beaten = 0;
        for (std::size_t first = 0; first < own.size(); first += 2) {
            const State asDealt = openingOf(SeatState::BeforePeek, own[first], own[first + 1]);
            beaten += static_cast<float>(m_player->nets[m_plays->draws.endingAt(asDealt)][blackjackEnding]);
        }
        const bool hasEnded = m_shown == 2 && m_dealer->openings[m_up][m_second] == m_dealer->endsRound;
        const float played = hasEnded ? beaten : worthOfPlaying(own);
        m_tables->peekSwings.push_back(beaten - played);
        return std::lerp(played, beaten, chanceOfPeekEnding());
    }

    float worthOfPlaying(std::span<const CardKind> own) {
        if (m_hands == 1) {
            return worthOfOpening(SeatState::Dealt, own[0], own[1]);
        }
        return std::max(
            worthOfOpening(SeatState::Dealt, own[0], own[1]) + worthOfOpening(SeatState::Dealt, own[2], own[3]),
            worthOfOpening(SeatState::Swapped, own[0], own[3]) + worthOfOpening(SeatState::Swapped, own[2], own[1]));
    }

    const DealerTables* m_dealer;
    const PlayerTables* m_player;
    const PlayTables* m_plays;
    LuckTables* m_tables;
    KindChances m_chances;
    /// Of the dealer's cards.
    std::size_t m_shown;
    std::size_t m_hands;
    /// By column and `RoundTrace::drawnTo`.
    std::vector<Memo> m_worths;
    /// Of the deal that is being appraised. Where one card is shown, both are that card.
    CardKind m_up = aceKind;
    CardKind m_second = aceKind;
};

} // namespace

LuckTables::LuckTables(const Rules& rules, const DealerTables& dealer, const PlayerTables& player,
                       const PlayTables& plays, const KindChances& chances) {
    ruledOut.fill(noKind);
    Appraiser appraiser(rules, dealer, player, plays, chances, *this);
    appraiser.appraiseDealer();
    appraiser.appraiseHands();
    std::vector<CardKind> cards;
    appraiser.worthOfDeal(cards, 0);
}

} // namespace holecard
