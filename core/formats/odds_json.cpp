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
    for (const ChartColumn up : chart.columns()) {
        QJsonArray actions;
        for (const Action action : chart.actionsAt({.row = row, .up = up})) {
            actions << codeOf(action);
        }
        cells[codeOfColumn(up)] =
            row.page == ChartPage::Swap ? QJsonValue(chart.worthAt({.row = row, .up = up})) : actions;
    }
    return cells;
}

/// In the order of the enumerators.
QStringList pageCodes() {
    return {"main", "3-cards", "4-cards",   "5-cards",     "6-cards",   "mixed-suits", "one-suit", "spades",
            "free", "doubled", "redoubled", "last-double", "half-free", "all-free",    "swap"};
}

QJsonObject pageJson(const Chart& chart, ChartPage page) {
    QJsonObject parts;
    for (const ChartRow row : chart.rows(page)) {
        QJsonObject rows = parts[codeOf(row.part)].toObject();
        rows[row == blackjackRow ? "blackjack" : codeOfHand(row)] = rowJson(chart, row);
        parts[codeOf(row.part)] = rows;
    }
    return parts;
}

ChartColumn columnNamed(const QString& code) {
    if (!code.contains(u' ')) {
        return static_cast<CardKind>(pointsIn(code) - 1);
    }
    return columnOfTotal({.value = code.section(u' ', 1).toInt(), .soft = code.startsWith(codeOf(ChartPart::Soft))});
}

} // namespace

QString codeOfKind(CardKind kind) {
    return codeOf(CardRequest{.rank = static_cast<Rank>(kind)});
}

QString codeOfColumn(ChartColumn column) {
    const std::optional<Total> total = totalOfColumn(column);
    return total ? codeOf(total->soft ? ChartPart::Soft : ChartPart::Hard) + u' ' + QString::number(total->value)
                 : codeOfKind(column);
}

QString codeOf(ChartPage page) {
    return pageCodes().at(static_cast<int>(page));
}

std::optional<ChartPage> chartPageNamed(const QString& code) {
    const qsizetype index = pageCodes().indexOf(code);
    return index < 0 ? std::nullopt : std::optional(static_cast<ChartPage>(index));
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
    if (analysis.dealer.twentyTwo > 0) {
        dealer["22"] = analysis.dealer.twentyTwo;
    }
    QJsonObject json{{"best", codeOf(analysis.values.best().action)}, {"dealer", dealer}};
    for (const auto [action, value] : analysis.values.ranked()) {
        json[codeOf(action)] = value;
    }
    if (analysis.beforeThePeek) {
        for (const auto [action, value] : analysis.beforeThePeek->ranked()) {
            json[codeOf(action)] = value;
        }
        if (analysis.beforeThePeek->best().action == Action::Surrender) {
            json["best"] = codeOf(Action::Surrender);
        }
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
    std::vector pages(exceptionPages.begin(), exceptionPages.end());
    pages.push_back(ChartPage::Swap);
    for (const ChartPage page : pages) {
        if (!chart.rows(page).empty()) {
            json[codeOf(page)] = pageJson(chart, page);
        }
    }
    return json;
}

QJsonObject toJson(const IndexPlay& play) {
    QJsonObject json{{"action", codeOf(play.action)}, {play.rising ? "from" : "below", play.index}};
    if (play.cell) {
        json["part"] = codeOf(play.cell->row.part);
        json["hand"] = codeOfHand(play.cell->row);
        json["up"] = codeOfColumn(play.cell->up);
    }
    return json;
}

QJsonArray toJson(const std::vector<IndexPlay>& plays, const Chart& chart) {
    QJsonArray list;
    for (const IndexPlay& play : plays) {
        QJsonObject json = toJson(play);
        if (const std::optional<Action> ahead = actionAhead(play, chart)) {
            json["unless"] = codeOf(*ahead);
        }
        list << json;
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
                     .up = columnNamed(json["up"].toString())};
    }
    return play;
}

QJsonObject toJson(ChartCell cell) {
    return {{"page", codeOf(cell.row.page)},
            {"part", codeOf(cell.row.part)},
            {"number", cell.row.number},
            {"up", codeOfColumn(cell.up)}};
}

std::optional<ChartCell> chartCellFrom(const QJsonObject& json) {
    const std::optional<ChartPage> page = chartPageNamed(json["page"].toString());
    const std::optional<ChartPart> part = chartPartNamed(json["part"].toString());
    if (!page || !part) {
        return std::nullopt;
    }
    return ChartCell{.row = {.part = *part, .number = json["number"].toInt(), .page = *page},
                     .up = columnNamed(json["up"].toString())};
}

} // namespace holecard
