#include "store/saved_game_rows.h"

#include "formats/card_text.h"
#include "formats/input_error.h"
#include "formats/rule_file.h"
#include "formats/table_json.h"
#include "table/game_setup.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace holecard {
namespace {

QString compact(const QJsonObject& object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

qint64 findOrAdd(Database& database, const QString& find, const QString& add, const QVariantList& values) {
    if (const qint64 id = database.number(find, {values.first()})) {
        return id;
    }
    database.run(add, values);
    return database.number("SELECT last_insert_rowid()");
}

qint64 wholeNumber(const QJsonValue& value) {
    requireWhole(value.isDouble());
    return value.toInteger();
}

Money moneyFrom(const QJsonValue& value) {
    return Money::cents(wholeNumber(value));
}

QJsonValue jsonOf(Money amount) {
    return qint64{amount.inCents()};
}

QJsonArray jsonOf(const Record& record) {
    return {qint64{record.won}, qint64{record.pushed}, qint64{record.lost}};
}

Record recordFrom(const QJsonValue& value) {
    return {.won = wholeNumber(value[0]), .pushed = wholeNumber(value[1]), .lost = wholeNumber(value[2])};
}

QJsonObject jsonOf(const PlayerView& player) {
    return {{"name", QString::fromStdString(player.name)},
            {"bankroll", jsonOf(player.bankroll)},
            {"starting_bankroll", jsonOf(player.startingBankroll)},
            {"gain", jsonOf(player.gain)},
            {"hands", jsonOf(player.record)},
            {"rounds", jsonOf(player.rounds)},
            {"computer", player.computer}};
}

PlayerView playerFrom(const QJsonValue& value) {
    return {.name = value["name"].toString().toStdString(),
            .bankroll = moneyFrom(value["bankroll"]),
            .record = recordFrom(value["hands"]),
            .startingBankroll = moneyFrom(value["starting_bankroll"]),
            .gain = moneyFrom(value["gain"]),
            .rounds = recordFrom(value["rounds"]),
            .computer = value["computer"].toBool()};
}

QJsonArray jsonOf(const SideStakes& stakes) {
    QJsonArray list;
    for (const auto& [spot, stake] : stakes) {
        list << QJsonObject{{"seat", static_cast<int>(spot.seat)}, {"name", codeOf(spot.kind)}, {"bet", jsonOf(stake)}};
    }
    return list;
}

SideStakes sideStakesFrom(const QJsonValue& list, const TableView& table) {
    SideStakes stakes;
    for (const auto& item : list.toArray()) {
        const QJsonValue stake = item;
        const std::optional<SideBet> kind = sideBetNamed(stake["name"].toString().toStdString());
        const auto seat = static_cast<std::size_t>(wholeNumber(stake["seat"]));
        requireWhole(kind && seat < table.seats.size() && moneyFrom(stake["bet"]).isPositive() &&
                     moneyFrom(stake["bet"]) <= Money::chips(betRange.highest));
        stakes[{.seat = seat, .kind = kind.value_or(SideBet())}] = moneyFrom(stake["bet"]);
    }
    return stakes;
}

QJsonObject stateOf(const SavedGame& game) {
    const TableView& table = game.table;
    QJsonArray players;
    for (const PlayerView& player : table.players) {
        players << jsonOf(player);
    }
    QJsonArray seats;
    for (const SeatView& seat : table.seats) {
        seats << QJsonObject{{"player", static_cast<int>(seat.player)},
                             {"spot", seat.spot},
                             {"bet", jsonOf(table.lastBets.at(seats.size()))}};
    }
    return {{"rules", toJson(table.rules)},
            {"next_rules", table.nextRules ? toJson(*table.nextRules) : QJsonValue()},
            {"practice", table.practice},
            {"players", players},
            {"seats", seats},
            {"side_bets", jsonOf(table.sideStakes)},
            {"later_side_bets", game.laterSideStakes ? jsonOf(*game.laterSideStakes) : QJsonValue()},
            {"bank", table.bank ? jsonOf(*table.bank) : QJsonValue()},
            {"match_ended", table.matchEndedEarly},
            {"rounds_settled", qint64{table.roundsSettled}},
            {"shoe", QJsonObject{{"number", static_cast<qint64>(game.shoe.number)},
                                 {"drawn", static_cast<qint64>(game.shoe.drawn)},
                                 {"words_taken", static_cast<qint64>(game.shoe.wordsTaken)}}},
            {"actions", game.dealt ? spacedCodes(game.actions) : QJsonValue()}};
}

Rules rulesFrom(const QJsonValue& value) {
    requireWhole(value.isObject());
    try {
        return rulesFromJson(value.toObject());
    } catch (const InputError& error) {
        throw StoreError(StoreError::Kind::Newer, error.message());
    }
}

TableView tableFrom(const QJsonObject& state) {
    TableView table{.rules = rulesFrom(state["rules"]),
                    .bank = state["bank"].isNull() ? std::nullopt : std::optional(moneyFrom(state["bank"])),
                    .nextRules =
                        state["next_rules"].isNull() ? std::nullopt : std::optional(rulesFrom(state["next_rules"])),
                    .matchEndedEarly = state["match_ended"].toBool(),
                    .roundsSettled = wholeNumber(state["rounds_settled"])};
    for (const auto& player : state["players"].toArray()) {
        table.players.push_back(playerFrom(player));
    }
    for (const auto& entry : state["seats"].toArray()) {
        const QJsonValue seat = entry;
        const auto player = static_cast<std::size_t>(wholeNumber(seat["player"]));
        requireWhole(player < table.players.size());
        table.seats.push_back({.player = player, .spot = seat["spot"].toInt()});
        table.lastBets.push_back(moneyFrom(seat["bet"]));
    }
    table.sideStakes = sideStakesFrom(state["side_bets"], table);
    const std::vector<PlayerSetup> seating = seatingOf(table);
    requireWhole(seating.size() == table.players.size() && seatsFor(seating) == table.seats);
    return table;
}

} // namespace

qint64 gameId(Database& database, const SavedGame& game) {
    return findOrAdd(database, "SELECT id FROM games WHERE uuid = ?",
                     "INSERT INTO games (uuid, practice, seed, top_cards) VALUES (?, ?, ?, ?)",
                     {QString::fromStdString(game.id), game.table.practice,
                      QString::fromLatin1(QByteArray::fromStdString(game.seed).toHex()), spacedCodes(game.topCards)});
}

qint64 playerId(Database& database, const std::string& name) {
    return findOrAdd(database, "SELECT id FROM players WHERE name = ?", "INSERT INTO players (name) VALUES (?)",
                     {QString::fromStdString(name)});
}

qint64 ruleSetId(Database& database, const Rules& rules) {
    return findOrAdd(database, "SELECT id FROM rule_sets WHERE rules = ?", "INSERT INTO rule_sets (rules) VALUES (?)",
                     {rulesToStore(rules)});
}

Bankrolls bankrollsIn(const JournalEntry& entry) {
    Bankrolls bankrolls;
    if (!entry.game.table.practice) {
        for (const PlayerView& player : entry.players) {
            bankrolls.push_back({.name = player.name, .chips = player.bankroll});
        }
    }
    return bankrolls;
}

void writeBankrolls(Database& database, const Bankrolls& bankrolls) {
    for (const Bankroll& bankroll : bankrolls) {
        database.run("UPDATE players SET bankroll = ? WHERE id = ?",
                     {qint64{bankroll.chips.inCents()}, playerId(database, bankroll.name)});
    }
}

void writeCurrentGame(Database& database, const JournalEntry& entry) {
    database.run("REPLACE INTO current_game (id, game_id, shoe_number, state) VALUES (1, ?, ?, ?)",
                 {gameId(database, entry.game), static_cast<qint64>(entry.shoeNumber), compact(stateOf(entry.game))});
}

std::optional<SavedGame> readCurrentGame(Database& database) {
    const auto row = database.firstRow("SELECT uuid, practice, seed, top_cards, state FROM current_game "
                                       "LEFT JOIN games ON games.id = game_id");
    if (!row) {
        requireWhole(database.number("SELECT max(id) FROM games") == 0);
        return std::nullopt;
    }
    const QJsonObject state = QJsonDocument::fromJson(row->at(4).toByteArray()).object();
    const QJsonValue shoe = state["shoe"];
    SavedGame game{.id = row->at(0).toString().toStdString(),
                   .seed = QByteArray::fromHex(row->at(2).toByteArray()).toStdString(),
                   .topCards = storedCardRequests(row->at(3).toString()),
                   .shoe = {.number = static_cast<std::uint64_t>(wholeNumber(shoe["number"])),
                            .drawn = static_cast<std::size_t>(wholeNumber(shoe["drawn"])),
                            .wordsTaken = static_cast<std::uint64_t>(wholeNumber(shoe["words_taken"]))},
                   .table = tableFrom(state),
                   .dealt = state["actions"].isString(),
                   .actions = storedActions(state["actions"].toString())};
    game.table.practice = row->at(1).toBool();
    if (state["later_side_bets"].isArray()) {
        game.laterSideStakes = sideStakesFrom(state["later_side_bets"], game.table);
    }
    requireWhole(!game.id.empty() && QByteArray::fromStdString(game.seed).toHex() == row->at(2).toByteArray() &&
                 canResume(game));
    return game;
}

std::optional<LastTable> readLastTable(Database& database) {
    const Database::Row row = database.firstRow("SELECT game_id, state FROM current_game").value_or(Database::Row());
    const QJsonObject state = QJsonDocument::fromJson(row.value(1).toByteArray()).object();
    std::optional<LastTable> last;
    survives([&] {
        last = LastTable{.game = row.value(0).toLongLong(),
                         .table = tableFrom(state),
                         .shoe = wholeNumber(state["shoe"]["number"]),
                         .dealt = state["actions"].isString(),
                         .practice =
                             state["practice"].isBool() ? std::optional(state["practice"].toBool()) : std::nullopt};
    });
    return last;
}

Rules storedRules(const QString& json) {
    const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
    return rulesFrom(document.isObject() ? document.object() : QJsonValue());
}

std::vector<CardRequest> storedCardRequests(const QString& text) {
    try {
        return parseCards(text);
    } catch (const InputError& error) {
        throw StoreError(StoreError::Kind::Damaged, error.message());
    }
}

std::vector<Action> storedActions(const QString& text) {
    std::vector<Action> actions;
    for (const QString& code : text.split(u' ', Qt::SkipEmptyParts)) {
        const std::optional<Action> action = actionNamed(code);
        requireWhole(action.has_value());
        actions.push_back(action.value_or(Action::Stand));
    }
    return actions;
}

QString rulesToStore(const Rules& rules) {
    return compact(toJson(rules));
}

} // namespace holecard
