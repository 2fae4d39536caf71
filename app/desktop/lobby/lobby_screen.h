#pragma once

#include "coach/background_job.h"
#include "common/game_context.h"
#include "desktop/widgets/screen.h"
#include "desktop/widgets/tile.h"

namespace holecard {

class ChoiceBar;

/// Each table as a picture, and under them the doors to all else.
class LobbyScreen : public Screen {
    Q_OBJECT

public:
    LobbyScreen(const GameContext& game, const QList<Door>& doors, const QList<Door>& tools, QWidget* opener);

Q_SIGNALS:
    void tableChosen(const holecard::Rules& rules);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listTables();
    Tile* makeTable(const TableOnOffer& table, int ownColumns);

    const GameContext* m_game;
    ChoiceBar* m_family;
    QScrollArea* m_tables;
    Tile* m_inForce = nullptr;
    BackgroundJob m_findingEdges;
};

} // namespace holecard
