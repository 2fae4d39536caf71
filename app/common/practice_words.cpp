#include "common/practice_words.h"

#include "common/chart_words.h"
#include "common/counting_words.h"
#include "common/odds_words.h"
#include "common/round_words.h"
#include "common/table_words.h"
#include <QCoreApplication>
#include <QLocale>
#include <cmath>

namespace holecard {
namespace {

struct PracticeWords {
    Q_DECLARE_TR_FUNCTIONS(PracticeWords)
};

QString inPlaceOf(const QString& subject, const QString& given, const QString& right) {
    return PracticeWords::tr("%1: %2 instead of %3", "what was asked, the player's answer and the right one")
        .arg(subject, given, right);
}

QString faultText(const WrongPlay& play) {
    const QString hand = play.cell ? nameOf(*play.cell) : nameOf(Skill::Insurance);
    return play.wasLate ? PracticeWords::tr("%1: too slow to choose %2").arg(hand, nameIn(play.cell, play.advised))
                        : inPlaceOf(hand, nameIn(play.cell, play.chosen), nameIn(play.cell, play.advised));
}

QString faultText(const WrongBet& bet) {
    return inPlaceOf(PracticeWords::tr("Bet", "a noun"), betsText(bet.placed), betsText(bet.wanted));
}

QString faultText(const WrongCount& count) {
    const auto text = [&](double number) {
        return count.part == WrongCount::Part::Aces ? amountText(number, 0)
                                                    : signedAmountText(number, number == std::round(number) ? 0 : 1);
    };
    const QStringList parts{PracticeWords::tr("Running count"), PracticeWords::tr("True count"),
                            PracticeWords::tr("Aces seen")};
    return inPlaceOf(parts.at(static_cast<int>(count.part)), text(count.given), text(count.right));
}

QString faultText(const WrongCall& call) {
    return call.shortBy.isPositive()
               ? PracticeWords::tr("You missed an underpayment of %1").arg(chipsText(call.shortBy))
               : PracticeWords::tr("You disputed a result that was right");
}

} // namespace

QString nameOf(Skill skill) {
    switch (skill) {
    case Skill::Play: return PracticeWords::tr("Basic plays");
    case Skill::Index: return PracticeWords::tr("Index plays");
    case Skill::Insurance: return PracticeWords::tr("Insurance");
    case Skill::Bet: return PracticeWords::tr("Bets");
    case Skill::Count: return PracticeWords::tr("Counts");
    case Skill::Dealer: break;
    }
    return PracticeWords::tr("Dealer's errors");
}

QString describe(const PracticeError& error) {
    return std::visit([](const auto& fault) { return faultText(fault); }, error.what);
}

QString countsText(const PracticeError& error, const CountingMethod& method) {
    const QString running = runningCountText(error.running);
    if (error.skill == Skill::Bet && method.weightOfAnAce() != 0) {
        return PracticeWords::tr("%1 / %2 with aces", "the running count, and the count for bets")
            .arg(running, countText(error.count));
    }
    return method.hasTrueCount() ? running + " / " + countText(error.count) : running;
}

QString titleOf(const PracticeReport& report) {
    return QStringList{QLocale().toString(report.began.toLocalTime(), QLocale::ShortFormat), tableName(report.rules),
                       nameOf(report.plan.method.tags)}
        .join(captionSeparator);
}

QString verdictOn(const PracticeMarks& marks, double perfectGain) {
    if (marks.errors.empty()) {
        return PracticeWords::tr("You made no errors. At that rate you average %1 chips an hour.")
            .arg(signedAmountText(perfectGain));
    }
    return PracticeWords::tr("Your errors cost %1 chips an hour. Without them, you would average %2.")
        .arg(amountText(marks.costInAnHour()), signedAmountText(perfectGain));
}

} // namespace holecard
