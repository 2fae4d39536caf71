#include "desktop/learn/learn_feature.h"

#include "desktop/learn/basic_card_screen.h"
#include "desktop/learn/course_screen.h"
#include "desktop/learn/lesson_screen.h"

namespace holecard {

LearnFeature::LearnFeature(GameContext& game, QWidget& window)
    : Feature(game, window),
      m_entrance(makeCommand("learn-open", tr("&Learn"), [this] { enter(); })),
      m_waveAway(makeCommand("learn-wave-away", {}, [this] { dropInvitation(); })) {
    connect(&game, &GameContext::personChanged, this, &LearnFeature::showInvitation);
    showInvitation();
}

void LearnFeature::enter() {
    if (savedCourse(game().store(), game().person()).done.isEmpty()) {
        openLesson(0);
    } else {
        openList();
    }
}

void LearnFeature::openList() {
    closeLesson();
    const CourseScreen* list = &bringUp<CourseScreen>(game());
    connect(list, &CourseScreen::lessonChosen, this, &LearnFeature::openLesson, Qt::UniqueConnection);
    connect(list, &CourseScreen::pocketCardWanted, this, &LearnFeature::openPocketCard, Qt::UniqueConnection);
}

void LearnFeature::openLesson(qsizetype index) {
    closeLesson();
    auto* lesson = new LessonScreen(allLessons(), index, game().store(), game().person(), window());
    connect(lesson, &LessonScreen::saved, this, &LearnFeature::showInvitation);
    connect(lesson, &LessonScreen::lessonChosen, this, &LearnFeature::openLesson);
    connect(lesson, &LessonScreen::drillChosen, this, &LearnFeature::drillChosen);
    connect(lesson, &LessonScreen::listWanted, this, &LearnFeature::openList);
    connect(lesson, &LessonScreen::pocketCardWanted, this, &LearnFeature::openPocketCard);
    lesson->open();
}

void LearnFeature::openPocketCard() {
    closeLesson();
    bringUp<BasicCardScreen>();
}

void LearnFeature::closeLesson() {
    if (auto* lesson = stage().find<LessonScreen>()) {
        lesson->reject();
    }
}

void LearnFeature::dropInvitation() {
    CourseProgress progress = savedCourse(game().store(), game().person());
    progress.wavedAway = true;
    saveCourse(game().store(), game().person(), progress);
    showInvitation();
}

void LearnFeature::showInvitation() {
    const CourseProgress progress = savedCourse(game().store(), game().person());
    m_waveAway->setVisible(progress.done.isEmpty() && !progress.wavedAway);
}

} // namespace holecard
