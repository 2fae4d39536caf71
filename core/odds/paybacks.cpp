#include "odds/paybacks.h"

#include <algorithm>

namespace holecard {

Paybacks::Paybacks(const Rules& rules, Exposure exposure, bool peeks)
    : m_rules(&rules), m_exposure(exposure), m_peeks(peeks) {}

Paybacks::Weights Paybacks::weightsOf(FinalHand hand) const {
    const auto [stake, atRisk] = m_exposure;
    hand.doubled = stake.doubles() > 0;
    Weights weights{};
    for (std::size_t ending = 0; ending < weights.size(); ++ending) {
        const double gain =
            static_cast<double>(payoffOf(*m_rules, hand, dealerEndings.at(ending)).on(stake)) / tenthsInABet;
        if (ending != blackjackEnding) {
            weights.at(ending) = gain + stake.chips;
        } else if (!m_peeks) {
            weights.at(ending) = std::max(0.0, gain + atRisk);
        }
    }
    return weights;
}

} // namespace holecard
