#pragma once

#include "common/game_context.h"
#include "desktop/widgets/screen.h"

namespace holecard {

class ChoiceBar;
class Tile;

/// The stops of the Tour with the person's stars, and under them the opponents. None is locked.
class TourScreen : public Screen {
    Q_OBJECT

public:
    TourScreen(GameContext& game, QWidget* opener);

Q_SIGNALS:
    void stopChosen(std::size_t index);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Gives the tile of the stop that is next.
    Tile* refresh();

    const GameContext* m_game;
    QLabel* m_stars;
    ChoiceBar* m_family;
    QList<Tile*> m_stops;
};

} // namespace holecard
