#include "formats/training_json.h"
#include "fuzz/fuzzing.h"
#include "practice/report_json.h"

#include <QJsonDocument>

namespace holecard::test {

// A saved report of a practice, which holds a counter's plan too.
void fuzz(const QByteArray& input) {
    const QJsonObject json = QJsonDocument::fromJson(input).object();
    const QJsonObject plan = toJson(trainingFrom(json["plan"].toObject()));
    require(toJson(trainingFrom(plan)) == plan, "a plan reads back");
    if (const std::optional<PracticeReport> report = practiceReportFrom(json)) {
        const std::optional<PracticeReport> again = practiceReportFrom(toJson(*report));
        require(again && toJson(*again) == toJson(*report), "a report reads back");
    }
}

} // namespace holecard::test
