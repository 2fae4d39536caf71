#pragma once

#include "desktop/practice/manner.h"
#include "desktop/widgets/feature.h"
#include "practice/practice_game.h"

namespace holecard {

class PracticeScreen;

/// Counting as in a casino, and the reports on it.
class PracticeFeature : public Feature {
    Q_OBJECT

public:
    PracticeFeature(GameContext& game, QWidget& window);

    [[nodiscard]] QAction* entrance() const { return m_entrance; }
    [[nodiscard]] QAction* reports() const { return m_reports; }

private:
    void offer();
    void start(const PracticeSetup& setup, const Manner& manner);
    void openReports();
    void dealAgain(const PracticeReport& report, const PracticeError& error);
    /// Null if the setup makes no game.
    PracticeScreen* open(const PracticeSetup& setup, const Manner& manner);

    QAction* m_entrance;
    QAction* m_reports;
};

} // namespace holecard
