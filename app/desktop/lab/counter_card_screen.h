#pragma once

#include "desktop/coach/pocket_card_screen.h"
#include "strategy/training.h"

namespace holecard {

/// The table's chart, with the player's index plays, tags and ramp.
class CounterCardScreen : public PocketCardScreen {
    Q_OBJECT

public:
    CounterCardScreen(const Training& training, const Rules& rules, QWidget* opener);

private:
    static PocketCard cardFor(const Training& training, const Rules& rules);
};

} // namespace holecard
