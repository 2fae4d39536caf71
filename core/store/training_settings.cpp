#include "store/training_settings.h"

#include "formats/counting_text.h"
#include "formats/input_error.h"
#include "formats/odds_json.h"
#include "formats/ramp_text.h"
#include "formats/rule_file.h"
#include "formats/tags_text.h"
#include "store/store.h"

#include <algorithm>

namespace holecard {
namespace {

constexpr const char* trainingSetting = "training";

QStringList displayCodes() {
    return {"hidden", "shown", "asked"};
}

template <typename Choice>
Choice choiceFrom(const QJsonValue& code, const QStringList& codes) {
    return static_cast<Choice>(std::max<qsizetype>(0, codes.indexOf(code.toString())));
}

template <typename Value>
std::optional<Value> tryToParse(Value (*parse)(const QString&), const QString& text) {
    try {
        // The first exception of a run takes milliseconds, and most players have saved nothing here.
        return text.isEmpty() ? std::nullopt : std::optional(parse(text));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

QJsonObject jsonOf(const SystemPlan& plan) {
    QJsonArray edits;
    for (const OwnPlay& own : plan.edits) {
        QJsonObject edit = toJson(own.play);
        edit["kept"] = own.kept;
        edit["own_index"] = own.hasOwnIndex;
        edits << edit;
    }
    QJsonArray typed;
    for (const auto& [game, play] : plan.typed) {
        typed << QJsonObject{{"rules", toJson(game)}, {"play", toJson(play)}};
    }
    return {{"plays_kept", plan.playsKept},
            {"edits", edits},
            {"typed", typed},
            {"ramp", plan.ramp ? codeOf(*plan.ramp) : QString()}};
}

std::optional<TypedIndex> typedIndexFrom(const QJsonObject& json) {
    try {
        const std::optional<IndexPlay> play = indexPlayFrom(json["play"].toObject());
        return play ? std::optional(TypedIndex{.game = rulesFromJson(json["rules"].toObject()), .play = *play})
                    : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

SystemPlan planFrom(const QJsonValue& json) {
    SystemPlan plan{.ramp = tryToParse(parseRamp, json["ramp"].toString())};
    plan.playsKept = json["plays_kept"].toInt(plan.playsKept);
    for (const auto& edit : json["edits"].toArray()) {
        if (const std::optional<IndexPlay> play = indexPlayFrom(edit.toObject())) {
            plan.edits.push_back({.play = *play,
                                  .kept = edit.toObject().value("kept").toBool(),
                                  .hasOwnIndex = edit.toObject().value("own_index").toBool()});
        }
    }
    for (const auto& typed : json["typed"].toArray()) {
        if (const std::optional<TypedIndex> index = typedIndexFrom(typed.toObject())) {
            plan.type(index->play, index->game);
        }
    }
    return plan;
}

} // namespace

Training savedTraining(const Store& store) {
    const QJsonObject json = store.jsonSetting(trainingSetting);
    Training training{
        .method = {.tags = tryToParse(parseTags, json["count"].toString()).value_or(CountingMethod().tags),
                   .judging = choiceFrom<Judging>(json["decks_left"], judgingCodes()),
                   .rounding = choiceFrom<Rounding>(json["true_count"], roundingCodes())},
        .display = choiceFrom<CountDisplay>(json["display"], displayCodes()),
        .hidesTotals = json["hides_totals"].toBool(),
        .gradesBets = json["grades_bets"].toBool()};
    if (const int unit = json["unit"].toInt(); betRange.contains(unit)) {
        training.unit = unit;
    }
    const QJsonObject plans = json["plans"].toObject();
    for (auto plan = plans.begin(); plan != plans.end(); ++plan) {
        if (const std::optional<Tags> tags = tryToParse(parseTags, plan.key().section(u'/', 0, 0))) {
            training.plans[{tags->halves, plan.key().section(u'/', 1).toInt()}] = planFrom(plan.value());
        }
    }
    return training;
}

void saveTraining(Store& store, const Training& training) {
    QJsonObject plans;
    for (const auto& [key, plan] : training.plans) {
        plans[codeOf(Tags{key.first}) + u'/' + QString::number(key.second)] = jsonOf(plan);
    }
    store.setJsonSetting(trainingSetting,
                         {{"count", codeOf(training.method.tags)},
                          {"decks_left", judgingCodes().at(static_cast<int>(training.method.judging))},
                          {"true_count", roundingCodes().at(static_cast<int>(training.method.rounding))},
                          {"display", displayCodes().at(static_cast<int>(training.display))},
                          {"hides_totals", training.hidesTotals},
                          {"grades_bets", training.gradesBets},
                          {"unit", training.unit.value_or(0)},
                          {"plans", plans}});
}

} // namespace holecard
