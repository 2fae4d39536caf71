#pragma once

#include "store/store.h"

#include <QWidget>

#include <vector>

class QLabel;
class QTableWidget;

namespace holecard {

class ChoiceBar;
class LinePlot;

/// A page of figures for this game or for all time.
class ScopedPage : public QWidget {
    Q_OBJECT

protected:
    ScopedPage(Store& store, QWidget* parent);

    /// Reads the history with the scope that is chosen.
    void read(const std::function<void(const History&, qint64 scope)>& reader);
    /// Shows `content`, or in its place a note that there is nothing to count.
    void showOrExplain(QWidget& content, bool hasFigures);

Q_SIGNALS:
    void scopeChanged();

private:
    Store* m_store;
    ChoiceBar* m_scope;
    QLabel* m_empty;
};

/// Each player's record, and a plot of the chosen one's bankroll.
class StatisticsPage : public ScopedPage {
    Q_OBJECT

public:
    StatisticsPage(Store& store, QWidget* parent);

private:
    void refresh();
    void plot(int row);

    std::vector<Tally> m_tallies;
    QWidget* m_content;
    QTableWidget* m_table;
    LinePlot* m_plot;
};

} // namespace holecard
