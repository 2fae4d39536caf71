#pragma once

#include <functional>

class QStackedLayout;

namespace holecard {

class ChoiceBar;

/// Shows the page that is chosen. One that may not be left, as with a mistyped field on it, takes the choice back.
void turnPages(ChoiceBar& choices, QStackedLayout& pages, const std::function<bool()>& mayLeave);

} // namespace holecard
