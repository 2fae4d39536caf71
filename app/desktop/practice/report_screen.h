#pragma once

#include "coach/background_job.h"
#include "desktop/widgets/screen.h"
#include "practice/report.h"

namespace holecard {

class FigureCard;
class SkillBars;
class Store;

/// One person's practices: the errors of each, what they cost, and the trend.
class ReportScreen : public Screen {
    Q_OBJECT

public:
    ReportScreen(const Store& store, const QString& person, QWidget* opener);

Q_SIGNALS:
    void practiceWanted();
    void errorChosen(const holecard::PracticeReport& report, const holecard::PracticeError& error);

private:
    void arrange();
    QWidget* makeTrend();
    void present(int newestFirst);
    void illustrateErrors();
    void presentGain(double perfectGain);
    void dealAgain();

    /// Oldest first, and each with its costliest errors first.
    std::vector<PracticeReport> m_reports;
    const PracticeReport* m_report = nullptr;
    BackgroundJob m_simulating;
    QLabel* m_verdict = nullptr;
    FigureCard* m_accuracy = nullptr;
    FigureCard* m_perfect = nullptr;
    FigureCard* m_cost = nullptr;
    FigureCard* m_left = nullptr;
    QTableWidget* m_errors = nullptr;
    SkillBars* m_skills = nullptr;
    BarButton* m_again = nullptr;
};

} // namespace holecard
