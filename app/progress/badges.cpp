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

Badge withCards(const char* cards) {
    Badge badge;
    for (const CardRequest& card : parseCards(cards)) {
        badge.cards.push_back({.rank = card.rank, .suit = card.suit.value_or(Suit::Spades)});
    }
    return badge;
}

Badge withPicture(const QString& tile) {
    return {.picture = "tiles/" + tile};
}

} // namespace

QList<Badge> badgesFor(const Achievements& done) {
    QList<Badge> badges;
    const auto add = [&](Badge badge, const QString& name, const QString& how, bool earned) -> Badge& {
        badge.name = name;
        badge.howToEarn = how;
        badge.isEarned = earned;
        return badges.emplaceBack(badge);
    };
    const auto skill = [&](const Badge& face, const QString& name, const QString& how, bool earned) {
        add(face, name, how, earned).isForSkill = true;
    };
    const auto rare = [&](const Badge& face, const QString& name, const QString& how, RareHand hand) {
        add(face, name, how, done.play.rareHands.contains(hand));
    };
    skill(withPicture("learn"), Badges::tr("First Steps"), Badges::tr("Finish a lesson."),
          done.course.lessonsDone() > 0);
    skill(withPicture("player"), Badges::tr("Graduate"), Badges::tr("Pass the course's test."),
          done.course.bestScore >= passMark);
    const qsizetype hands = finalTest().steps.size();
    skill({.face = QString::number(hands)}, Badges::tr("Top of the Class"),
          Badges::tr("Play all 30 hands of the test right."), done.course.bestScore >= hands);
    skill(withCards("Ts 6h"), Badges::tr("Hard Head"), Badges::tr("Make no mistake in a set of Hard Hands."),
          done.hasPerfectSet(Drill::Hard));
    skill(withCards("Ad 7c"), Badges::tr("Soft Touch"), Badges::tr("Make no mistake in a set of Soft Hands."),
          done.hasPerfectSet(Drill::Soft));
    skill(withCards("8s 8h"), Badges::tr("Matchmaker"), Badges::tr("Make no mistake in a set of Pairs."),
          done.hasPerfectSet(Drill::Pairs));
    skill(withPicture("history"), Badges::tr("By the Book"),
          Badges::tr("Make 50 right decisions in a row at the table."), done.play.longestRun >= 50);
    skill(withPicture("train"), Badges::tr("Quick Count"),
          Badges::tr("Count down a deck correctly in under 30 seconds."), done.quickestCountdown().value_or(30) < 30);
    skill(withPicture("daily"), Badges::tr("Perfect Day"), Badges::tr("Play a Daily Shoe without a mistake."),
          done.bestDaily() == dailyRounds);
    skill(withPicture("tour"), Badges::tr("Winner"), Badges::tr("Win a tournament of the Tour."),
          std::ranges::any_of(done.stars, &Stars::won));
    skill({.face = "★★★"}, Badges::tr("Clean Sweep"), Badges::tr("Earn all three stars at one stop of the Tour."),
          std::ranges::count(done.stars, 3, &Stars::count) > 0);
    skill({.face = "10★"}, Badges::tr("Grand Tour"), Badges::tr("Win at ten stops of the Tour."),
          std::ranges::count(done.stars, true, &Stars::won) >= 10);

    rare(withCards("Ad Qc"), Badges::tr("Natural"), Badges::tr("Be dealt a blackjack."), RareHand::Blackjack);
    rare(withCards("Ah Kh"), Badges::tr("Well Suited"), Badges::tr("Be dealt a blackjack in one suit."),
         RareHand::SuitedBlackjack);
    rare(withCards("As Js"), Badges::tr("The Black Jack"), Badges::tr("Be dealt the ace and the jack of spades."),
         RareHand::BlackJackOfSpades);
    rare({.face = "21×2"}, Badges::tr("Encore"), Badges::tr("Be dealt a blackjack in two rounds running."),
         RareHand::TwoBlackjacksRunning);
    rare({.face = "21:21"}, Badges::tr("Standoff"), Badges::tr("Have a blackjack against the dealer's."),
         RareHand::BlackjackAgainstBlackjack);
    rare(withCards("7s 7h 7c"), Badges::tr("Three Sevens"), Badges::tr("Make 21 with three 7s."),
         RareHand::ThreeSevens);
    rare(withCards("6d 7c 8h"), Badges::tr("Staircase"), Badges::tr("Make 21 with a 6, a 7 and an 8."),
         RareHand::SixSevenEight);
    rare({.face = "5"}, Badges::tr("The Long Way"), Badges::tr("Make 21 with five cards or more."),
         RareHand::FiveCardTwentyOne);
    rare({.face = "6"}, Badges::tr("Handful"), Badges::tr("Hold six cards without a bust."), RareHand::SixCards);
    rare({.face = "×4"}, Badges::tr("Quartet"), Badges::tr("Split to four hands."), RareHand::FourHands);
    rare(withCards("Ac Ah"), Badges::tr("Twins"), Badges::tr("Split aces, and draw a 10 to each."),
         RareHand::TwoAcesTwoTens);
    rare({.face = "22+"}, Badges::tr("Slow Collapse"), Badges::tr("See the dealer bust with six cards or more."),
         RareHand::DealerBustsWithSix);
    return badges;
}

} // namespace holecard
