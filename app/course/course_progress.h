#pragma once

#include "course/lesson_run.h"

#include <QStringList>

#include <optional>

namespace holecard {

class Store;

struct CourseProgress {
    /// The keys of the lessons that are finished. The test counts once it is passed.
    QStringList done;
    /// Where each lesson that was left part-way is taken up again.
    std::map<QString, LessonPlace> places;
    std::optional<int> bestScore;
    /// The person wants no invitation at the table.
    bool wavedAway = false;

    /// The position of the first lesson that is not done, or of the last if all are.
    [[nodiscard]] qsizetype next(const QList<Lesson>& lessons) const;
    /// Of the course, without the test.
    [[nodiscard]] qsizetype lessonsDone() const;
    /// Takes in how far it has come.
    void note(const LessonRun& run);

    friend bool operator==(const CourseProgress&, const CourseProgress&) = default;
};

/// Of a test that is over.
int scoreOf(const LessonRun& test);

/// A part that cannot be read takes its default.
CourseProgress savedCourse(const Store& store, const QString& person);
void saveCourse(Store& store, const QString& person, const CourseProgress& progress);

} // namespace holecard
