#include "contests/contest.h"

#include "formats/input_error.h"
#include "formats/rule_file.h"
#include "formats/table_json.h"
#include "game/betting.h"
#include "game/legality.h"
#include "strategy/basic_player.h"
#include "table/entropy.h"

#include <QJsonArray>

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

constexpr int mostRounds = 100;

std::vector<PlayerSetup> playersFrom(const ContestSetup& setup, std::size_t first) {
    std::vector<PlayerSetup> players;
    for (std::size_t turn = 0; turn < setup.entrants.size(); ++turn) {
        const std::size_t seat = (first + turn) % setup.entrants.size();
        // By number, since a person may have the name of a computer.
        players.push_back({.name = QString::number(seat),
                           .bankroll = setup.chips,
                           .computer = setup.entrants[seat].habit.has_value()});
    }
    return players;
}

ContestSetup seeded(ContestSetup setup) {
    if (!setup.seed) {
        setup.seed = seedFromSystem();
    }
    return setup;
}

GameSetup gameOf(const ContestSetup& setup) {
    return {.rules = setup.rules, .players = playersFrom(setup, 0), .seed = setup.seed};
}

} // namespace

Contest::Contest(ContestSetup setup)
    : m_setup(seeded(std::move(setup))), m_game(gameOf(m_setup)), m_view{.rounds = m_setup.rounds} {
    collectEvents();
    openBetting();
}

std::optional<Contest> Contest::resumed(const QJsonObject& saved) {
    ContestSetup setup{.chips = Money::chips(saved["chips"].toInteger()),
                       .rounds = saved["rounds"].toInt(),
                       .seed = QByteArray::fromHex(saved["seed"].toString().toLatin1()).toStdString(),
                       .isPractice = saved["practice"].toBool()};
    try {
        setup.rules = rulesFromJson(saved["rules"].toObject());
    } catch (const InputError&) {
        return std::nullopt;
    }
    for (const auto& entrant : saved["entrants"].toArray()) {
        const QJsonObject json = entrant.toObject();
        const int habit = json["habit"].toInt(-1);
        setup.entrants.push_back(
            {.name = json["name"].toString(),
             .habit = habit >= 0 && habit < std::ssize(allHabits) ? std::optional(allHabits.at(habit)) : std::nullopt});
    }
    if (checkSetup(gameOf(setup)) || setup.rounds <= 0 || setup.rounds > mostRounds || !setup.rules.betting ||
        isMatch(setup.rules)) {
        return std::nullopt;
    }
    Contest contest(setup);
    contest.replay(saved["moves"].toString());
    return contest;
}

QJsonObject Contest::saved() const {
    QJsonArray entrants;
    for (const auto& [name, habit] : m_setup.entrants) {
        entrants << QJsonObject{{"name", name}, {"habit", habit ? QJsonValue(static_cast<int>(*habit)) : QJsonValue()}};
    }
    return {{"rules", toJson(m_setup.rules)},
            {"entrants", entrants},
            {"chips", qint64{m_setup.chips.wholeChips()}},
            {"rounds", m_setup.rounds},
            {"seed", QString::fromLatin1(QByteArray::fromStdString(m_setup.seed.value_or("")).toHex())},
            {"practice", m_setup.isPractice},
            {"moves", movesText()}};
}

std::optional<Refusal> Contest::make(Move move) {
    if (m_view.isOver()) {
        return Refusal{.reason = RefusalReason::GameOver};
    }
    const Action* action = std::get_if<Action>(&move);
    if (action != nullptr && *action == Action::Deal) {
        return make(m_view.table.lastBets.at(m_view.mover()));
    }
    if (const auto refusal = action != nullptr ? m_game.act(*action) : bet(std::get<Money>(move))) {
        return refusal;
    }
    m_moves.push_back(move);
    const std::int64_t settledBefore = m_view.table.roundsSettled;
    collectEvents();
    if (m_view.table.roundsSettled != settledBefore) {
        m_view.button = nextWithChips(m_view.button + 1, entrants().size()).value_or(m_view.button);
        openBetting();
    }
    return std::nullopt;
}

void Contest::replay(const QString& moves) {
    for (const QString& word : moves.split(u' ', Qt::SkipEmptyParts)) {
        const std::optional<Action> action = actionNamed(word);
        if (make(action ? Move(*action) : Move(Money::chips(word.toLongLong())))) {
            break;
        }
    }
    m_events = {{{.kind = EventKind::GameStarted}, m_view.table}};
}

QString Contest::movesText() const {
    QStringList words;
    for (const Move& move : m_moves) {
        const Action* action = std::get_if<Action>(&move);
        words << (action != nullptr ? codeOf(*action) : QString::number(std::get<Money>(move).wholeChips()));
    }
    return words.join(u' ');
}

