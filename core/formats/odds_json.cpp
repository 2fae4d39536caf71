#include "formats/odds_json.h"

#include "formats/table_json.h"
#include "strategy/counting.h"

namespace holecard {
namespace {

QString codeOfHand(ChartRow row) {
    return row.part == ChartPart::Pairs ? codeOfKind(static_cast<CardKind>(row.number - 1))
                                        : QString::number(row.number);
}

/// Of a card's code, or of a total.
int pointsIn(const QString& code) {
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        if (codeOfKind(kind) == code) {
            return pointsOfKind(kind);
        }
    }
    return code.toInt();
}

QJsonObject rowJson(const Chart& chart, ChartRow row) {
    QJsonObject cells;
    for (const CardKind up : kindsInChartOrder) {
        QJsonArray actions;
        for (const Action action : chart.actionsAt({.row = row, .up = up})) {
            actions << codeOf(action);
        }
        cells[codeOfKind(up)] = actions;
    }
    return cells;
}

} // namespace

QString codeOfKind(CardKind kind) {
    return codeOf(CardRequest{.rank = cardOfKind(kind).rank});
}

QString codeOf(ChartPart part) {
    switch (part) {
    case ChartPart::Hard: return "hard";
    case ChartPart::Soft: return "soft";
    case ChartPart::Pairs: return "pairs";
    case ChartPart::Long: return "long";
    }
    return {};
}

std::optional<ChartPart> chartPartNamed(const QString& code) {
    for (const ChartPart part : allChartParts) {
        if (codeOf(part) == code) {
            return part;
        }
    }
    return std::nullopt;
}

QJsonObject toJson(const Analysis& analysis) {
    QJsonObject dealer{{"blackjack", analysis.dealer.blackjack}, {"bust", analysis.dealer.bust}};
    int total = lowestStandingTotal;
    for (const double chance : analysis.dealer.totals) {
        dealer[QString::number(total++)] = chance;
    }
    QJsonObject json{{"best", codeOf(analysis.values.best().action)}, {"dealer", dealer}};
    for (const auto [action, value] : analysis.values.ranked()) {
        json[codeOf(action)] = value;
    }
    return json;
}

QJsonObject toJson(const Chart& chart) {
    QJsonObject json;
    for (const ChartPart part : allChartParts) {
        QJsonObject rows;
        for (const ChartRow row : chart.rows(part)) {
            rows[codeOfHand(row)] = rowJson(chart, row);
        }
        if (part != ChartPart::Long || !rows.isEmpty()) {
            json[codeOf(part)] = rows;
        }
    }
    return json;
}

QJsonObject toJson(const IndexPlay& play) {
    QJsonObject json{{"action", codeOf(play.action)}, {play.rising ? "from" : "below", play.index}};
    if (play.cell) {
        json["part"] = codeOf(play.cell->row.part);
        json["hand"] = codeOfHand(play.cell->row);
        json["up"] = codeOfKind(play.cell->up);
    }
    return json;
}

QJsonArray toJson(const std::vector<IndexPlay>& plays) {
    QJsonArray list;
    for (const IndexPlay& play : plays) {
        list << toJson(play);
    }
    return list;
}

std::optional<IndexPlay> indexPlayFrom(const QJsonObject& json) {
    const std::optional<Action> action = actionNamed(json["action"].toString());
    const bool rising = json.contains("from");
    const int index = json[rising ? "from" : "below"].toInt();
    if (!action || index < -largestCount || index > largestCount) {
        return std::nullopt;
    }
    IndexPlay play{.action = *action, .index = index, .rising = rising};
    if (const std::optional<ChartPart> part = chartPartNamed(json["part"].toString())) {
        play.cell = {.row = {.part = *part, .number = pointsIn(json["hand"].toString())},
                     .up = static_cast<CardKind>(pointsIn(json["up"].toString()) - 1)};
    }
    return play;
}

} // namespace holecard
