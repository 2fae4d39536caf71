#pragma once

#include "common/coach.h"
#include "common/game_context.h"
#include "desktop/controls/input_guard.h"
#include "desktop/felt/event_player.h"
#include "game/refusal.h"
#include "table/game_setup.h"

#include <QWidget>

#include <vector>

class QHBoxLayout;
class QVBoxLayout;

namespace holecard {

class ActionBar;
class BarButton;
class Dock;
class FeltView;
class StatusStrip;
class TableTrainer;

/// The felt, the status line and the buttons, kept in step with what the player has been shown. It hears a table's
/// signals and makes requests through its own.
class TableScreen : public QWidget {
    Q_OBJECT

public:
    TableScreen(GameContext& game, QWidget* parent);
    ~TableScreen() override;

    void hear(const Event& event);
    void hearRefusal(const Refusal& refusal);
    void setSpeed(Speed speed) { m_player.setSpeed(speed); }
    void setCoach(const CoachSettings& settings);
    void setTraining(const Training& training);
    /// The name that the player gave these rules, or nothing.
    void setTableName(const QString& name);
    /// Puts Learn in the status line, with a button that waves it away, for as long as `waveAway` is visible.
    void inviteToLearn(QAction& learn, QAction& waveAway);

    /// Above the felt.
    void addBand(QWidget& band);

Q_SIGNALS:
    void dealRequested(const std::vector<holecard::Money>& bets);
    void actionRequested(holecard::Action action);
    void sideBetsRequested(holecard::SideBet kind, const std::vector<holecard::Money>& stakes);
    void seatingRequested(const std::vector<holecard::PlayerSetup>& players);
    void newGameRequested();
    void lobbyRequested();
    void sounded(holecard::Sound sound);
    /// The player has now seen the table in this state.
    void shown(const holecard::TableView& view);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    BarButton* addTool(const QString& name, const QString& text, const QString& purpose);
    QLayout* makeStatusRow(GameContext& game);
    void arrange();
    void connectCoach();
    void reveal(const TableView& view);
    void refresh();
    void request(Action action);
    void requestSideBets(const SideStakes& wanted);
    void openSideBets();
    [[nodiscard]] bool isTakingBets() const;

    EventPlayer m_player;
    /// The table as the player last saw it.
    TableView m_shown;
    InputGuard m_guard;
    Coach m_coach;
    FeltView* m_felt;
    TableTrainer* m_trainer;
    Dock* m_dock;
    StatusStrip* m_status;
    ActionBar* m_bar;
    QVBoxLayout* m_column;
    QHBoxLayout* m_statusRow;
    QList<BarButton*> m_tools;
    BarButton* m_sideBets = nullptr;
};

} // namespace holecard
