#include "common/table_words.h"
#include "course/course_words.h"
#include "course/lesson.h"

namespace holecard {
namespace {

Lesson spanishLesson() {
    constexpr PresetId table = PresetId::Spanish;
    return {
        .key = "spanish",
        .title = nameOf(table),
        .summary = Course::tr("No tens, and bonuses for 21"),
        .emblem = "6h 7h 8h",
        .steps = {
            {.deal = "Ks 6h 2d Qc 9h",
             .table = table,
             .words = Course::tr("A Spanish deck keeps its jacks, queens and kings, but has no tens. That costs you, "
                                 "and the other rules give most of it back."),
             .light = Light::Shoe},
            {.words = Course::tr(
                 "With fewer tens the dealer busts less often, so you hit more. Hit this 12, even against a 6."),
             .play = Action::Hit},
            {.words = Course::tr("Your 21 always wins, whatever the dealer holds."), .light = Light::Hand},
            {.deal = "6h 5c 7h Kd 8h",
             .table = table,
             .words = Course::tr(
                 "6-7-8 and 7-7-7 pay a bonus, and so does 21 with five cards or more. Hit, and go for the 8."),
             .play = Action::Hit},
            {.words = Course::tr("In one suit that pays 2 to 1. A doubled hand gets no bonus."), .light = Light::Hand},
            {.deal = "6s 9d 5c Kh 3d",
             .table = table,
             .words = Course::tr("Here you may double on any number of cards. Double this 11."),
             .play = Action::Double},
            {.words = Course::tr(
                 "That left you a poor 14 against a 9. Rescue it, which gives up the hand and saves half its chips."),
             .light = Light::Button,
             .play = Action::Surrender},
            {.words = Course::tr("This game has a chart of its own, with pages for longer hands and bonus hands. Open "
                                 "it at the Spanish table.")}}};
}

Lesson freeDoubleLesson() {
    constexpr PresetId table = PresetId::FreeDouble;
    return {
        .key = "free-double",
        .title = nameOf(table),
        .summary = Course::tr("Free bets, and the dealer's 22"),
        .emblem = "5s 6d",
        .steps = {
            {.deal = "5s 8d 4c Kh Qd",
             .table = table,
             .words = Course::tr(
                 "Here the house pays for a double on two cards of hard 9 to 11. It costs you nothing, so take it."),
             .light = Light::Button,
             .play = Action::Double},
            {.words = Course::tr("The gold token was paid as if it were your own chips. Had you lost, you would have "
                                 "lost only your bet."),
             .light = Light::Hand},
            {.deal = "As 6d Ah Kc 9s 8h 6c",
             .table = table,
             .words = Course::tr("A split is free too, for any pair but tens. Split these aces."),
             .play = Action::Split},
            {.words = Course::tr("Here is the catch. When the dealer busts with exactly 22, your hands only push."),
             .light = Light::Dealer},
            {.words = Course::tr("Take every free double, and every free split but that of two 5s. Even so, this table "
                                 "keeps about 1% of your bets.")}}};
}

Lesson swapLesson() {
    constexpr PresetId table = PresetId::Swap;
    return {.key = "swap",
            .title = nameOf(table),
            .summary = Course::tr("Two hands that can trade a card"),
            .emblem = "Ks Qs",
            .steps = {{.deal = "Ks 5h 7c 6d Qs Kd 9s",
                       .table = table,
                       .words = Course::tr(
                           "You play two hands, each for your bet. These are 16 and 15, which are both poor."),
                       .light = Light::Hand},
                      {.words = Course::tr("You may exchange their second cards. What would the hands be then?"),
                       .answers = {Course::tr("20 and 11"), Course::tr("15 and 16")},
                       .rightAnswer = 0,
                       .clue = Course::tr("The queen would join the king, and the 6 would join the 5.")},
                      {.words = Course::tr("Right, and both of those are good. Swap them."),
                       .light = Light::Button,
                       .play = Action::Swap},
                      {.words = Course::tr("Now play each hand by itself. The first is 20."), .play = Action::Stand},
                      {.words = Course::tr("The second is 11, against a 7."), .play = Action::Double},
                      {.words = Course::tr("The price is that a blackjack pays only 1 to 1, and a dealer's 22 pushes."),
                       .light = Light::Lettering},
                      {.words = Course::tr("For a close choice, the chart gives each hand a number. Add up the two "
                                           "hands each way, and take the higher sum.")}}};
}

Lesson doubleExposureLesson() {
    constexpr PresetId table = PresetId::DoubleExposure;
    return {
        .key = "double-exposure",
        .title = nameOf(table),
        .summary = Course::tr("Both the dealer's cards face up"),
        .emblem = "Qd 9c",
        .steps = {
            {.deal = "Ks Qd 8h 9c 2d",
             .table = table,
             .words = Course::tr("Here you see both of the dealer's cards. They make 19, and the dealer will stand."),
             .light = Light::Dealer},
            {.words = Course::tr("Your 18 would surely lose, so hit it."), .play = Action::Hit},
            {.words = Course::tr("20 beats 19. With 19 you would have hit again, because the dealer wins ties."),
             .play = Action::Stand},
            {.deal = "Kd Qs Jh 6c Qh 9s Kc",
             .table = table,
             .words =
                 Course::tr("A dealer with 16 must draw, and mostly busts. That is worth splitting even two tens."),
             .play = Action::Split},
            {.words = Course::tr("Stand on the first hand."), .play = Action::Stand},
            {.words = Course::tr("Stand on the second too."), .play = Action::Stand},
            {.words = Course::tr("You pay for seeing both cards: ties lose, and a blackjack pays only 1 to 1. The "
                                 "chart here goes by the dealer's total."),
             .light = Light::Lettering}}};
}

Lesson londonLesson() {
    constexpr PresetId table = PresetId::London;
    return {
        .key = "london",
        .title = nameOf(table),
        .summary = Course::tr("No hole card, and side bets"),
        .emblem = "Qh Qd",
        .steps = {
            {.deal = "6s Kd 5c 9h Ac",
             .table = table,
             .words = Course::tr("In Britain the dealer takes a second card only after you have played. So nobody "
                                 "knows yet whether this is a blackjack."),
             .light = Light::Dealer},
            {.words =
                 Course::tr("A blackjack would take a doubled bet too. So against a 10 or an ace, only hit your 11."),
             .play = Action::Hit},
            {.words = Course::tr("Now you have 20."), .play = Action::Stand},
            {.deal = "Qh 7c Qd Ks",
             .table = table,
             .sideBet = SideBet::Pairs,
             .words = Course::tr("The small circles are side bets, which win or lose by themselves. This time 5 was "
                                 "put on a pair, and two red queens pay 12 to 1."),
             .light = Light::Bet},
            {.words = Course::tr("The hand is played as usual."), .play = Action::Stand},
            {.words = Course::tr("The game here keeps about 0.5% of your bets. How much does the bet on a pair keep?"),
             .answers = {Course::tr("Less than that"), Course::tr("About as much"), Course::tr("Ten times as much")},
             .rightAnswer = 2,
             .clue = Course::tr("It loses twelve times in thirteen, and its wins fall well short of that.")},
            {.words = Course::tr("Right: it keeps about 6%. Side Bets, under the table, shows what each one costs.")}}};
}

} // namespace

QList<Lesson> lessonsOnOtherGames() {
    return {spanishLesson(), freeDoubleLesson(), swapLesson(), doubleExposureLesson(), londonLesson()};
}

} // namespace holecard
