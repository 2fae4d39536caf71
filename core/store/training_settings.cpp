#include "store/training_settings.h"

#include "formats/training_json.h"
#include "store/coach_settings.h"
#include "store/store.h"
#include <QJsonDocument>

namespace holecard {
namespace {

constexpr const char* trainingSetting = "training";

} // namespace

Training savedTraining(const Store& store) {
    return trainingFrom(store.jsonSetting(trainingSetting));
}

void saveTraining(Store& store, const Training& training) {
    store.setJsonSetting(trainingSetting, toJson(training));
}

QByteArray planInForce(const Store& store, const Rules& rules) {
    const Training training = savedTraining(store);
    const bool counts = training != Training{.hidesTotals = training.hidesTotals} ||
                        savedCoachSettings(store).standard == Standard::Indices;
    return counts && rules.decks ? QJsonDocument(toJson(training.inForceAt(rules))).toJson(QJsonDocument::Compact)
                                 : QByteArray();
}

} // namespace holecard
