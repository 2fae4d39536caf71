#include "progress/badges.h"

#include "contests/daily_shoe.h"
#include "formats/card_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace holecard {
namespace {

struct Badges {
    Q_DECLARE_TR_FUNCTIONS(Badges)
};

} // namespace

QList<Badge> badgesFor(const Achievements& done) {
    QList<Badge> badges;
    const auto skill = [&](const QString& face, const QString& name, const QString& how, bool earned) {
        badges << Badge{.face = face, .name = name, .howToEarn = how, .isEarned = earned, .isForSkill = true};
    };
    const auto rare = [&](const QString& face, const QString& name, const QString& how, RareHand hand) {
        badges << Badge{.face = face, .name = name, .howToEarn = how, .isEarned = done.play.rareHands.contains(hand)};
    };
    skill("1", Badges::tr("First Steps"), Badges::tr("Finish a lesson."), done.course.lessonsDone() > 0);
    skill(QString::number(passMark), Badges::tr("Graduate"), Badges::tr("Pass the course's test."),
          done.course.bestScore >= passMark);
    const qsizetype hands = finalTest().steps.size();
    skill(QString::number(hands), Badges::tr("Top of the Class"), Badges::tr("Play all 30 hands of the test right."),
          done.course.bestScore >= hands);
    skill("16", Badges::tr("Hard Head"), Badges::tr("Make no mistake in a set of Hard Hands."),
          done.hasPerfectSet(Drill::Hard));
    skill("A7", Badges::tr("Soft Touch"), Badges::tr("Make no mistake in a set of Soft Hands."),
          done.hasPerfectSet(Drill::Soft));
    skill("88", Badges::tr("Matchmaker"), Badges::tr("Make no mistake in a set of Pairs."),
          done.hasPerfectSet(Drill::Pairs));
    skill("50", Badges::tr("By the Book"), Badges::tr("Make 50 right decisions in a row at the table."),
          done.play.longestRun >= 50);
    skill("+1", Badges::tr("Quick Count"), Badges::tr("Count down a deck correctly in under 30 seconds."),
          done.quickestCountdown().value_or(30) < 30);
    skill("20", Badges::tr("Perfect Day"), Badges::tr("Play a Daily Shoe without a mistake."),
          done.bestDaily() == dailyRounds);
    skill("★", Badges::tr("Winner"), Badges::tr("Win a tournament of the Tour."),
          std::ranges::any_of(done.stars, &Stars::won));
    skill("★★★", Badges::tr("Clean Sweep"), Badges::tr("Earn all three stars at one stop of the Tour."),
          std::ranges::count(done.stars, 3, &Stars::count) > 0);
    skill("10★", Badges::tr("Grand Tour"), Badges::tr("Win at ten stops of the Tour."),
          std::ranges::count(done.stars, true, &Stars::won) >= 10);

    const auto rareCards = [&](const char* cards, const QString& name, const QString& how, RareHand hand) {
        rare({}, name, how, hand);
        for (const CardRequest& card : parseCards(cards)) {
            badges.last().cards.push_back({.rank = card.rank, .suit = card.suit.value_or(Suit::Spades)});
        }
    };
    rareCards("Ad Qc", Badges::tr("Natural"), Badges::tr("Be dealt a blackjack."), RareHand::Blackjack);
    rareCards("Ah Kh", Badges::tr("Well Suited"), Badges::tr("Be dealt a blackjack in one suit."),
              RareHand::SuitedBlackjack);
    rareCards("As Js", Badges::tr("The Black Jack"), Badges::tr("Be dealt the ace and the jack of spades."),
              RareHand::BlackJackOfSpades);
    rare("21×2", Badges::tr("Encore"), Badges::tr("Be dealt a blackjack in two rounds running."),
         RareHand::TwoBlackjacksRunning);
    rare("21:21", Badges::tr("Standoff"), Badges::tr("Have a blackjack against the dealer's."),
         RareHand::BlackjackAgainstBlackjack);
    rareCards("7s 7h 7c", Badges::tr("Three Sevens"), Badges::tr("Make 21 with three 7s."), RareHand::ThreeSevens);
    rareCards("6d 7c 8h", Badges::tr("Staircase"), Badges::tr("Make 21 with a 6, a 7 and an 8."),
              RareHand::SixSevenEight);
    rare("5", Badges::tr("The Long Way"), Badges::tr("Make 21 with five cards or more."), RareHand::FiveCardTwentyOne);
    rare("6", Badges::tr("Handful"), Badges::tr("Hold six cards without a bust."), RareHand::SixCards);
    rare("×4", Badges::tr("Quartet"), Badges::tr("Split to four hands."), RareHand::FourHands);
    rareCards("Ac Ah", Badges::tr("Twins"), Badges::tr("Split aces, and draw a 10 to each."), RareHand::TwoAcesTwoTens);
    rare("22+", Badges::tr("Slow Collapse"), Badges::tr("See the dealer bust with six cards or more."),
         RareHand::DealerBustsWithSix);
    return badges;
}

} // namespace holecard
