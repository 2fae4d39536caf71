#pragma once

#include "sides/bust.h"
#include "sides/mirror.h"
#include "sides/pairs.h"
#include "sides/poker.h"
#include "sides/suited.h"
#include "sides/twenty.h"

#include <optional>
#include <span>
#include <vector>

namespace holecard {

enum class SideBet : std::uint8_t { Pairs, Poker, Twenty, Suited, Mirror, Bust };
/// In the order of the enumerators.
inline constexpr std::array sideBetRules{pairsBet, pokerBet, twentyBet, suitedBet, mirrorBet, bustBet};

constexpr const SideBetRule& ruleOf(SideBet bet) {
    return sideBetRules.at(static_cast<std::size_t>(bet));
}

std::vector<SideBet> allSideBets();
std::optional<SideBet> sideBetNamed(std::string_view key);

/// What a table makes of one side bet.
struct SideBetTerms {
    bool offered = false;
    PayList pays{};

    friend constexpr bool operator==(const SideBetTerms&, const SideBetTerms&) = default;
};

class SideBetOffers {
public:
    /// All have their usual pays.
    constexpr SideBetOffers(std::initializer_list<SideBet> offered = {}) {
        for (std::size_t index = 0; index < m_terms.size(); ++index) {
            m_terms[index].pays = sideBetRules[index].usualPays;
        }
        for (const SideBet bet : offered) {
            (*this)[bet].offered = true;
        }
    }

    [[nodiscard]] constexpr SideBetTerms& operator[](SideBet bet) { return m_terms.at(static_cast<std::size_t>(bet)); }
    [[nodiscard]] constexpr const SideBetTerms& operator[](SideBet bet) const {
        return m_terms.at(static_cast<std::size_t>(bet));
    }

    friend constexpr bool operator==(const SideBetOffers&, const SideBetOffers&) = default;

private:
    std::array<SideBetTerms, sideBetRules.size()> m_terms{};
};

/// On a stake of 1.
int tenthsWonBy(const Hits& hits, const PayList& pays);

/// No side bet tells a longer hand from one of so many cards.
inline constexpr int longestFinish = 8;
/// One of each way that a side bet can tell apart: a blackjack, a hand that stands, and busts of three cards and up.
std::span<const DealerFinish> allFinishes();
/// None unless it is the same however the dealer may still finish.
std::optional<Hits> certainHits(SideBet bet, SideCards cards, std::span<const DealerFinish> finishes);

} // namespace holecard
