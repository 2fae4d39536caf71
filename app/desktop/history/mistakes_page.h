#pragma once

#include "desktop/history/report_page.h"

class QTableWidget;

namespace holecard {

class BarButton;
class Canvas;

/// A player's accuracy, a map of the chart's cells that they missed, and their costliest mistakes to play again.
class MistakesPage : public ReportPage {
    Q_OBJECT

public:
    MistakesPage(Store& store, const QString& player, QWidget* parent);

private:
    void present(const ReportCard& card);
    void playAgain();

    ReportCard m_card;
    QLabel* m_accuracy;
    Canvas* m_map;
    QLabel* m_legend;
    QTableWidget* m_list;
    BarButton* m_playAgain;
};

} // namespace holecard
