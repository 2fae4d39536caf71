#include "table/game.h"

#include "game/betting.h"
#include "game/cut_card.h"
#include "game/legality.h"
#include "game/settlement.h"
#include "game/side_betting.h"
#include "table/entropy.h"
#include "table/table_changes.h"

#include <QUuid>

#include <utility>

namespace holecard {
namespace {

SavedGame unplayed(const GameSetup& setup) {
    SavedGame game{.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(),
                   .seed = setup.seed ? *setup.seed : seedFromSystem(),
                   .topCards = setup.topCards,
                   .table = {.rules = setup.rules, .practice = setup.seed || !setup.topCards.empty()}};
    seatPlayers(game.table, setup.players);
    applyRules(game.table, setup.rules);
    return game;
}

} // namespace

bool canResume(const SavedGame& saved) {
    return Game::resumed(saved).has_value();
}

Game::Game(const GameSetup& setup) : Game(unplayed(setup)) {}

Game::Game(SavedGame saved)
    : m_saved(std::move(saved)),
      m_shoe(m_saved.seed, stockOf(m_saved.table.rules), m_saved.topCards, m_saved.shoe),
      m_view(m_saved.table) {
    openBetting();
    record({.kind = EventKind::GameStarted});
}

std::optional<Game> Game::resumed(const SavedGame& saved) {
    const TableView& table = saved.table;
    const auto topCards = saved.shoe.number == 0 ? saved.topCards : std::vector<CardRequest>();
    if (checkSetup({.rules = table.rules, .players = seatingOf(table), .topCards = topCards}) ||
        table.lastBets.size() != table.seats.size()) {
        return std::nullopt;
    }
    Game game(saved);
    if (saved.dealt && game.act(Action::Deal)) {
        return std::nullopt;
    }
    for (const Action action : saved.actions) {
        if (action == Action::Deal || game.act(action)) {
            return std::nullopt;
        }
    }
    // That round is in the history already, and its events have been shown.
    game.m_settled.reset();
    game.m_saved.laterSideStakes = saved.laterSideStakes;
    game.m_view.sideStakes = saved.laterSideStakes.value_or(game.m_view.sideStakes);
    game.m_events.clear();
    game.record({.kind = EventKind::GameStarted});
    return game;
}

std::optional<Refusal> Game::deal(std::span<const Money> bets) {
    if (auto refusal = checkBetweenRounds()) {
        return refusal;
    }
    if (m_view.phase == Phase::Over) {
        return Refusal{.reason = RefusalReason::GameOver};
    }
    if (auto refusal = checkBets(m_view, bets)) {
        return refusal;
    }
    if (m_view.rules.betting) {
        m_view.lastBets = std::vector(bets.begin(), bets.end());
    }
    clearTable();
    checkpoint();
    m_saved.dealt = true;
    m_record = {.shoeNumber = m_shoe.position().number,
                .ranksLeft = m_shoe.unseenCards().ranks(),
                .cardsLeft = m_shoe.unseenCards()};
    m_record.actions.resize(m_view.seats.size());
    m_round.emplace(m_view).deal(dealing());
    return std::nullopt;
}

std::optional<Refusal> Game::act(Action action) {
    if (action == Action::Deal) {
        return deal(m_view.lastBets);
    }
    if (!m_round || m_round->isSettled()) {
        return Refusal{.reason = pendingIn(m_view.phase)};
    }
    if (const auto reason = m_round->play(action, dealing())) {
        return Refusal{.reason = *reason};
    }
    return std::nullopt;
}

std::optional<Refusal> Game::placeSideBets(SideBet kind, std::span<const Money> stakes) {
    if (m_view.phase != Phase::Betting) {
        return Refusal{.reason = pendingIn(m_view.phase)};
    }
    if (auto refusal = checkSideStakes(m_view, kind, stakes)) {
        return refusal;
    }
    for (std::size_t seat = 0; seat < stakes.size(); ++seat) {
        setStake(m_view.sideStakes, {.seat = seat, .kind = kind}, stakes[seat]);
    }
    m_saved.laterSideStakes = m_view.sideStakes;
    record({.kind = EventKind::SideStakesChanged});
    return std::nullopt;
}

std::optional<Refusal> Game::changeSeating(const std::vector<PlayerSetup>& players) {
    if (auto refusal = checkBetweenRounds()) {
        return refusal;
    }
    if (const auto reason = checkSeating(m_view, players)) {
        return Refusal{.reason = *reason};
    }
    seatPlayers(m_view, players);
    finishChange(EventKind::SeatingChanged);
    return std::nullopt;
}

std::optional<Refusal> Game::buyChips(std::size_t player, Money amount) {
    if (auto refusal = checkBetweenRounds()) {
        return refusal;
    }
    if (const auto reason = checkPurchase(m_view, player, amount)) {
        return Refusal{.reason = *reason};
    }
    m_view.players[player].bankroll += amount;
    finishChange(EventKind::ChipsBought);
    return std::nullopt;
}

std::optional<Refusal> Game::changeRules(const Rules& rules) {
    if (!isValid(rules)) {
        return Refusal{.reason = RefusalReason::InvalidSetup};
    }
    if (m_view.isInRound()) {
        m_view.nextRules = rules == m_view.rules ? std::nullopt : std::optional(rules);
        m_saved.table.nextRules = m_view.nextRules;
        record({.kind = EventKind::RulesChangeWaits});
    } else {
        clearTable();
        adoptRules(rules);
        checkpoint();
    }
    return std::nullopt;
}

std::optional<Refusal> Game::endMatch() {
    if (auto refusal = checkBetweenRounds()) {
        return refusal;
    }
    if (!m_view.bank || m_view.phase == Phase::Over) {
        return Refusal{.reason = m_view.bank ? RefusalReason::GameOver : RefusalReason::NoMatch};
    }
    m_view.matchEndedEarly = true;
    finishChange(EventKind::MatchEnded);
    return std::nullopt;
}

bool Game::standRemainingHands() {
    const bool wasInRound = m_view.isInRound();
    while (m_view.isInRound()) {
        ++m_record.forcedActions;
        act(quietestOf(m_view.legal));
    }
    return wasInRound;
}

std::vector<Event> Game::takeEvents() {
    return std::exchange(m_events, {});
}

JournalEntry Game::takeJournalEntry() {
    return {.game = m_saved,
            .shoeNumber = m_shoe.position().number,
            .players = m_view.players,
            .settled = std::exchange(m_settled, std::nullopt)};
}

std::optional<Refusal> Game::checkBetweenRounds() const {
    if (m_view.isInRound()) {
        return Refusal{.reason = pendingIn(m_view.phase)};
    }
    return std::nullopt;
}

Round::Dealing Game::dealing() {
    return {.draw = [this] { return draw(); }, .notify = [this](const Happening& happening) { hear(happening); }};
}

Card Game::draw() {
    if (m_shoe.isEmpty()) {
        m_shoe.refill();
        record({.kind = EventKind::Shuffled});
    }
    return m_record.cards.emplace_back(m_shoe.draw());
}

void Game::hear(const Happening& happening) {
    if (m_round) {
        m_round->showOn(m_view);
    }
    if (happening.action && happening.hand) {
        m_saved.actions.push_back(*happening.action);
        m_record.actions[happening.hand->seat].push_back(*happening.action);
    }
    if (happening.kind == EventKind::RoundSettled) {
        closeRound();
        return;
    }
    record(happening);
    ShoeView& shoe = m_view.shoe;
    if (shoe.cardsBehindCut && shoe.cardsLeft <= *shoe.cardsBehindCut && !shoe.cutCardOut) {
        shoe.cutCardOut = true;
        record({.kind = EventKind::CutCardReached});
    }
}

void Game::closeRound() {
    enterInTheBooks(m_view);
    openBetting();
    record({.kind = EventKind::RoundSettled});
    m_record.table = m_view;
    m_settled = std::exchange(m_record, {});

    if (const std::optional<Rules> rules = std::exchange(m_view.nextRules, std::nullopt)) {
        adoptRules(*rules);
    } else if (m_view.rules.decks &&
               (m_view.rules.penetration == 0 || m_view.shoe.cutCardOut || m_shoe.wasRefilled())) {
        openNextShoe();
        // A game that is over may yet go on with more chips, but nobody wants to watch its shuffle.
        if (m_view.phase != Phase::Over) {
            record({.kind = EventKind::Shuffled});
        }
    }
}

void Game::clearTable() {
    m_round.reset();
    m_shoe.discardCardsInPlay();
    m_view.dealer = {};
    for (SeatView& seat : m_view.seats) {
        seat = {.player = seat.player, .spot = seat.spot};
    }
}

void Game::finishChange(EventKind kind) {
    clearTable();
    openBetting();
    checkpoint();
    record({.kind = kind});
}

void Game::adoptRules(const Rules& rules) {
    applyRules(m_view, rules);
    openBetting();
    openNextShoe();
    record({.kind = EventKind::RulesChanged});
    if (rules.decks && m_view.phase != Phase::Over) {
        record({.kind = EventKind::Shuffled});
    }
}

void Game::openNextShoe() {
    m_shoe.openNextShoe(stockOf(m_view.rules));
    m_view.shoe.cutCardOut = false;
}

void Game::openBetting() {
    const bool over = m_view.matchEndedEarly || isGameOver(m_view.rules, m_view.players, m_view.bank);
    m_view.phase = over ? Phase::Over : Phase::Betting;
    m_view.legal.assign(over ? 0 : 1, Action::Deal);
}

void Game::checkpoint() {
    m_saved.shoe = m_shoe.position();
    m_saved.table = m_view;
    m_saved.dealt = false;
    m_saved.actions.clear();
    m_saved.laterSideStakes.reset();
}

void Game::record(const Happening& happening) {
    m_view.shoe = {.size = m_shoe.size(),
                   .cardsLeft = m_shoe.cardsLeft(),
                   .discards = m_shoe.discards(),
                   .cardsBehindCut = cardsBehindCut(m_view.rules),
                   .cutCardOut = m_view.shoe.cutCardOut};
    m_view.shoe.unseenCards = m_shoe.cardsToDrawFrom();
    if (happening.kind == EventKind::HoleCardDealt) {
        m_holeCard = m_record.cards.back();
    }
    if (m_view.dealer.holeCardDown && m_view.rules.decks) {
        ++m_view.shoe.unseenCards[m_holeCard];
    }
    m_view.shoe.unseen = m_view.shoe.unseenCards.ranks();
    m_events.push_back({happening, m_view});
}

} // namespace holecard
