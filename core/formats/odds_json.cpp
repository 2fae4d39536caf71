#include "formats/odds_json.h"

#include "formats/table_json.h"

namespace holecard {
namespace {

QString codeOfHand(ChartRow row) {
    return row.part == ChartPart::Pairs ? codeOfKind(static_cast<CardKind>(row.number - 1))
                                        : QString::number(row.number);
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

QJsonArray toJson(const std::vector<IndexPlay>& plays) {
    QJsonArray list;
    for (const IndexPlay& play : plays) {
        QJsonObject json{{"action", codeOf(play.action)}, {play.rising ? "from" : "below", play.index}};
        if (play.cell) {
            json["part"] = codeOf(play.cell->row.part);
            json["hand"] = codeOfHand(play.cell->row);
            json["up"] = codeOfKind(play.cell->up);
        }
        list << json;
    }
    return list;
}

} // namespace holecard
