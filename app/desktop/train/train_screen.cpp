#include "desktop/train/train_screen.h"

#include "common/odds_words.h"
#include "desktop/train/drill_pictures.h"
#include "desktop/train/drill_screen.h"
#include "desktop/widgets/person_list.h"
#include "desktop/widgets/tile_grid.h"

namespace holecard {
namespace {

QString purposeOf(Drill drill) {
    switch (drill) {
    case Drill::Hard: return TrainScreen::tr("Hit, stand or double, where no ace counts 11. Start here.");
    case Drill::Soft: return TrainScreen::tr("An ace counts 11, so one more card cannot bust you.");
    case Drill::Pairs: return TrainScreen::tr("Which pairs to split, and against which cards.");
    case Drill::Countdown: return TrainScreen::tr("Keep the running count through a deck, against the clock.");
    case Drill::Tray: return TrainScreen::tr("Estimate the decks left, and work out the true count.");
    case Drill::Indices: return TrainScreen::tr("The hands where the count changes the best play.");
    }
    return {};
}

QString lastSetText(const DrillProgress& progress) {
    if (progress.sets.empty()) {
        return TrainScreen::tr("No set finished yet");
    }
    const DrillSet& last = progress.sets.back();
    return TrainScreen::tr("Last time: %1 of %2, in %3 s.")
        .arg(last.right)
        .arg(last.asked)
        .arg(amountText(last.seconds, 1));
}

} // namespace

TrainScreen::TrainScreen(GameContext& game, const QList<Door>& doors, QWidget* opener)
    : Screen(tr("Train"), opener), m_game(&game) {
    headingRow().addWidget(makePersonList(game, this));
    connect(&game, &GameContext::personChanged, this, &TrainScreen::showLastSets);
    auto* drills = new TileGrid(3, 126, this);
    for (const Drill drill : allDrills) {
        const auto picture = [drill](QSize size, qreal ratio) { return drillPicture(drill, size, ratio); };
        auto* tile =
            new Tile(QString("drill-%1").arg(m_drills.size()), nameOf(drill), Tile::Shape::Poster, picture, drills);
        tile->setWords(purposeOf(drill));
        connect(tile, &Tile::clicked, this, [this, drill] { Q_EMIT drillChosen(drill); });
        drills->add(m_drills.emplaceBack(tile));
    }
    auto* tools = new TileGrid(3, 56, this);
    for (const Door& door : doors) {
        tools->add(makeTile(door, tools));
    }
    body().addWidget(drills, 5);
    body().addWidget(tools, 3);
    m_drills.first()->setFocus();
}

void TrainScreen::showEvent(QShowEvent* event) {
    showLastSets();
    Screen::showEvent(event);
}

void TrainScreen::showLastSets() {
    for (const Drill drill : allDrills) {
        m_drills.at(static_cast<int>(drill))
            ->setFacts({lastSetText(savedProgress(m_game->store(), drill, m_game->person()))});
    }
}

} // namespace holecard
