#pragma once

#include "coach/drill_progress.h"
#include "strategy/training.h"

#include <QObject>

class QMenu;

namespace holecard {

class Store;

/// Fills the Train menu and opens its dialogs. It keeps the player's `Training`, and saves each change.
class TrainMenu : public QObject {
    Q_OBJECT

public:
    /// The store must outlive the window.
    TrainMenu(QMenu& menu, Store& store, QWidget* window);

    void setRules(const Rules& rules) { m_rules = rules; }
    [[nodiscard]] const Training& training() const { return m_training; }

Q_SIGNALS:
    void trainingChanged(const holecard::Training& training);

private:
    void addDrills(QMenu& menu);
    void addTableChoices(QMenu& menu);
    void openDrill(Drill drill);
    template <typename Dialog, typename... Arguments>
    void openEditor(Arguments&... arguments);
    void change(const Training& training);

    Store* m_store;
    QWidget* m_window;
    Rules m_rules;
    Training m_training;
};

} // namespace holecard
