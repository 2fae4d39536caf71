#pragma once

#include "common/game_context.h"
#include "course/lesson.h"
#include "desktop/widgets/screen.h"
#include "desktop/widgets/tile.h"

namespace holecard {

/// Every lesson, with how far the person has come. None is locked.
class CourseScreen : public Screen {
    Q_OBJECT

public:
    CourseScreen(GameContext& game, QWidget* opener);

Q_SIGNALS:
    void lessonChosen(qsizetype index);
    void pocketCardWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeCourse();
    QWidget* makeOtherGames();
    Tile* addTile(const Lesson& lesson, Tile::Shape shape, const PictureMaker& picture);
    /// Gives the tile of the lesson that is next.
    Tile* refresh();

    GameContext* m_game;
    QList<Lesson> m_lessons = course();
    QList<Lesson> m_otherGames = lessonsOnOtherGames();
    /// Those of the course, and then the others.
    QList<Tile*> m_tiles;
};

} // namespace holecard
