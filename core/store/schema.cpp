#include "store/schema.h"

namespace holecard {
namespace {

// docs/saved-data.md describes each column.
constexpr const char* version1 = R"(
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, bankroll INTEGER);
CREATE TABLE rule_sets (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE);
CREATE TABLE games (
    id INTEGER PRIMARY KEY, uuid TEXT NOT NULL UNIQUE, practice INTEGER NOT NULL, seed TEXT NOT NULL,
    top_cards TEXT NOT NULL);
CREATE TABLE current_game (
    id INTEGER PRIMARY KEY CHECK (id = 1), game_id INTEGER NOT NULL REFERENCES games, shoe_number INTEGER NOT NULL,
    state TEXT NOT NULL);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY, game_id INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL,
    settled_at INTEGER NOT NULL, rule_set_id INTEGER NOT NULL REFERENCES rule_sets, shoe_number INTEGER NOT NULL,
    ranks_left TEXT NOT NULL, cards TEXT NOT NULL, dealer_cards TEXT NOT NULL, bank INTEGER,
    UNIQUE (game_id, number));
CREATE TABLE seats (
    round_id INTEGER NOT NULL REFERENCES rounds, seat INTEGER NOT NULL, spot INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players, bet INTEGER NOT NULL, actions TEXT NOT NULL,
    insurance INTEGER NOT NULL, net INTEGER NOT NULL, bankroll INTEGER NOT NULL,
    PRIMARY KEY (round_id, seat)) WITHOUT ROWID;
CREATE TABLE hands (
    round_id INTEGER NOT NULL REFERENCES rounds, seat INTEGER NOT NULL, hand INTEGER NOT NULL, cards TEXT NOT NULL,
    bet INTEGER NOT NULL, doubled INTEGER NOT NULL, outcome TEXT NOT NULL, net INTEGER NOT NULL,
    PRIMARY KEY (round_id, seat, hand)) WITHOUT ROWID;

CREATE TABLE shoes (
    id INTEGER PRIMARY KEY, game_id INTEGER NOT NULL, number INTEGER NOT NULL, first_round INTEGER NOT NULL,
    last_round INTEGER NOT NULL, UNIQUE (game_id, number));
CREATE TABLE tallies (
    scope INTEGER NOT NULL, player_id INTEGER NOT NULL, rounds INTEGER NOT NULL, won INTEGER NOT NULL,
    pushed INTEGER NOT NULL, lost INTEGER NOT NULL, blackjacks INTEGER NOT NULL, net INTEGER NOT NULL,
    bankroll INTEGER NOT NULL, PRIMARY KEY (scope, player_id)) WITHOUT ROWID;
CREATE TABLE bankroll_points (
    scope INTEGER NOT NULL, player_id INTEGER NOT NULL, rounds INTEGER NOT NULL, bankroll INTEGER NOT NULL,
    PRIMARY KEY (scope, player_id, rounds)) WITHOUT ROWID;
CREATE TABLE frequencies (
    scope INTEGER NOT NULL, subject TEXT NOT NULL, trials INTEGER NOT NULL, observed INTEGER NOT NULL,
    expected REAL NOT NULL, variance REAL NOT NULL, PRIMARY KEY (scope, subject)) WITHOUT ROWID
)";

constexpr const char* version2 = R"(
ALTER TABLE rounds ADD COLUMN forced_actions INTEGER NOT NULL DEFAULT 0;
CREATE TABLE grading (id INTEGER PRIMARY KEY CHECK (id = 1), last_round INTEGER NOT NULL);
CREATE TABLE report_cards (
    id INTEGER PRIMARY KEY, scope INTEGER NOT NULL, player_id INTEGER NOT NULL, standard TEXT NOT NULL,
    rounds INTEGER NOT NULL, result REAL NOT NULL, house_edge REAL NOT NULL, mistakes REAL NOT NULL,
    UNIQUE (scope, player_id, standard));
CREATE TABLE report_points (
    card_id INTEGER NOT NULL REFERENCES report_cards, rounds INTEGER NOT NULL, result REAL NOT NULL,
    house_edge REAL NOT NULL, mistakes REAL NOT NULL, PRIMARY KEY (card_id, rounds)) WITHOUT ROWID;
CREATE TABLE report_cells (
    card_id INTEGER NOT NULL REFERENCES report_cards, part TEXT NOT NULL, number INTEGER NOT NULL, up INTEGER NOT NULL,
    faced INTEGER NOT NULL, missed INTEGER NOT NULL, PRIMARY KEY (card_id, part, number, up)) WITHOUT ROWID;
CREATE TABLE report_mistakes (
    card_id INTEGER NOT NULL REFERENCES report_cards, round_id INTEGER NOT NULL REFERENCES rounds,
    decision INTEGER NOT NULL, part TEXT NOT NULL, number INTEGER NOT NULL, up INTEGER NOT NULL, chosen TEXT NOT NULL,
    advised TEXT NOT NULL, cost REAL NOT NULL, PRIMARY KEY (card_id, round_id, decision)) WITHOUT ROWID
)";

constexpr const char* version3 = R"(
ALTER TABLE seats ADD COLUMN side_bets TEXT NOT NULL DEFAULT '';
ALTER TABLE hands ADD COLUMN opening INTEGER NOT NULL DEFAULT 0;
ALTER TABLE hands ADD COLUMN free_stakes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE report_cards ADD COLUMN side_bets REAL NOT NULL DEFAULT 0;
ALTER TABLE report_points ADD COLUMN side_bets REAL NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN plan TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN cards_left TEXT NOT NULL DEFAULT ''
)";

void runEach(Database& database, const QString& statements) {
    for (const QString& statement : statements.split(u';')) {
        database.run(statement.trimmed());
    }
}

void createVersion1(Database& database) {
    database.run(QString("PRAGMA application_id = %1").arg(applicationId));
    runEach(database, version1);
}

void addReportCards(Database& database) {
    runEach(database, version2);
}

void addOtherGames(Database& database) {
    runEach(database, version3);
}

} // namespace

const Migrations& migrations() {
    static const Migrations steps{createVersion1, addReportCards, addOtherGames};
    return steps;
}

bool isDerivedTable(const QString& name) {
    return name.startsWith("report_") ||
           QStringList{"shoes", "tallies", "bankroll_points", "frequencies", "grading"}.contains(name);
}

void migrate(Database& database, const Migrations& steps) {
    const qint64 version = database.number("PRAGMA user_version");
    if (version >= std::ssize(steps)) {
        return;
    }
    database.inTransaction([&] {
        for (qint64 step = version; step < std::ssize(steps); ++step) {
            steps.at(step)(database);
        }
        database.run(QString("PRAGMA user_version = %1").arg(steps.size()));
    });
}

} // namespace holecard
