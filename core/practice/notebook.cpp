#include "practice/notebook.h"

#include "practice/pitch.h"
#include <algorithm>

namespace holecard {

std::optional<WrongCount> faultIn(const CountAnswer& answer, const CountingMethod& method, const Stock& stock,
                                  const ShoeView& shoe) {
    const CountReading right = Counter(method, stock).read(shoe);
    const int byEye = Counter(method.byEye(), stock).read(shoe).forPlays;
    if (2 * answer.running != right.running) {
        return WrongCount{.given = answer.running, .right = right.running / 2.0};
    }
    if (answer.trueCount && *answer.trueCount != right.forPlays && *answer.trueCount != byEye) {
        return WrongCount{
            .part = WrongCount::Part::True, .given = *answer.trueCount, .right = static_cast<double>(right.forPlays)};
    }
    if (answer.acesSeen && *answer.acesSeen != right.acesSeen) {
        return WrongCount{
            .part = WrongCount::Part::Aces, .given = *answer.acesSeen, .right = static_cast<double>(right.acesSeen)};
    }
    return std::nullopt;
}

void Notebook::hear(const Event& event) {
    m_now = event.view;
    if (event.kind == EventKind::RoundStarted) {
        beginRound(event.view);
    } else if (event.kind == EventKind::Shuffled || event.kind == EventKind::SeatingChanged) {
        m_countStartsAnew = true;
    } else if (!m_isInRound) {
        return;
    } else if (event.kind == EventKind::HoleCardDealt) {
        m_placeOfHoleCard = m_round.cards.size();
        m_round.cards.emplace_back();
    } else if (event.kind == EventKind::HoleCardTurned) {
        m_round.cards.at(m_placeOfHoleCard) = event.card.value_or(Card());
    } else if (event.card) {
        m_round.cards.push_back(*event.card);
    } else if (event.kind == EventKind::RoundSettled) {
        endRound(event.view);
    }
}

void Notebook::notePlay(Note::Play play) {
    if (m_isInRound && m_now.turn && isOwn(m_now, m_now.turn->seat) && m_now.allows(play.action)) {
        m_ofThisRound.push_back({.table = m_isPitch ? asSeenInAPitchGame(m_now) : m_now, .deed = play});
    }
}

void Notebook::noteCount(const CountAnswer& answer) {
    if (m_roundsSettled > 0) {
        m_finished.push_back({.round = m_roundsSettled, .table = m_settled, .deed = answer, .stretch = m_counted});
        // They are told the right count.
        m_countStartsAnew = true;
    }
}

void Notebook::noteCall(Note::Call call) {
    m_finished.push_back({.round = m_roundsSettled, .table = m_settled, .deed = call, .stretch = m_round});
}

void Notebook::beginRound(const TableView& table) {
    m_round = {.unseen = table.shoe.unseenCards, .rounds = 1};
    Note::Bet bet;
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
        const bool plays = !table.seats[seat].hands.empty();
        if (plays || isOwn(table, seat)) {
            m_round.seats.push_back({.spot = table.seats[seat].spot,
                                     .isOwn = isOwn(table, seat),
                                     .bet = plays ? table.lastBets.at(seat) : Money()});
        }
        if (plays && isOwn(table, seat)) {
            bet.placed.push_back(static_cast<int>(table.lastBets.at(seat).wholeChips()));
        }
    }
    m_isInRound = std::ranges::any_of(m_round.seats, &Stretch::Seat::isOwn);
    m_ofThisRound = {{.table = table, .deed = bet}};
}

void Notebook::endRound(const TableView& table) {
    m_isInRound = false;
    m_settled = table;
    ++m_roundsSettled;
    for (Note& note : std::exchange(m_ofThisRound, {})) {
        note.round = m_roundsSettled;
        note.stretch = m_round;
        m_finished.push_back(std::move(note));
    }
    if (std::exchange(m_countStartsAnew, false)) {
        m_counted = m_round;
    } else {
        m_counted.cards.insert(m_counted.cards.end(), m_round.cards.begin(), m_round.cards.end());
        ++m_counted.rounds;
    }
}

} // namespace holecard
