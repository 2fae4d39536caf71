#pragma once

#include "game/action.h"
#include "game/money.h"
#include "strategy/training.h"
#include <QDateTime>
#include <array>
#include <variant>
#include <vector>

namespace holecard {

/// Some rounds of one shoe, with all that it takes to deal them again.
struct Stretch {
    struct Seat {
        int spot = 0;
        bool isOwn = false;
        /// In the first of the rounds.
        Money bet;

        friend bool operator==(const Seat&, const Seat&) = default;
    };

    /// Before the first card.
    CardCounts unseen;
    std::vector<Card> cards;
    int rounds = 0;
    std::vector<Seat> seats;

    friend bool operator==(const Stretch&, const Stretch&) = default;
};

enum class Skill : std::uint8_t { Play, Index, Insurance, Bet, Count, Dealer };

inline constexpr std::array allSkills{Skill::Play, Skill::Index, Skill::Insurance,
                                      Skill::Bet,  Skill::Count, Skill::Dealer};

struct WrongPlay {
    /// None for insurance.
    std::optional<ChartCell> cell;
    Action chosen = Action::Stand;
    Action advised = Action::Stand;
    /// The time ran out, and the dealer chose.
    bool wasLate = false;

    friend bool operator==(const WrongPlay&, const WrongPlay&) = default;
};

/// In chips, for each hand that is played.
struct WrongBet {
    std::vector<int> placed;
    std::vector<int> wanted;

    friend bool operator==(const WrongBet&, const WrongBet&) = default;
};

struct WrongCount {
    enum class Part : std::uint8_t { Running, True, Aces };

    /// The first that was wrong.
    Part part = Part::Running;
    double given = 0;
    double right = 0;

    friend bool operator==(const WrongCount&, const WrongCount&) = default;
};

/// A slip of the dealer's that was let pass or, with nothing short, a right result that was disputed.
struct WrongCall {
    Money shortBy;

    friend bool operator==(const WrongCall&, const WrongCall&) = default;
};

struct PracticeError {
    Skill skill = Skill::Play;
    /// From 1.
    int round = 0;
    /// At that moment: in halves, and the one that the plan went by.
    int running = 0;
    int count = 0;
    std::variant<WrongPlay, WrongBet, WrongCount, WrongCall> what;
    /// In chips, on average, and never below 0.
    double cost = 0;
    Stretch stretch;

    friend bool operator==(const PracticeError&, const PracticeError&) = default;
};

/// How some rounds went.
struct PracticeMarks {
    int rounds = 0;
    /// How often each skill was called for.
    std::array<int, allSkills.size()> faced{};
    std::vector<PracticeError> errors;

    /// All but the number of rounds.
    void add(const PracticeMarks& later);
    [[nodiscard]] int facedOf(Skill skill) const { return faced.at(static_cast<std::size_t>(skill)); }
    [[nodiscard]] int missedOf(Skill skill) const;
    /// Of one skill, or of all.
    [[nodiscard]] double costInAnHour(std::optional<Skill> skill = std::nullopt) const;
    /// The share of all that was faced that was right.
    [[nodiscard]] double accuracy() const;

    friend bool operator==(const PracticeMarks&, const PracticeMarks&) = default;
};

/// Whatever the pace was, so that practices can be compared.
inline constexpr int roundsInAnHourOfPractice = 100;

struct PracticeReport {
    QDateTime began;
    Rules rules;
    /// `Training::inForceAt` those rules.
    Training plan;
    /// With one for the player.
    int seats = 1;
    bool isPitch = false;
    PracticeMarks marks;

    friend bool operator==(const PracticeReport&, const PracticeReport&) = default;
};

/// What the plan earns in an hour if it is followed without an error. It is simulated, which takes a moment.
double perfectGainInAnHour(const PracticeReport& report);

} // namespace holecard
