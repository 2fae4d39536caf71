#include "store/report_cards.h"

#include "formats/odds_json.h"
#include "formats/table_json.h"
#include "store/saved_game_rows.h"
#include "store/summaries.h"

#include <algorithm>
#include <tuple>

namespace holecard {
namespace {

using Row = Database::Row;
using OptionalCell = std::optional<ChartCell>;

constexpr const char* insurancePart = "insurance";

QString codeOf(Standard standard) {
    return QStringList{"basic", "perfect", "indices"}.at(static_cast<int>(standard));
}

/// The columns `part`, `number` and `up`.
Row stored(const OptionalCell& cell) {
    if (!cell) {
        return {insurancePart, 0, 1};
    }
    const QString page = cell->row.page == ChartPage::Main ? QString() : u'/' + codeOf(cell->row.page);
    return {QString(codeOf(cell->row.part) + page), cell->row.number, pointsOfKind(cell->up)};
}

OptionalCell cellFrom(const Row& row) {
    if (row[0].toString() == insurancePart) {
        return std::nullopt;
    }
    const std::optional<ChartPart> part = chartPartNamed(row[0].toString().section(u'/', 0, 0));
    const ChartPage page = chartPageNamed(row[0].toString().section(u'/', 1)).value_or(ChartPage::Main);
    const auto up = static_cast<CardKind>(row[2].toInt() - 1);
    requireWhole(part && isChartColumn(up));
    return ChartCell{.row = {.part = part.value_or(ChartPart::Hard), .number = row[1].toInt(), .page = page}, .up = up};
}

/// The columns `rounds`, `result`, `house_edge`, `mistakes` and `side_bets`.
Row stored(const BreakdownPoint& point) {
    return {point.rounds, point.sums.result, point.sums.houseEdge, point.sums.mistakes, point.sums.sideBets};
}

BreakdownPoint pointFrom(const Row& row) {
    return {.rounds = row[0].toLongLong(),
            .sums = {.result = row[1].toDouble(),
                     .houseEdge = row[2].toDouble(),
                     .mistakes = row[3].toDouble(),
                     .sideBets = row[4].toDouble()}};
}

std::optional<Row> findCard(Database& database, qint64 scope, qint64 player, Standard standard) {
    return database.firstRow("SELECT rounds, result, house_edge, mistakes, side_bets, id FROM report_cards "
                             "WHERE scope = ? AND player_id = ? AND standard = ?",
                             {scope, player, codeOf(standard)});
}

/// Gathers what some rounds add to one card, so that each of its rows is written once.
class CardUpdate {
public:
    CardUpdate(Database& database, qint64 scope, qint64 player, Standard standard) : m_database(&database) {
        database.run("INSERT OR IGNORE INTO report_cards (scope, player_id, standard, rounds, result, house_edge, "
                     "mistakes) VALUES (?, ?, ?, 0, 0, 0, 0)",
                     {scope, player, codeOf(standard)});
        const std::optional<Row> card = findCard(database, scope, player, standard);
        requireWhole(card.has_value());
        m_now = pointFrom(card.value_or(Row()));
        m_id = card.value_or(Row()).last().toLongLong();
    }

    void add(qint64 round, const Marks& marks) {
        ++m_now.rounds;
        m_now.sums += marks.sums;
        addPoint();
        for (const MarkedDecision& decision : marks.decisions) {
            m_attempts[decision.cell] += {.faced = 1, .missed = decision.missed ? 1 : 0};
            if (decision.missed && decision.cost > 0) {
                m_mistakes.push_back({.round = round,
                                      .decision = decision.number,
                                      .cell = decision.cell,
                                      .chosen = decision.chosen,
                                      .advised = decision.advised,
                                      .cost = decision.cost});
            }
        }
    }

    void write() {
        m_database->run(
            "UPDATE report_cards SET rounds = ?, result = ?, house_edge = ?, mistakes = ?, side_bets = ? WHERE id = ?",
            stored(m_now) << m_id);
        for (const auto& [cell, attempts] : m_attempts) {
            m_database->run("INSERT INTO report_cells (part, number, up, card_id, faced, missed) "
                            "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (card_id, part, number, up) "
                            "DO UPDATE SET faced = faced + excluded.faced, missed = missed + excluded.missed",
                            stored(cell) << m_id << attempts.faced << attempts.missed);
        }
        if (!m_mistakes.empty()) {
            writeMistakes();
        }
    }

private:
    void addPoint() {
        const qint64 stride = plotStride(m_now.rounds);
        if (m_now.rounds % stride == 0) {
            m_database->run("INSERT INTO report_points (rounds, result, house_edge, mistakes, side_bets, card_id) "
                            "VALUES (?, ?, ?, ?, ?, ?)",
                            stored(m_now) << m_id);
        }
        if (stride != plotStride(m_now.rounds - 1)) {
            m_database->run("DELETE FROM report_points WHERE card_id = ? AND rounds % ? != 0", {m_id, stride});
        }
    }

