#pragma once

#include "desktop/widgets/feature.h"

#include <QPointer>

#include <utility>

namespace holecard {

class SimulatorScreen;

/// The counter's tools: the simulator, and the editors of their system, index plays and ramp.
class LabFeature : public Feature {
    Q_OBJECT

public:
    LabFeature(GameContext& game, QWidget& window);

    [[nodiscard]] QAction* simulator() const { return m_simulator; }
    [[nodiscard]] QAction* system() const { return m_system; }
    [[nodiscard]] QAction* indices() const { return m_indices; }
    [[nodiscard]] QAction* ramp() const { return m_ramp; }
    [[nodiscard]] QAction* card() const { return m_card; }
    [[nodiscard]] QList<QAction*> editors() const { return {m_heading, m_system, m_indices, m_ramp, m_card}; }

private:
    void openSimulator();
    template <typename Editor>
    void edit();

    QAction* m_simulator;
    QAction* m_heading;
    QAction* m_system;
    QAction* m_indices;
    QAction* m_ramp;
    QAction* m_card;
    QPointer<SimulatorScreen> m_screen;
    Rules m_startedFrom;
};

} // namespace holecard
