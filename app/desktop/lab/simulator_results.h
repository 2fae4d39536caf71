#pragma once

#include "common/outlook_words.h"

#include <QWidget>

class QLabel;
class QTableWidget;

namespace holecard {

class Canvas;
class ChoiceBar;
class EmptyNote;
class FigureCard;
class LinePlot;
class SavedRuns;
class Store;

/// What a simulation comes to: in a sentence, in figures, by count, over time, by depth and beside others.
class SimulatorResults : public QWidget {
    Q_OBJECT

public:
    /// Money is in chips.
    struct Plan {
        QString game;
        CountingMethod method;
        BetRamp ramp;
        std::optional<BetSizing> sizing;
        BackCounting backCounting;
        QString caveat;
        Means means;
    };

    SimulatorResults(Store& store, QWidget* parent);

    void present(const Takings& takings, const Plan& plan);
    [[nodiscard]] QString answer() const;
    void clear(const QString& invitation);
    [[nodiscard]] bool showsDepths() const;
    /// SCORE by penetration. With none, it shows those words.
    void presentDepths(const QPolygonF& scores, const QString& otherwise);

Q_SIGNALS:
    void viewChanged();

private:
    [[nodiscard]] static QString answerFor(const Outlook& outlook, const Plan& plan);
    void plotBankrolls(const Outlook& outlook, const Plan& plan);

    QLabel* m_answer;
    QLabel* m_ramp;
    QWidget* m_details;
    QTableWidget* m_figures;
    Canvas* m_counts;
    LinePlot* m_fan;
    LinePlot* m_depths;
    EmptyNote* m_noDepths;
    SavedRuns* m_runs;
    ChoiceBar* m_choice = nullptr;
    FigureCard* m_hourly;
    FigureCard* m_swing;
    FigureCard* m_needed;
    EmptyNote* m_invitation;
    std::vector<CountOutlook> m_byCount;
    Plan m_plan;
};

} // namespace holecard
