#pragma once

#include "practice/report.h"
#include "store/setting_rows.h"

namespace holecard {

class Store;

struct SavedReport {
    QString person;
    PracticeReport report;
};

void saveReport(Store& store, const QString& person, const PracticeReport& report);
/// Everyone's, oldest first. One that cannot be read is left out.
std::vector<SavedReport> reportsIn(const Settings& settings);
std::vector<PracticeReport> savedReports(const Store& store, const QString& person);

} // namespace holecard
