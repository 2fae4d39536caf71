#include "course/course_words.h"
#include "course/lesson.h"

#include "common/round_words.h"

namespace holecard {
namespace {

Lesson tableLesson() {
    return {
        .key = "choosing-a-table",
        .title = Course::tr("Choosing a Table"),
        .summary = Course::tr("And what an evening costs"),
        .emblem = "Qd Js",
        .steps = {
            {.deal = "Qd 7s 9c Th",
             .words = Course::tr("Before you sit down, read the sign with the smallest and largest bet. Choose a table "
                                 "whose smallest you can easily afford."),
             .light = Light::Sign},
            {.words = Course::tr(
                 "Then read the felt. Look for a blackjack that pays 3 to 2, and a dealer who stands on all 17s."),
             .light = Light::Lettering},
            {.words =
                 Course::tr("With basic strategy, this table keeps about 0.4% of all that you bet. Finish the hand."),
             .play = Action::Stand},
            {.deal = "Jc 7h Ks Td",
             .table = PresetId::SingleDeck,
             .words = Course::tr("This table has only one deck, which helps you a little, but read its felt. Which of "
                                 "the two is better for you?"),
             .light = Light::Lettering,
             .answers = {Course::tr("This one"), Course::tr("The last one")},
             .rightAnswer = 1,
             .clue = Course::tr("A blackjack pays only 6 to 5 here, which costs you far more than one deck saves.")},
            {.words = Course::tr("Right: this table keeps about 1.5%, which is four times as much. Finish the hand."),
             .play = Action::Stand},
            {.deal = "Ks 6h Qd Tc",
             .words = Course::tr("In an evening you bet 10 on each of 200 hands, at the table that keeps 0.4%. What "
                                 "does that cost on average?"),
             .answers = {"8", "80", "200"},
             .rightAnswer = 0,
             .clue = Course::tr("You bet 2,000 in all, and 1% of that is 20.")},
            {.words = Course::tr("Right, but luck moves far more chips than that. One evening in three ends more than "
                                 "160 up or down.")},
            {.words = Course::tr("No pattern of bets can beat the house's edge. Decide what you can lose before you "
                                 "sit down, and stop there at the latest.")},
        }};
}

Lesson mannersLesson() {
    return {.key = "manners",
            .title = Course::tr("At a Real Table"),
            .summary = Course::tr("Buying in, and hand signals"),
            .emblem = "Kc Qh",
            .steps = {
                {.deal = "7c 9d 5h Ts 7d",
                 .words = Course::tr("To buy chips, wait for the round to end and lay your money on the felt, outside "
                                     "the circle. The dealer is not allowed to take it from your hand."),
                 .picture = "buy-in"},
                {.words = Course::tr(
                     "Once the first card is out, leave your bet alone. Never touch cards that are dealt face up."),
                 .light = Light::Bet},
                {.words = Course::tr(
                     "The cameras cannot hear you, so each play has a signal. To hit, tap the felt behind your cards."),
                 .light = Light::Button,
                 .picture = "hit",
                 .play = Action::Hit},
                {.words = Course::tr("To stand, wave a flat hand over your cards."),
                 .picture = "stand",
                 .play = Action::Stand},
                {.deal = "6s 5d 5c Th 9h 9s",
                 .words = Course::tr(
                     "To double, put a second bet beside the first, never on top of it, and hold out one finger."),
                 .picture = "double",
                 .play = Action::Double},
                {.deal = "Ah 6c As Td 9c Qs 7h",
                 .words = Course::tr("To split, put down a second bet in the same way, and spread two fingers."),
                 .picture = "split",
                 .play = Action::Split},
                {.deal = "Th Qc 6d 8s",
                 .table = PresetId::AtlanticCity,
                 .words = Course::tr("To surrender, say so, and draw a line on the felt behind your bet."),
                 .picture = "surrender",
                 .play = Action::Surrender},
                {.deal = "7s 4d 3c Th",
                 .words = Course::tr("Which play is this?"),
                 .picture = "double",
                 .answers = {nameOf(Action::Hit), nameOf(Action::Double), nameOf(Action::Split)},
                 .rightAnswer = 1,
                 .clue = Course::tr("There is a second bet, and one finger.")},
                {.words = Course::tr("Most casinos let you bring a strategy card. How others play does not change your "
                                     "odds, so leave them to it.")},
            }};
}

} // namespace

QList<Lesson> lessonsOnTheCasino() {
    return {tableLesson(), mannersLesson()};
}

} // namespace holecard
