#include "practice/pitch.h"

#include <algorithm>

namespace holecard {
namespace {

HandView& handAt(TableView& table, HandPosition position) {
    return table.seats.at(position.seat).hands.at(position.hand);
}

bool isHeld(const HandView& hand) {
    const bool isOutOfPlay = hand.blackjack || hand.total.isBust() || hand.surrendered || hand.result;
    return !hand.cards.empty() && !hand.doubled && !hand.split && !isOutOfPlay;
}

std::vector<HandPosition> handsHeld(const TableView& table) {
    std::vector<HandPosition> held;
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
        for (std::size_t hand = 0; table.playerAt(seat).computer && hand < table.seats[seat].hands.size(); ++hand) {
            if (isHeld(table.seats[seat].hands[hand])) {
                held.push_back({.seat = seat, .hand = hand});
            }
        }
    }
    return held;
}

void turnDown(TableView& table, HandPosition position) {
    HandView& hand = handAt(table, position);
    for (; hand.faceDown < 2 && !hand.cards.empty(); ++hand.faceDown) {
        ++table.shoe.unseenCards[hand.cards.front()];
        hand.cards.erase(hand.cards.begin());
    }
    table.shoe.unseen = table.shoe.unseenCards.ranks();
    hand.total = {};
    // That it could be split or doubled would tell what it is.
    if (table.turn == position && table.phase == Phase::Playing && !table.legal.empty()) {
        table.legal = {Action::Hit, Action::Stand};
    }
}

} // namespace

TableView asSeenInAPitchGame(TableView table) {
    for (const HandPosition position : handsHeld(table)) {
        turnDown(table, position);
    }
    return table;
}

std::vector<Event> asSeenInAPitchGame(const Event& event, const TableView& before) {
    const std::vector<HandPosition> held = handsHeld(event.view);
    std::vector<HandPosition> turned = handsHeld(before);
    std::erase_if(turned, [&](HandPosition position) { return std::ranges::count(held, position) > 0; });

    Event seen = event;
    seen.view = asSeenInAPitchGame(event.view);
    if (seen.card && seen.hand && handAt(seen.view, *seen.hand).faceDown > 0 &&
        handAt(seen.view, *seen.hand).cards.empty()) {
        seen.card.reset();
    }
    std::vector<Event> events;
    for (std::size_t next = 0; next < turned.size(); ++next) {
        // The dealer turns them one by one, and only then pays.
        TableView table = event.kind == EventKind::RoundSettled ? before : seen.view;
        for (std::size_t later = next + 1; event.kind == EventKind::RoundSettled && later < turned.size(); ++later) {
            turnDown(table, turned[later]);
        }
        events.push_back({{.kind = EventKind::HandTurned, .hand = turned[next]}, table});
    }
    events.insert(event.kind == EventKind::RoundSettled ? events.end() : events.begin(), seen);
    return events;
}

} // namespace holecard
