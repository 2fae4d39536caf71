#pragma once

#include "desktop/coach/pocket_card_screen.h"

namespace holecard {

/// The chart of the course's table.
class BasicCardScreen : public PocketCardScreen {
    Q_OBJECT

public:
    explicit BasicCardScreen(QWidget* opener);
};

} // namespace holecard
