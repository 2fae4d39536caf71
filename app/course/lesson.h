#pragma once

#include "drills/drill_progress.h"
#include "game/action.h"
#include "game/presets.h"

#include <QList>
#include <QStringList>

#include <cstdint>
#include <optional>

namespace holecard {

/// What is lit up while a step is read. `Button` rings the one that is to be pressed.
enum class Light : std::uint8_t { Nothing, Hand, Dealer, FaceUpCards, Bet, Lettering, Sign, Shoe, Tray, Button };

/// It waits for a play, or for an answer, or else only to be read.
struct LessonStep {
    /// The cards of a new round, in the order that they leave the shoe. With none, the last round stays.
    QString deal;
    /// Of that new round, as are the decks in its tray and a side bet.
    PresetId table = PresetId::VegasStrip;
    int decksPlayed = 0;
    std::optional<SideBet> sideBet;
    /// Two sentences at most.
    QString words;
    Light light = Light::Nothing;
    /// Its name in resources/signals.
    QString picture;
    std::optional<Action> play;
    QStringList answers;
    int rightAnswer = 0;
    /// Said after a wrong answer. After a wrong play, it stands in for the coach's rule.
    QString clue;
};

struct Lesson {
    /// Never translated, since progress is saved under it.
    QString key;
    QString title;
    QString summary;
    /// The cards of its picture.
    QString emblem;
    bool onlyHitAndStand = false;
    /// A wrong play is counted, and is not dealt again.
    bool isTest = false;
    /// Offered at its end.
    std::optional<Drill> drill;
    QList<LessonStep> steps;
};

/// In the language in use, and ending with the test.
QList<Lesson> course();
/// What is different about each. They are no part of the course.
QList<Lesson> lessonsOnOtherGames();
inline QList<Lesson> allLessons() {
    return course() + lessonsOnOtherGames();
}

// Its parts.
QList<Lesson> lessonsOnTheGame();
QList<Lesson> lessonsOnStrategy();
QList<Lesson> lessonsOnTheCasino();
QList<Lesson> lessonsOnCounting();
Lesson finalTest();

inline constexpr int passMark = 24;

} // namespace holecard
