#pragma once

#include "odds/unseen.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace holecard {

inline constexpr int likelyPlayerDraws = 3;
inline constexpr int likelyDealerDraws = 4;

/// Ways of drawing to a hand, as a state machine that takes one lookup for each card. A hand that has stopped ignores
/// further cards, so they can be fed to it without asking.
class DrawTable {
public:
    /// Where its row begins.
    using State = std::uint32_t;

    struct Stop {
        std::uint32_t ending = 0;
        std::uint32_t cardsDrawn = 0;
        bool waitsForDealer = false;
        /// A trio has an ending for each of mixed suits, one suit and spades.
        bool isTrio = false;

        friend auto operator<=>(const Stop&, const Stop&) = default;
    };

    State addDrawing() {
        m_cells.resize(m_cells.size() + rowLength);
        return static_cast<State>(m_cells.size() - rowLength);
    }

    State addStopped(const Stop& stop) {
        const State state = addDrawing();
        std::fill_n(m_cells.begin() + state, kindCount, state);
        m_cells[state + Stopped] = 1;
        m_cells[state + Ending] = stop.ending;
        m_cells[state + Drawn] = stop.cardsDrawn;
        m_cells[state + Waits] = stop.waitsForDealer ? 1 : 0;
        m_cells[state + IsTrio] = stop.isTrio ? 1 : 0;
        return state;
    }

    [[nodiscard]] std::size_t rows() const { return m_cells.size() / rowLength; }
    [[nodiscard]] static constexpr std::size_t rowOf(std::size_t state) { return state / rowLength; }
    [[nodiscard]] static constexpr State stateIn(std::size_t row) { return static_cast<State>(row * rowLength); }

    void link(State state, CardKind card, State next) { m_cells.at(state + card) = next; }

    [[nodiscard]] State after(std::size_t state, CardKind card) const { return m_cells[state + card]; }
    [[nodiscard]] bool hasStopped(std::size_t state) const { return m_cells[state + Stopped] != 0; }
    /// A branch on a random card is often mispredicted, and that is where a plain loop spends its time. So a hand is
    /// fed as many cards as it is likely to take, whether it wants them or not, and only the rare long one loops.
    template <int likelyDraws>
    [[nodiscard]] std::size_t drawOut(std::size_t state, const std::uint8_t* card) const {
        for (int draw = 0; draw < likelyDraws; ++draw) {
            state = after(state, *card++);
        }
        while (!hasStopped(state)) [[unlikely]] {
            state = after(state, *card++);
        }
        return state;
    }

    /// These are for a hand that has stopped.
    [[nodiscard]] std::uint32_t endingAt(std::size_t state) const { return m_cells[state + Ending]; }
    [[nodiscard]] std::size_t cardsDrawnAt(std::size_t state) const { return m_cells[state + Drawn]; }
    [[nodiscard]] std::size_t waitsAt(std::size_t state) const { return m_cells[state + Waits]; }
    [[nodiscard]] bool isTrioAt(std::size_t state) const { return m_cells[state + IsTrio] != 0; }

private:
    /// What a row holds after its state for each card.
    enum Cell : std::uint8_t { Stopped = kindCount, Ending, Drawn, Waits, IsTrio };
    static constexpr std::size_t rowLength = 16;

    std::vector<State> m_cells;
};

} // namespace holecard
