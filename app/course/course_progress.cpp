#include "course/course_progress.h"

#include "formats/table_json.h"
#include "store/store.h"

#include <QJsonArray>

#include <algorithm>

namespace holecard {
namespace {

QString courseSetting(const QString& person) {
    return "course/" + person;
}

LessonPlace placeFrom(const QJsonObject& json) {
    LessonPlace place{.step = json["step"].toInt()};
    const QJsonObject misses = json["misses"].toObject();
    for (auto miss = misses.begin(); miss != misses.end(); ++miss) {
        const int step = miss.key().toInt();
        if (const std::optional<Action> chosen = actionNamed(miss->toString());
            chosen && step >= 0 && step < place.step) {
            place.misses[step] = *chosen;
        }
    }
    return place;
}

QJsonObject jsonOf(const LessonPlace& place) {
    QJsonObject misses;
    for (const auto& [step, chosen] : place.misses) {
        misses[QString::number(step)] = codeOf(chosen);
    }
    return {{"step", place.step}, {"misses", misses}};
}

} // namespace

qsizetype CourseProgress::next(const QList<Lesson>& lessons) const {
    return std::find_if(lessons.begin(), lessons.end() - 1,
                        [this](const Lesson& lesson) { return !done.contains(lesson.key); }) -
           lessons.begin();
}

qsizetype CourseProgress::lessonsDone() const {
    return std::ranges::count_if(course(),
                                 [this](const Lesson& lesson) { return !lesson.isTest && done.contains(lesson.key); });
}

void CourseProgress::note(const LessonRun& run) {
    const Lesson& lesson = run.lesson();
    // A lesson's last step only sums it up.
    if (run.place().step < lesson.steps.size() - (lesson.isTest ? 0 : 1)) {
        places[lesson.key] = run.place();
        return;
    }
    places.erase(lesson.key);
    if (lesson.isTest) {
        bestScore = std::max(bestScore.value_or(0), scoreOf(run));
    }
    if (!done.contains(lesson.key) && (!lesson.isTest || scoreOf(run) >= passMark)) {
        done << lesson.key;
    }
}

int scoreOf(const LessonRun& test) {
    return static_cast<int>(test.lesson().steps.size() - std::ssize(test.place().misses));
}

CourseProgress savedCourse(const Store& store, const QString& person) {
    const QJsonObject json = store.jsonSetting(courseSetting(person));
    CourseProgress progress{.done = json["done"].toVariant().toStringList(), .wavedAway = json["waved_away"].toBool()};
    const QJsonObject places = json["places"].toObject();
    for (auto place = places.begin(); place != places.end(); ++place) {
        progress.places[place.key()] = placeFrom(place->toObject());
    }
    if (json["best_score"].isDouble()) {
        progress.bestScore = json["best_score"].toInt();
    }
    return progress;
}

void saveCourse(Store& store, const QString& person, const CourseProgress& progress) {
    QJsonObject places;
    for (const auto& [key, place] : progress.places) {
        places[key] = jsonOf(place);
    }
    store.setJsonSetting(courseSetting(person),
                         {{"done", QJsonArray::fromStringList(progress.done)},
                          {"places", places},
                          {"best_score", progress.bestScore ? QJsonValue(*progress.bestScore) : QJsonValue()},
                          {"waved_away", progress.wavedAway}});
}

} // namespace holecard
