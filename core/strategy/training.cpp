#include "strategy/training.h"

#include "strategy/count_model.h"

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

auto editOf(const IndexPlay& play) {
    return [play](const auto& own) { return own.play.cell == play.cell && own.play.action == play.action; };
}

Rules gameOf(Rules rules) {
    const Rules usual;
    rules.penetration = usual.penetration;
    rules.burnCards = usual.burnCards;
    rules.betting = usual.betting;
    rules.minBet = usual.minBet;
    rules.maxBet = usual.maxBet;
    rules.houseBank = usual.houseBank;
    rules.sideBets = usual.sideBets;
    rules.maxSideBet = usual.maxSideBet;
    return rules;
}

auto typedFor(const IndexPlay& play, const Rules& rules) {
    return [isOfPlay = editOf(play), game = gameOf(rules)](const TypedIndex& typed) {
        return isOfPlay(typed) && typed.game == game;
    };
}

PlanKey keyOfPlan(const CountingMethod& method, const Rules& rules) {
    return method.hasTrueCount()
               ? PlanKey{.tags = method.tags}
               : PlanKey{.tags = method.tags, .decks = rules.decks.value_or(0), .start = method.start};
}

BetRamp usualRamp(const Rules& rules, const CountingMethod& method) {
    const CountModel model(rules, method);
    BetRamp ramp;

    for (const auto& [hiLoCount, bet] : {std::pair{2, 2}, {3, 4}, {4, 8}, {5, 12}}) {
        ramp.steps[model.firstCountAt(hiLoCount * model.unit())] = bet;
    }
    return ramp;
}

} // namespace

std::vector<OwnPlay> SystemPlan::appliedTo(const std::vector<IndexPlay>& derived, const Rules& rules) const {
    std::vector<OwnPlay> plays;
    for (const IndexPlay& play : derived) {
        const auto own = std::ranges::find_if(edits, editOf(play));
        OwnPlay applied{.play = play, .kept = std::ssize(plays) < playsKept, .hasOwnIndex = false};
        if (own != edits.end()) {
            applied = {.play = own->hasOwnIndex ? own->play : play, .kept = own->kept, .hasOwnIndex = own->hasOwnIndex};
        }
        if (const auto number = std::ranges::find_if(typed, typedFor(play, rules)); number != typed.end()) {
            applied = {.play = number->play, .kept = applied.kept, .hasOwnIndex = true};
        }
        plays.push_back(applied);
    }
    return plays;
}

std::vector<IndexPlay> SystemPlan::keptOf(const std::vector<IndexPlay>& derived, const Rules& rules) const {
    std::vector<IndexPlay> plays;
    for (const OwnPlay& own : appliedTo(derived, rules)) {
        if (own.kept) {
            plays.push_back(own.play);
        }
    }
    return plays;
}

void SystemPlan::keep(const IndexPlay& play, bool kept) {
    if (const auto own = std::ranges::find_if(edits, editOf(play)); own != edits.end()) {
        own->kept = kept;
    } else {
        edits.push_back({.play = play, .kept = kept, .hasOwnIndex = false});
    }
}

void SystemPlan::type(const IndexPlay& play, const Rules& rules) {
    std::erase_if(typed, typedFor(play, rules));
    typed.push_back({.game = gameOf(rules), .play = play});
}

void SystemPlan::dropChanges(const Rules& rules) {
    edits.clear();
    std::erase_if(typed, [game = gameOf(rules)](const TypedIndex& each) { return each.game == game; });
}

SystemPlan& Training::planToChange(const Rules& rules) {
    return plans[keyOfPlan(method, rules)];
}

SystemPlan Training::planAt(const Rules& rules) const {
    const auto found = plans.find(keyOfPlan(method, rules));
    return found == plans.end() ? SystemPlan() : found->second;
}

BetRamp Training::rampAt(const Rules& rules) const {
    const std::optional<BetRamp> own = planAt(rules).ramp;
    return own ? *own : usualRamp(rules, method);
}

BetRamp Training::inChips(BetRamp units, const Rules& rules) const {
    const auto convert = [&](int& bet) {
        const std::int64_t chips = std::int64_t{bet} * unit.value_or(rules.minBet);
        bet = bet == 0 ? 0 : static_cast<int>(std::clamp<std::int64_t>(chips, rules.minBet, rules.maxBet));
    };
    convert(units.base);
    for (auto& [count, bet] : units.steps) {
        convert(bet);
    }
    return units;
}

Training Training::inForceAt(const Rules& rules) const {
    SystemPlan plan = planAt(rules);
    std::erase_if(plan.typed, [game = gameOf(rules)](const TypedIndex& each) { return each.game != game; });
    plan.ramp = rampAt(rules);
    return {.method = method, .plans = {{keyOfPlan(method, rules), plan}}, .unit = unit};
}

} // namespace holecard
