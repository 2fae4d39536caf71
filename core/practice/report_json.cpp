#include "practice/report_json.h"

#include "formats/card_text.h"
#include "formats/input_error.h"
#include "formats/odds_json.h"
#include "formats/rule_file.h"
#include "formats/table_json.h"
#include "formats/training_json.h"
#include "table/game_setup.h"
#include <QJsonArray>
#include <cmath>
#include <iterator>

namespace holecard {
namespace {

QStringList skillCodes() {
    return {"play", "index", "insurance", "bet", "count", "dealer"};
}

QStringList partCodes() {
    return {"running", "true", "aces"};
}

QJsonArray jsonOfBets(const std::vector<int>& bets) {
    QJsonArray json;
    std::ranges::copy(bets, std::back_inserter(json));
    return json;
}

std::vector<int> betsFrom(const QJsonValue& json) {
    std::vector<int> bets;
    for (const auto& bet : json.toArray()) {
        bets.push_back(bet.toInt());
    }
    return bets;
}

QJsonObject jsonOfFault(const WrongPlay& play) {
    return {{"cell", play.cell ? QJsonValue(toJson(*play.cell)) : QJsonValue()},
            {"given", codeOf(play.chosen)},
            {"right", codeOf(play.advised)},
            {"late", play.wasLate}};
}

QJsonObject jsonOfFault(const WrongBet& bet) {
    return {{"given", jsonOfBets(bet.placed)}, {"right", jsonOfBets(bet.wanted)}};
}

QJsonObject jsonOfFault(const WrongCount& count) {
    return {{"part", partCodes().at(static_cast<int>(count.part))}, {"given", count.given}, {"right", count.right}};
}

QJsonObject jsonOfFault(const WrongCall& call) {
    return {{"short_by", call.shortBy.inChips()}};
}

decltype(PracticeError::what) faultFrom(const QJsonObject& json, Skill skill) {
    switch (skill) {
    case Skill::Bet: return WrongBet{.placed = betsFrom(json["given"]), .wanted = betsFrom(json["right"])};
    case Skill::Count:
        return WrongCount{
            .part = static_cast<WrongCount::Part>(std::max<qsizetype>(0, partCodes().indexOf(json["part"].toString()))),
            .given = json["given"].toDouble(),
            .right = json["right"].toDouble()};
    case Skill::Dealer:
        return WrongCall{.shortBy = Money::cents(std::llround(json["short_by"].toDouble() * Money::centsInChip))};
    case Skill::Play:
    case Skill::Index:
    case Skill::Insurance: break;
    }
    return WrongPlay{.cell = chartCellFrom(json["cell"].toObject()),
                     .chosen = actionNamed(json["given"].toString()).value_or(Action::Stand),
                     .advised = actionNamed(json["right"].toString()).value_or(Action::Stand),
                     .wasLate = json["late"].toBool()};
}

QJsonObject jsonOfStretch(const Stretch& stretch) {
    QJsonArray seats;
    for (const auto& [spot, isOwn, bet] : stretch.seats) {
        seats << QJsonArray{spot, isOwn, qint64{bet.wholeChips()}};
    }
    return {{"unseen", codeOf(stretch.unseen)},
            {"cards", spacedCodes(stretch.cards)},
            {"rounds", stretch.rounds},
            {"seats", seats}};
}

Stretch stretchFrom(const QJsonObject& json) {
    Stretch stretch{.unseen = cardCountsFrom(json["unseen"].toString()).value_or(CardCounts()),
                    .rounds = json["rounds"].toInt()};
    for (const CardRequest& card : parseCards(json["cards"].toString())) {
        stretch.cards.push_back({.rank = card.rank, .suit = card.suit.value_or(Suit::Spades)});
    }
    for (const auto& seat : json["seats"].toArray()) {
        const QJsonArray parts = seat.toArray();
        stretch.seats.push_back(
            {.spot = parts.at(0).toInt(), .isOwn = parts.at(1).toBool(), .bet = Money::chips(parts.at(2).toInt())});
    }
    return stretch;
}

PracticeError errorFrom(const QJsonObject& json) {
    const auto skill = static_cast<Skill>(std::max<qsizetype>(0, skillCodes().indexOf(json["skill"].toString())));
    return {.skill = skill,
            .round = json["round"].toInt(),
            .running = QJsonValue(2 * json["running_count"].toDouble()).toInt(),
            .count = json["count"].toInt(),
            .what = faultFrom(json, skill),
            .cost = json["cost"].toDouble(),
            .stretch = stretchFrom(json["deal"].toObject())};
}

} // namespace

QString codeOf(Skill skill) {
    return skillCodes().at(static_cast<int>(skill));
}

QJsonObject toJson(const PracticeError& error) {
    QJsonObject json = std::visit([](const auto& fault) { return jsonOfFault(fault); }, error.what);
    json["skill"] = codeOf(error.skill);
    json["round"] = error.round;
    json["running_count"] = error.running / 2.0;
    json["count"] = error.count;
    json["cost"] = error.cost;
    return json;
}

QJsonObject toJson(const PracticeReport& report) {
    QJsonObject faced;
    for (const Skill skill : allSkills) {
        faced[codeOf(skill)] = report.marks.facedOf(skill);
    }
    QJsonArray errors;
    for (const PracticeError& error : report.marks.errors) {
        QJsonObject json = toJson(error);
        json["deal"] = jsonOfStretch(error.stretch);
        errors << json;
    }
    return {{"time", report.began.toUTC().toString(Qt::ISODateWithMs)},
            {"rules", toJson(report.rules)},
            {"plan", toJson(report.plan)},
            {"seats", report.seats},
            {"pitch", report.isPitch},
            {"rounds", report.marks.rounds},
            {"faced", faced},
            {"errors", errors}};
}

std::optional<PracticeReport> practiceReportFrom(const QJsonObject& json) {
    try {
        PracticeReport report{.began = QDateTime::fromString(json["time"].toString(), Qt::ISODateWithMs),
                              .rules = rulesFromJson(json["rules"].toObject()),
                              .plan = trainingFrom(json["plan"].toObject()),
                              .seats = std::clamp(json["seats"].toInt(), 1, mostSeats),
                              .isPitch = json["pitch"].toBool(),
                              .marks = {.rounds = json["rounds"].toInt()}};
        for (const Skill skill : allSkills) {
            report.marks.faced.at(static_cast<std::size_t>(skill)) = json["faced"][codeOf(skill)].toInt();
        }
        for (const auto& error : json["errors"].toArray()) {
            report.marks.errors.push_back(errorFrom(error.toObject()));
        }
        return report.began.isValid() && isValid(report.rules) && report.rules.decks ? std::optional(report)
                                                                                     : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace holecard
