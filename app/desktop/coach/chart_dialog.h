#pragma once

#include "coach/background_job.h"
#include "coach/chart_cache.h"
#include "desktop/dialogs/table_dialog.h"
#include "game/table_view.h"

#include <optional>

namespace holecard {

/// Basic strategy for the rules in force, to be kept open beside the table. It marks the hand in play.
class ChartDialog : public TableDialog {
    Q_OBJECT

public:
    explicit ChartDialog(QWidget* parent);

    void setTable(const QString& name, const Rules& rules);
    /// The last hand stays marked until the table is cleared.
    void see(const TableView& view);
    void savePdf(const QString& path);

private:
    void take(SharedChart chart);
    void print();
    void describeMark();

    QString m_tableName;
    ChartCache m_charts;
    BackgroundJob m_charting;
    SharedChart m_chart;
    std::optional<ChartCell> m_marked;
    QLabel* m_caption;
    QWidget* m_canvas;
    QList<QWidget*> m_outputButtons;
};

} // namespace holecard
