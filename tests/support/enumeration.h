#pragma once

#include "game/round.h"
#include "odds/analysis.h"

#include <functional>
#include <optional>
#include <vector>

namespace holecard::test {

/// Plays the real `Round` through every order of the cards. It shares no reasoning with the analysis: the hole card is
/// dealt when the game deals it, and a decision is one for all the rounds that look alike.
class Enumeration {
public:
    /// Gives the action for a later decision, or none for whichever is worth most.
    using Policy = std::function<std::optional<Action>(const TableView&)>;

    /// Deals the hand and the up card, and leaves out the rounds that a peek ends. Insurance must be off. A
    /// surrender before the peek is declined, unless that question is what is wanted.
    explicit Enumeration(const Situation& situation, bool beforeThePeek = false);

    [[nodiscard]] bool hasDecision() const { return !m_start.empty(); }
    [[nodiscard]] std::vector<Action> legal() const { return m_start.front().round.legalActions(); }
    [[nodiscard]] double valueOf(Action action, const Policy& policy = {}) const;

private:
    struct World {
        Round round;
        Unseen shoe;
        double chance = 1;
    };
    using Step = std::function<void(Round&, const Round::Dealing&)>;

    /// Every way that the step can go, after the cards given.
    void branch(const World& world, const Step& step, std::vector<Card> cards, std::vector<World>& results) const;
    [[nodiscard]] double gainOf(const std::vector<World>& alike, Action action, const Policy& policy) const;
    [[nodiscard]] TableView viewOf(const World& world) const;

    Rules m_rules;
    std::vector<World> m_start;
};

} // namespace holecard::test