std::optional<Habit> Contest::habitToMove() const {
    return m_view.isOver() ? std::nullopt : entrants().at(m_view.mover()).habit;
}

std::vector<Event> Contest::takeEvents() {
    return std::exchange(m_events, {});
}

Contest Contest::afresh() const {
    ContestSetup setup = m_setup;
    setup.seed.reset();
    setup.isPractice = false;
    return Contest(setup);
}

std::vector<Event> Contest::allEvents() const {
    Contest again(m_setup);
    for (const Move& move : m_moves) {
        again.make(move);
    }
    return again.takeEvents();
}

std::vector<Slip> Contest::slipsOf(std::size_t entrant, const Chart& chart) const {
    std::vector<Slip> slips;
    const std::vector<Event> events = allEvents();
    for (std::size_t index = 1; index < events.size(); ++index) {
        const Event& event = events[index];
        if (event.action && event.hand && event.hand->seat == entrant) {
            const TableView& table = events[index - 1].view;
            if (const std::optional<Advice> advice = slipIn(table, *event.action, chart)) {
                slips.push_back(
                    {.round = static_cast<int>(table.roundsSettled), .advice = *advice, .chosen = *event.action});
            }
        }
    }
    return slips;
}

Money Contest::gainByTheBook(const Chart& chart) const {
    Contest again(m_setup);
    for (const ContestView& view = again.view(); !view.isOver(); again.takeEvents()) {
        again.make(view.bettor ? Move(Money::chips(m_setup.rules.minBet)) : Move(basicAction(view.table, chart)));
    }
    return again.view().table.players.front().gain;
}

std::optional<Refusal> Contest::bet(Money amount) {
    if (!m_view.bettor) {
        return Refusal{.reason = pendingIn(m_view.table.phase)};
    }
    if (amount.isZero()) {
        return Refusal{.reason = RefusalReason::BetTooLow, .seat = m_view.bettor};
    }
    const std::size_t seat = *m_view.bettor;
    std::vector<Money> bets = m_view.bets;
    bets[seat] = amount;
    if (const auto refusal = checkBetAt(m_view.table, bets, seat)) {
        return refusal;
    }
    m_view.bets = bets;
    m_view.bettor = nextWithChips(seat + 1, (m_view.button + bets.size() - seat - 1) % bets.size());
    if (!m_view.bettor) {
        deal();
    }
    return std::nullopt;
}

void Contest::deal() {
    m_firstInGame = m_view.button;
    m_game.changeSeating(playersFrom(m_setup, m_firstInGame));
    m_game.takeEvents();
    std::vector<Money> bets = m_view.bets;
    std::ranges::rotate(bets, bets.begin() + static_cast<std::ptrdiff_t>(m_firstInGame));
    m_game.deal(bets);
}

void Contest::collectEvents() {
    for (Event& event : m_game.takeEvents()) {
        putInSeatOrder(event);
        event.view.practice = false;
        if (event.view.roundsSettled == m_setup.rounds) {
            event.view.phase = Phase::Over;
            event.view.legal.clear();
        }
        m_view.table = event.view;
        m_events.push_back(std::move(event));
        // Nobody wants to watch the shuffle that would follow.
        if (m_view.isOver()) {
            break;
        }
    }
}

void Contest::openBetting() {
    m_view.bets.assign(entrants().size(), Money());
    m_view.bettor = m_view.isOver() ? std::nullopt : std::optional(m_view.button);
}

std::optional<std::size_t> Contest::nextWithChips(std::size_t first, std::size_t count) const {
    for (std::size_t turn = 0; turn < count; ++turn) {
        if (const std::size_t seat = (first + turn) % entrants().size();
            m_view.table.players[seat].bankroll >= smallestStake(m_setup.rules)) {
            return seat;
        }
    }
    return std::nullopt;
}

void Contest::putInSeatOrder(Event& event) const {
    TableView& table = event.view;
    const std::vector<SeatView> places = table.seats;
    const auto turnBack = [this](auto& items) {
        std::ranges::rotate(items, items.end() - static_cast<std::ptrdiff_t>(m_firstInGame));
    };
    turnBack(table.players);
    turnBack(table.seats);
    turnBack(table.lastBets);
    for (std::size_t seat = 0; seat < places.size(); ++seat) {
        table.seats[seat].player = seat;
        table.seats[seat].spot = places[seat].spot;
        table.players[seat].name = entrants()[seat].name.toStdString();
    }
    for (std::optional<HandPosition>* position : {&table.turn, &event.hand}) {
        if (position->has_value()) {
            (*position)->seat = ((*position)->seat + m_firstInGame) % places.size();
        }
    }
}

} // namespace holecard
