#pragma once

#include "cards/card.h"

#include <functional>

namespace holecard {

/// Gives the next card. It never runs dry: refilling is the source's own business.
using CardSource = std::function<Card()>;

} // namespace holecard
