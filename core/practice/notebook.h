#pragma once

#include "game/event.h"
#include "practice/report.h"
#include <string>
#include <utility>

namespace holecard {

struct CountAnswer {
    double running = 0;
    /// These two may be left out.
    std::optional<double> trueCount;
    std::optional<double> acesSeen;
};

/// None if it is right. A true count may be exact, or as the eye would have it.
std::optional<WrongCount> faultIn(const CountAnswer& answer, const CountingMethod& method, const Stock& stock,
                                  const ShoeView& shoe);

/// One thing that the player did, with the table as they saw it.
struct Note {
    struct Bet {
        std::vector<int> placed;
    };
    struct Play {
        Action action = Action::Stand;
        bool wasLate = false;
    };
    /// For a round in which the dealer slipped, or was said to have.
    struct Call {
        Money shortBy;
        bool wasMade = false;
    };

    int round = 0;
    TableView table;
    std::variant<Bet, Play, CountAnswer, Call> deed;
    Stretch stretch;
};

/// Follows a game with betting, and notes what one person does in it. That is quick, and leaves the marking to another
/// thread.
class Notebook {
public:
    Notebook(std::string person, bool isPitch) : m_person(std::move(person)), m_isPitch(isPitch) {}

    /// Every event, with all its cards. A round that had begun before the first is left out.
    void hear(const Event& event);
    /// Before the table hears of it.
    void notePlay(Note::Play play);
    /// These two are about the round that was settled last.
    void noteCount(const CountAnswer& answer);
    void noteCall(Note::Call call);

    [[nodiscard]] int roundsSettled() const { return m_roundsSettled; }
    /// Those of settled rounds, since the last call.
    std::vector<Note> takeNotes() { return std::exchange(m_finished, {}); }

private:
    void beginRound(const TableView& table);
    void endRound(const TableView& table);
    [[nodiscard]] bool isOwn(const TableView& table, std::size_t seat) const {
        return table.playerAt(seat).name == m_person;
    }

    std::string m_person;
    bool m_isPitch;
    bool m_isInRound = false;
    int m_roundsSettled = 0;
    TableView m_now;
    TableView m_settled;
    Stretch m_round;
    std::size_t m_placeOfHoleCard = 0;
    /// From the last shuffle or question to the end of the round that was settled last.
    Stretch m_counted;
    bool m_countStartsAnew = true;
    std::vector<Note> m_ofThisRound;
    std::vector<Note> m_finished;
};

} // namespace holecard
