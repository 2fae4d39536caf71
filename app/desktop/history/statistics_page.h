#pragma once

#include "desktop/history/scoped_page.h"

#include <vector>

class QLabel;
class QTableWidget;

namespace holecard {

class FigureCard;
class LinePlot;

/// Each player's record, and a plot of the chosen one's bankroll.
class StatisticsPage : public ScopedPage {
    Q_OBJECT

public:
    StatisticsPage(Store& store, QWidget* parent);

private:
    void refresh();
    void fitTable();
    void plot(int row);

    std::vector<Tally> m_tallies;
    QWidget* m_content;
    QTableWidget* m_table;
    LinePlot* m_plot;
    FigureCard* m_net;
    FigureCard* m_rounds;
    FigureCard* m_won;
    FigureCard* m_blackjacks;
};

} // namespace holecard
