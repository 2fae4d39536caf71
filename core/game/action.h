#pragma once

#include <array>
#include <cstdint>

namespace holecard {

/// `Deal` repeats the last bets, and `Insure` also takes even money. `Surrender` also rescues a doubled hand.
enum class Action : std::uint8_t { Deal, Hit, Stand, Double, Split, Surrender, Insure, Decline, Swap, Keep };

inline constexpr std::array allActions{Action::Deal,  Action::Hit,       Action::Stand,  Action::Double,
                                       Action::Split, Action::Surrender, Action::Insure, Action::Decline,
                                       Action::Swap,  Action::Keep};

} // namespace holecard