    void writeMistakes() {
        for (const Mistake& mistake : m_mistakes) {
            m_database->run("INSERT INTO report_mistakes (part, number, up, card_id, round_id, decision, chosen, "
                            "advised, cost) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                            stored(mistake.cell) << m_id << mistake.round << mistake.decision << codeOf(mistake.chosen)
                                                 << codeOf(mistake.advised) << mistake.cost);
        }
        m_database->run("DELETE FROM report_mistakes WHERE card_id = ? AND (round_id, decision) IN (SELECT round_id, "
                        "decision FROM report_mistakes WHERE card_id = ? ORDER BY cost DESC, round_id, decision "
                        "LIMIT -1 OFFSET ?)",
                        {m_id, m_id, mistakesKept});
    }

    Database* m_database;
    qint64 m_id = 0;
    BreakdownPoint m_now;
    std::map<OptionalCell, Attempts> m_attempts;
    std::vector<Mistake> m_mistakes;
};

std::vector<Mistake> readMistakes(Database& database, const QVariant& card) {
    std::vector<Mistake> mistakes;
    for (const Row& row : database.run("SELECT part, number, up, round_id, decision, chosen, advised, cost FROM "
                                       "report_mistakes WHERE card_id = ? ORDER BY cost DESC, round_id, decision",
                                       {card})) {
        const std::vector<Action> actions = storedActions(row[5].toString() + u' ' + row[6].toString());
        requireWhole(actions.size() == 2);
        mistakes.push_back({.round = row[3].toLongLong(),
                            .decision = row[4].toInt(),
                            .cell = cellFrom(row),
                            .chosen = actions[0],
                            .advised = actions[1],
                            .cost = row[7].toDouble()});
    }
    return mistakes;
}

} // namespace

Attempts ReportCard::allAttempts() const {
    Attempts sum;
    for (const auto& [cell, atCell] : attempts) {
        sum += atCell;
    }
    return sum;
}

qint64 lastGradedRound(Database& database) {
    return database.number("SELECT last_round FROM grading");
}

void addToReportCards(Database& database, std::span<const GradedRound> rounds) {
    std::map<std::tuple<qint64, qint64, Standard>, CardUpdate> updates;
    for (const GradedRound& round : rounds) {
        for (const Marks& marks : round.marks) {
            const qint64 player = playerId(database, marks.player);
            for (const qint64 scope : round.practice ? QList{round.game} : QList{round.game, allTime}) {
                updates.try_emplace({scope, player, marks.standard}, database, scope, player, marks.standard)
                    .first->second.add(round.id, marks);
            }
        }
    }
    for (auto& [key, update] : updates) {
        update.write();
    }
    database.run("REPLACE INTO grading (id, last_round) VALUES (1, ?)", {rounds.back().id});
}

ReportCard readReportCard(Database& database, qint64 scope, qint64 playerId, Standard standard) {
    ReportCard card;
    const std::optional<Row> found = findCard(database, scope, playerId, standard);
    if (!found) {
        return card;
    }
    const QVariant& id = found->last();
    const BreakdownPoint now = pointFrom(*found);
    for (const Row& row : database.run("SELECT rounds, result, house_edge, mistakes, side_bets FROM report_points "
                                       "WHERE card_id = ? AND rounds < ? ORDER BY rounds",
                                       {id, now.rounds})) {
        card.plot.push_back(pointFrom(row));
    }
    card.plot.push_back(now);
    for (const Row& row :
         database.run("SELECT part, number, up, faced, missed FROM report_cells WHERE card_id = ?", {id})) {
        card.attempts[cellFrom(row)] = {.faced = row[3].toLongLong(), .missed = row[4].toLongLong()};
    }
    card.mistakes = readMistakes(database, id);
    return card;
}

} // namespace holecard
