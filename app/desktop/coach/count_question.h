#pragma once

#include "common/coach.h"
#include "desktop/widgets/sheet.h"
#include "practice/notebook.h"

class QLineEdit;

namespace holecard {

/// Asks for the running count and, where the method has them, the true count and the aces. The tray
/// stays in sight, and so do any cards that have yet to be counted.
class CountQuestion : public Sheet {
    Q_OBJECT

public:
    CountQuestion(const CountingMethod& method, const TableView& table, QWidget& felt);

Q_SIGNALS:
    void answered(const holecard::CountAnswer& answer, const holecard::Remark& remark);

private:
    void check();

    [[nodiscard]] Remark remarkOn(const CountAnswer& answer) const;

    CountingMethod m_method;
    Stock m_stock;
    ShoeView m_shoe;
    QLineEdit* m_running = nullptr;
    QLineEdit* m_true = nullptr;
    QLineEdit* m_aces = nullptr;
};

} // namespace holecard
