#include "formats/training_json.h"

#include "formats/counting_text.h"
#include "formats/input_error.h"
#include "formats/odds_json.h"
#include "formats/ramp_text.h"
#include "formats/rule_file.h"
#include "formats/tags_text.h"
#include <QJsonArray>

namespace holecard {
namespace {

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

CountingMethod methodFrom(const QJsonObject& json) {
    const int start = json["start"].toInt(startRange.lowest - 1);
    return {.tags = tryToParse(parseTags, json["count"].toString()).value_or(CountingMethod().tags),
            .judging = choiceFrom<Judging>(json["decks_left"], judgingCodes()),
            .rounding = choiceFrom<Rounding>(json["true_count"], roundingCodes()),
            .start = startRange.contains(start) ? std::optional(start) : std::nullopt,
            .alwaysDivides = json["always_divide"].toBool(),
            .countsAcesAside = json["ace_side_count"].toBool()};
}

} // namespace

QJsonObject toJson(const Training& training) {
    QJsonObject plans;
    for (const auto& [key, plan] : training.plans) {
        QStringList name{codeOf(key.tags), QString::number(key.decks)};
        if (key.start) {
            name << QString::number(*key.start);
        }
        plans[name.join(u'/')] = jsonOf(plan);
    }
    const CountingMethod& method = training.method;
    return {{"count", codeOf(method.tags)},
            {"decks_left", judgingCodes().at(static_cast<int>(method.judging))},
            {"true_count", roundingCodes().at(static_cast<int>(method.rounding))},
            {"start", method.start ? QJsonValue(*method.start) : QJsonValue()},
            {"always_divide", method.alwaysDivides},
            {"ace_side_count", method.countsAcesAside},
            {"display", displayCodes().at(static_cast<int>(training.display))},
            {"hides_totals", training.hidesTotals},
            {"grades_bets", training.gradesBets},
            {"unit", training.unit.value_or(0)},
            {"plans", plans}};
}

Training trainingFrom(const QJsonObject& json) {
    Training training{.method = methodFrom(json),
                      .display = choiceFrom<CountDisplay>(json["display"], displayCodes()),
                      .hidesTotals = json["hides_totals"].toBool(),
                      .gradesBets = json["grades_bets"].toBool()};
    if (const int unit = json["unit"].toInt(); betRange.contains(unit)) {
        training.unit = unit;
    }
    const QJsonObject plans = json["plans"].toObject();
    for (auto plan = plans.begin(); plan != plans.end(); ++plan) {
        const QStringList name = plan.key().split(u'/');
        if (const std::optional<Tags> tags = tryToParse(parseTags, name.first())) {
            training.plans[{.tags = *tags,
                            .decks = name.value(1).toInt(),
                            .start = name.size() > 2 ? std::optional(name[2].toInt()) : std::nullopt}] =
                planFrom(plan.value());
        }
    }
    return training;
}

} // namespace holecard
