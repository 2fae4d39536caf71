#pragma once

#include "desktop/widgets/sheet.h"

namespace holecard {

/// Asks before a match is walked away from.
class LeaveMatchSheet : public Sheet {
    Q_OBJECT

public:
    explicit LeaveMatchSheet(QWidget* parent);
};

} // namespace holecard
