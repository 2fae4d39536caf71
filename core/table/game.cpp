#include "table/game.h"

#include "game/betting.h"
#include "game/settlement.h"

#include <QRandomGenerator>

#include <array>
#include <bit>
#include <utility>

namespace holecard {
namespace {

std::string seedFromSystem() {
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    const auto bytes = std::bit_cast<std::array<char, sizeof words>>(words);
    return {bytes.begin(), bytes.end()};
}

Money meanBankroll(std::span<const PlayerView> players) {
    Money sum;
    for (const PlayerView& player : players) {
        sum += player.bankroll;
    }
    return Money::cents(sum.inCents() / std::ssize(players));
}

std::optional<int> cardsBehindCut(const Rules& rules, int shoeSize) {
    if (!rules.decks || rules.penetration == 0) {
        return std::nullopt;
    }
    return shoeSize * (100 - rules.penetration) / 100;
}

void count(Record& record, Outcome outcome) {
    switch (standingOf(outcome)) {
    case Standing::Won: ++record.won; break;
    case Standing::Pushed: ++record.pushed; break;
    case Standing::Lost: ++record.lost; break;
    }
}

} // namespace

Game::Game(const GameSetup& setup)
    : m_shoe(setup.seed ? *setup.seed : seedFromSystem(), setup.rules.decks, setup.topCards),
      m_view{.rules = setup.rules, .practice = setup.seed || !setup.topCards.empty()} {
    for (const PlayerSetup& player : setup.players) {
        m_view.seats.insert(m_view.seats.end(), player.seats, {.player = m_view.players.size()});
        m_view.players.push_back({.name = player.name.toStdString(), .bankroll = player.bankroll});
    }
    m_view.lastBets.assign(m_view.seats.size(), setup.rules.betting ? Money::chips(setup.rules.minBet) : Money());
    if (isMatch(setup.rules)) {
        m_view.bank = meanBankroll(m_view.players);
    }
    m_view.shoe = {.size = m_shoe.size(), .cardsBehindCut = cardsBehindCut(setup.rules, m_shoe.size())};
    openBetting();
    record({.kind = EventKind::GameStarted});
}

std::optional<Refusal> Game::deal(std::span<const Money> bets) {
    if (auto refusal = checkBetweenRounds()) {
        return refusal;
    }
    if (auto refusal = checkBets(m_view, bets)) {
        return refusal;
    }
    if (m_view.rules.betting) {
        m_view.lastBets = std::vector(bets.begin(), bets.end());
    }

    std::vector<Round::Entry> entries;
    for (std::size_t seat = 0; seat < m_view.seats.size(); ++seat) {
        const Money bet = m_view.lastBets[seat];
        const bool sitsOut = m_view.rules.betting && bet.isZero();
        entries.push_back({.player = m_view.seats[seat].player, .bet = sitsOut ? std::nullopt : std::optional(bet)});
    }
    std::vector<Money> bankrolls(m_view.players.size());
    std::ranges::transform(m_view.players, bankrolls.begin(), &PlayerView::bankroll);

    m_shoe.discardCardsInPlay();
    m_round.emplace(m_view.rules, std::move(bankrolls), entries).deal(dealing());
    return std::nullopt;
}

std::optional<Refusal> Game::act(Action action) {
    if (action == Action::Deal) {
        return deal(m_view.lastBets);
    }
    if (!m_round || m_round->isSettled()) {
        return checkBetweenRounds().value_or(Refusal{.reason = RefusalReason::NoRound});
    }
    if (const auto reason = m_round->play(action, dealing())) {
        return Refusal{.reason = *reason};
    }
    return std::nullopt;
}

std::vector<Event> Game::takeEvents() {
    return std::exchange(m_events, {});
}

std::optional<Refusal> Game::checkBetweenRounds() const {
    switch (m_view.phase) {
    case Phase::Insurance: return Refusal{.reason = RefusalReason::InsurancePending};
    case Phase::Playing: return Refusal{.reason = RefusalReason::RoundInProgress};
    case Phase::Over: return Refusal{.reason = RefusalReason::GameOver};
    case Phase::Betting: break;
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
    return m_shoe.draw();
}

void Game::hear(const Happening& happening) {
    if (m_round) {
        copyRoundToView(*m_round);
    }
    if (happening.kind == EventKind::RoundSettled) {
        closeRound();
        record(happening);
        shuffleIfDue();
        return;
    }
    record(happening);
    ShoeView& shoe = m_view.shoe;
    if (shoe.cardsBehindCut && shoe.cardsLeft <= *shoe.cardsBehindCut && !shoe.cutCardOut) {
        shoe.cutCardOut = true;
        record({.kind = EventKind::CutCardReached});
    }
}

void Game::copyRoundToView(const Round& round) {
    m_view.phase = round.offer() ? Phase::Insurance : Phase::Playing;
    m_view.legal = round.legalActions();
    m_view.turn = round.turn();
    m_view.offer = round.offer();
    m_view.dealer = round.dealer();
    m_view.seats = round.seats();
    for (std::size_t player = 0; player < m_view.players.size(); ++player) {
        m_view.players[player].bankroll = round.bankrolls()[player];
    }
}

void Game::closeRound() {
    for (const SeatView& seat : m_view.seats) {
        if (m_view.bank) {
            *m_view.bank -= seat.net.value_or(Money());
        }
        for (const HandView& hand : seat.hands) {
            if (hand.result) {
                count(m_view.players[seat.player].record, hand.result->outcome);
            }
        }
    }
    openBetting();
}

void Game::openBetting() {
    const bool over = isGameOver(m_view.rules, m_view.players, m_view.bank);
    m_view.phase = over ? Phase::Over : Phase::Betting;
    m_view.legal.assign(over ? 0 : 1, Action::Deal);
}

void Game::shuffleIfDue() {
    const bool due = m_view.rules.penetration == 0 || m_view.shoe.cutCardOut || m_shoe.wasRefilled();
    if (m_view.rules.decks && due && m_view.phase != Phase::Over) {
        m_shoe.openNextShoe();
        m_view.shoe.cutCardOut = false;
        record({.kind = EventKind::Shuffled});
    }
}

void Game::record(const Happening& happening) {
    m_view.shoe.cardsLeft = m_shoe.cardsLeft();
    m_view.shoe.discards = m_shoe.discards();
    m_events.push_back({happening, m_view});
}

} // namespace holecard
