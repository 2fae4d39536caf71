#pragma once

#include "desktop/history/report_page.h"

#include <QList>

namespace holecard {

class FigureCard;
class LinePlot;

/// "Why did I lose?": a player's result, split into the house edge, mistakes and luck.
class LuckPage : public ReportPage {
    Q_OBJECT

public:
    LuckPage(Store& store, const QString& player, QWidget* parent);

private:
    void present(const ReportCard& card);
    static QString verdictOn(const BreakdownPoint& now);

    QLabel* m_verdict;
    QList<FigureCard*> m_figures;
    QLabel* m_lastSign = nullptr;
    LinePlot* m_plot;
};

} // namespace holecard
