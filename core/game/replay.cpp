#include "game/replay.h"

#include "game/side_betting.h"

#include <numeric>
#include <utility>

namespace holecard {
namespace {

TableView tableBefore(const RoundRecord& record) {
    TableView table = record.table;
    table.sideStakes = stakesOf(table.seats);
    for (SeatView& seat : table.seats) {
        const Money net = seat.net.value_or(Money());
        table.players.at(seat.player).bankroll -= net;
        if (table.bank) {
            *table.bank += net;
        }
        seat = {.player = seat.player, .spot = seat.spot};
    }
    const int size = stockOf(table.rules).size();
    const int left = std::accumulate(record.ranksLeft.begin(), record.ranksLeft.end(), -stockOf(table.rules).burned);
    table.shoe = {.size = size,
                  .cardsLeft = left,
                  .discards = size - left,
                  .unseen = record.ranksLeft,
                  .unseenCards = record.cardsLeft};
    table.dealer = {};
    table.phase = Phase::Betting;
    return table;
}

} // namespace

Redeal::Redeal(RoundRecord record, FurtherCard furtherCard)
    : m_record(std::move(record)),
      m_furtherCard(std::move(furtherCard)),
      m_view(tableBefore(m_record)),
      m_round(m_view),
      m_shoe(m_record),
      m_actionsTaken(m_record.actions.size()),
      m_events{{{.kind = EventKind::GameStarted}, m_view}} {
    m_round.deal(dealing());
}

bool Redeal::play(Action action) {
    return !m_round.play(action, dealing());
}

bool Redeal::playAsRecorded() {
    const std::optional<HandPosition> turn = m_round.turn();
    if (!turn) {
        return false;
    }
    const std::vector<Action>& actions = m_record.actions.at(turn->seat);
    const std::size_t next = m_actionsTaken[turn->seat]++;
    return next < actions.size() && play(actions[next]);
}

std::vector<Event> Redeal::takeEvents() {
    return std::exchange(m_events, {});
}

Round::Dealing Redeal::dealing() {
    return {.draw = [this] { return draw(); }, .notify = [this](const Happening& happening) { hear(happening); }};
}

Card Redeal::draw() {
    const Card card = m_drawn < m_record.cards.size() ? m_record.cards[m_drawn] : m_furtherCard(m_shoe.ranksLeft());
    ++m_drawn;
    m_lastRank = card.rank;
    m_shoe.remove(card);
    return card;
}

void Redeal::hear(const Happening& happening) {
    m_round.showOn(m_view);
    if (happening.kind == EventKind::HoleCardDealt) {
        m_holeRank = m_lastRank;
    }
    if (m_view.rules.decks) {
        m_view.shoe.cardsLeft = m_shoe.cardsLeft();
        m_view.shoe.unseen = m_shoe.ranksLeft();
        m_view.shoe.unseen.at(static_cast<std::size_t>(m_holeRank)) += m_view.dealer.holeCardDown ? 1 : 0;
        CardCounts& cards = m_view.shoe.unseenCards;
        cards = happening.card ? cards.without(*happening.card) : cards;
        // After a refill the suits are no longer known.
        cards = cards.ranks() == m_view.shoe.unseen ? cards : CardCounts();
    }
    if (happening.kind == EventKind::RoundSettled && m_view.bank) {
        for (const SeatView& seat : m_view.seats) {
            *m_view.bank -= seat.net.value_or(Money());
        }
    }
    m_events.push_back({happening, m_view});
}

std::optional<std::vector<Event>> replay(const RoundRecord& record) {
    Redeal round(record, [](const RankCounts& /*left*/) { return Card{.rank = Rank::King}; });
    while (round.view().turn) {
        if (!round.playAsRecorded()) {
            return std::nullopt;
        }
    }
    return round.usedTheRecordedCards() ? std::optional(round.takeEvents()) : std::nullopt;
}

} // namespace holecard
