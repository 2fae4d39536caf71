#include "contests/contest.h"
#include "contests/daily_shoe.h"
#include "formats/training_json.h"
#include "fuzz/fuzzing.h"
#include "practice/report_json.h"
#include "progress/badges.h"
#include "store/store.h"

#include <QJsonDocument>

namespace holecard::test {
namespace {

constexpr const char* person = "Ann";
constexpr QDate someDay = QDate::fromJulianDay(2'461'411);

/// It has each kind of setting that holds a person's progress. It is never destroyed, as the application is not.
Store& storeWithProgress() {
    static Store* const store = [] {
        auto* made = new Store(scratchPath("progress"));
        saveProgress(*made, Drill::Hard, person, {});
        saveCourse(*made, person, {});
        saveTrackRecord(*made, person, {});
        saveDaily(*made, someDay, dailyShoe(someDay, person));
        saveDailyScore(*made, someDay, person, 1);
        addStars(*made, tourStops().front(), person, {.placed = true});
        return made;
    }();
    return *store;
}

void readAsProgress(const QJsonObject& json) {
    Store& store = storeWithProgress();
    const QString text = QString::fromUtf8(QJsonDocument(json).toJson());
    for (const QString& key : store.settingKeys().filter(person)) {
        store.setSetting(key, key.contains(someDay.toString(Qt::ISODate)) ? json["moves"].toString() : text);
    }
    require(!badgesFor(savedAchievements(store, person)).empty(), "any progress has its badges");
    require(savedDaily(store, someDay, person).view().table.roundsSettled <= dailyRounds, "a day has an end");
}

} // namespace

// Each setting that holds JSON: a practice's report, a counter's plan, a contest, and a person's progress.
void fuzz(const QByteArray& input) {
    const QJsonObject json = QJsonDocument::fromJson(input).object();
    if (json.isEmpty()) {
        return;
    }
    const QJsonObject plan = toJson(trainingFrom(json["plan"].toObject()));
    require(toJson(trainingFrom(plan)) == plan, "a plan reads back");
    if (const std::optional<PracticeReport> report = practiceReportFrom(json)) {
        const std::optional<PracticeReport> again = practiceReportFrom(toJson(*report));
        require(again && toJson(*again) == toJson(*report), "a report reads back");
    }
    if (const std::optional<Contest> contest = Contest::resumed(json)) {
        const std::optional<Contest> again = Contest::resumed(contest->saved());
        require(again && again->view().table == contest->view().table, "a contest reads back");
    }
    readAsProgress(json);
}

} // namespace holecard::test
