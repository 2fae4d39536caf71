#include "practice/saved_reports.h"

#include "practice/report_json.h"
#include "store/store.h"
#include <QJsonDocument>

namespace holecard {

void saveReport(Store& store, const QString& person, const PracticeReport& report) {
    store.setJsonSetting(QStringList{"practice", report.began.toUTC().toString(Qt::ISODateWithMs), person}.join(u'/'),
                         toJson(report));
}

std::vector<SavedReport> reportsIn(const Settings& settings) {
    std::vector<SavedReport> reports;
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        if (const std::optional<PracticeReport> report =
                key.startsWith("practice/") ? practiceReportFrom(QJsonDocument::fromJson(value.toUtf8()).object())
                                            : std::nullopt) {
            reports.push_back({.person = key.section(u'/', 2), .report = *report});
        }
    }
    return reports;
}

std::vector<PracticeReport> savedReports(const Store& store, const QString& person) {
    std::vector<PracticeReport> own;
    for (SavedReport& saved : reportsIn(store.settings())) {
        if (saved.person == person) {
            own.push_back(std::move(saved.report));
        }
    }
    return own;
}

} // namespace holecard
