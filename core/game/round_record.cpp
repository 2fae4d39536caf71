#include "game/round_record.h"

#include "game/round.h"

#include <functional>
#include <numeric>
#include <utility>

namespace holecard {
namespace {

int sumOf(const RankCounts& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

TableView tableBefore(const RoundRecord& record) {
    TableView table = record.table;
    for (SeatView& seat : table.seats) {
        const Money net = seat.net.value_or(Money());
        table.players.at(seat.player).bankroll -= net;
        if (table.bank) {
            *table.bank += net;
        }
        seat = {.player = seat.player, .spot = seat.spot};
    }
    const int size = table.rules.decks.value_or(0) * cardsInDeck;
    table.shoe = {.size = size, .cardsLeft = sumOf(record.ranksLeft), .discards = size - sumOf(record.ranksLeft)};
    table.dealer = {};
    table.phase = Phase::Betting;
    return table;
}

} // namespace

ShoeTracker::ShoeTracker(const RoundRecord& record) : m_infinite(!record.table.rules.decks), m_left(record.ranksLeft) {
    m_full.fill(record.table.rules.decks.value_or(1) * suitCount);
    std::ranges::transform(m_full, m_left, m_discards.begin(), std::minus());
    refillIfEmpty();
}

int ShoeTracker::cardsLeft() const {
    return sumOf(m_left);
}

void ShoeTracker::remove(Card card) {
    if (!m_infinite) {
        --m_left.at(static_cast<std::size_t>(card.rank));
        refillIfEmpty();
    }
}

void ShoeTracker::refillIfEmpty() {
    if (cardsLeft() <= 0) {
        m_left = sumOf(m_discards) > 0 ? std::exchange(m_discards, {}) : m_full;
    }
}

std::optional<std::vector<Event>> replay(const RoundRecord& record) {
    TableView view = tableBefore(record);
    std::vector<Event> events{{{.kind = EventKind::GameStarted}, view}};
    Round round(view);
    ShoeTracker shoe(record);
    std::size_t drawn = 0;

    const auto draw = [&] {
        const Card card = drawn < record.cards.size() ? record.cards[drawn] : Card{.rank = Rank::King};
        ++drawn;
        shoe.remove(card);
        view.shoe.cardsLeft = view.rules.decks ? shoe.cardsLeft() : 0;
        return card;
    };
    const auto hear = [&](const Happening& happening) {
        round.showOn(view);
        if (happening.kind == EventKind::RoundSettled) {
            view.bank = record.table.bank;
        }
        events.push_back({happening, view});
    };
    const Round::Dealing dealing{.draw = draw, .notify = hear};

    round.deal(dealing);
    std::vector<std::size_t> taken(record.actions.size());
    while (const std::optional<HandPosition> turn = round.turn()) {
        const std::vector<Action>& actions = record.actions.at(turn->seat);
        const std::size_t next = taken[turn->seat]++;
        if (next == actions.size() || round.play(actions[next], dealing)) {
            return std::nullopt;
        }
    }
    return drawn == record.cards.size() ? std::optional(std::move(events)) : std::nullopt;
}

} // namespace holecard
