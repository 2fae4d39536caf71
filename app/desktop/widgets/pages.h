#pragma once

class QStackedLayout;

namespace holecard {

class ChoiceBar;

/// Shows the page that is chosen. One with a mistyped field on it takes the choice back.
void turnPages(ChoiceBar& choices, QStackedLayout& pages);

} // namespace holecard
