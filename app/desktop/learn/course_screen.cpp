#include "desktop/learn/course_screen.h"

#include "course/course_progress.h"
#include "desktop/felt/still_life.h"
#include "desktop/felt/table_picture.h"
#include "desktop/widgets/choice_bar.h"
#include "desktop/widgets/person_list.h"
#include "desktop/widgets/tile.h"
#include "desktop/widgets/tile_grid.h"

#include <QStackedLayout>

#include <array>

namespace holecard {
namespace {

QString standingOf(const Lesson& lesson, qsizetype number, const CourseProgress& progress) {
    const bool done = progress.done.contains(lesson.key);
    if (!lesson.isTest) {
        return (done ? CourseScreen::tr("Lesson %1: done") : CourseScreen::tr("Lesson %1")).arg(number);
    }
    if (!progress.bestScore) {
        return CourseScreen::tr("To pass: %1 of %2").arg(passMark).arg(lesson.steps.size());
    }
    return (done ? CourseScreen::tr("Passed with %1 of %2") : CourseScreen::tr("Your best: %1 of %2"))
        .arg(*progress.bestScore)
        .arg(lesson.steps.size());
}

} // namespace

CourseScreen::CourseScreen(GameContext& game, QWidget* opener) : Screen(tr("Learn"), opener), m_game(&game) {
    const QStringList captions{tr("About half an hour, from your first card to counting"),
                               tr("What is different in each game")};
    QLabel* caption = addCaption();
    caption->setText(captions.first());
    headingRow().addWidget(makePersonList(game, this));
    auto* family = new ChoiceBar("family", {tr("Classic"), tr("More Games")}, this, ChoiceBar::Look::Tabs);
    headingRow().addWidget(family);

    auto* pages = new QStackedLayout;
    pages->addWidget(makeCourse());
    pages->addWidget(makeOtherGames());
    body().addLayout(pages, 1);
    connect(family, &ChoiceBar::chosen, pages, &QStackedLayout::setCurrentIndex);
    connect(family, &ChoiceBar::chosen, caption,
            [caption, captions](int page) { caption->setText(captions.at(page)); });
    connect(&game, &GameContext::personChanged, this, &CourseScreen::refresh);
    refresh()->setFocus();
}

QWidget* CourseScreen::makeCourse() {
    auto* lessons = new TileGrid(3, 64, this);
    auto* ending = new TileGrid(2, 64, this);
    // A cloth for each row, which is about a part of the course.
    constexpr std::array cloths{Felt::Green, Felt::Green, Felt::Blue, Felt::Burgundy, Felt::Plum, Felt::Slate};
    for (const Lesson& lesson : std::as_const(m_lessons)) {
        const StillLife still{.felt = cloths.at(m_tiles.size() / 3), .cards = lesson.emblem};
        (lesson.isTest ? ending : lessons)->add(addTile(lesson, Tile::Shape::Door, std::bind_front(pictureOf, still)));
    }
    auto* card = new Tile("pocket-card", tr("Pocket Card"), Tile::Shape::Door, imageAt(":/tiles/rules.png"), this);
    card->setWords(tr("The chart, small enough to take along"));
    connect(card, &Tile::clicked, this, &CourseScreen::pocketCardWanted);
    ending->add(card);

    auto* page = new QWidget(this);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(lessons, 5);
    column->addWidget(ending, 1);
    return page;
}

QWidget* CourseScreen::makeOtherGames() {
    auto* lessons = new TileGrid(5, 140, this);
    for (const Lesson& lesson : std::as_const(m_otherGames)) {
        lessons->add(addTile(lesson, Tile::Shape::Poster,
                             std::bind_front(tablePicture, presetOf(lesson.steps.first().table).rules)));
    }
    return lessons;
}

Tile* CourseScreen::addTile(const Lesson& lesson, Tile::Shape shape, const PictureMaker& picture) {
    auto* tile = new Tile("lesson-" + lesson.key, lesson.title, shape, picture, this);
    tile->setWords(lesson.summary);
    connect(tile, &Tile::clicked, this, [this, index = m_tiles.size()] { Q_EMIT lessonChosen(index); });
    return m_tiles.emplaceBack(tile);
}

void CourseScreen::showEvent(QShowEvent* event) {
    refresh();
    Screen::showEvent(event);
}

Tile* CourseScreen::refresh() {
    const CourseProgress progress = savedCourse(m_game->store(), m_game->person());
    const qsizetype next = progress.next(m_lessons);
    for (qsizetype index = 0; index < m_lessons.size(); ++index) {
        m_tiles[index]->setFacts({standingOf(m_lessons[index], index + 1, progress)});
        m_tiles[index]->setTicked(progress.done.contains(m_lessons[index].key));
        m_tiles[index]->setBadge(index == next && !progress.done.contains(m_lessons[index].key) ? tr("Next")
                                                                                                : QString());
    }
    for (qsizetype index = 0; index < m_otherGames.size(); ++index) {
        m_tiles[m_lessons.size() + index]->setFacts({standingOf(m_otherGames[index], index + 1, progress)});
        m_tiles[m_lessons.size() + index]->setTicked(progress.done.contains(m_otherGames[index].key));
    }
    return m_tiles[next];
}

} // namespace holecard
