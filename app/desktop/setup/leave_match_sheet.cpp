#include "desktop/setup/leave_match_sheet.h"

namespace holecard {

LeaveMatchSheet::LeaveMatchSheet(QWidget* parent) : Sheet(tr("Leave the Match?"), parent) {
    body().addWidget(makeNote(
        tr("Moving to another table drops this match without a winner. Everyone takes their chips along."), this));
    addButton("leave", tr("Leave"), [this] { accept(); });
    addButton("stay", tr("Stay"), [this] { reject(); }, true)->setFocus();
    prefer({440, 180});
}

} // namespace holecard
