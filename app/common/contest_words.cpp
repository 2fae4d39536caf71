#include "common/contest_words.h"

#include "common/coach_words.h"
#include "common/computer_seats.h"

#include <QCoreApplication>
#include <QLocale>

namespace holecard {
namespace {

struct ContestWords {
    Q_DECLARE_TR_FUNCTIONS(ContestWords)
};

} // namespace

QString nameOf(Habit habit) {
    switch (habit) {
    case Habit::Steady: break;
    case Habit::CopiesTheDealer: return ContestWords::tr("Copies the dealer");
    case Habit::Bold: return ContestWords::tr("Bets big");
    case Habit::ChasesLosses: return ContestWords::tr("Chases losses");
    case Habit::Timid: return ContestWords::tr("Takes no risk");
    case Habit::WatchesTheStandings: return ContestWords::tr("Bets by the standings");
    case Habit::Shadows: return ContestWords::tr("Bets as the leader does");
    }
    return ContestWords::tr("Plays by the book");
}

Contest eventAt(const TourStop& stop, const QString& person) {
    ContestSetup setup = setupAt(stop, person);
    for (auto& [name, habit] : setup.entrants) {
        name = habit ? computersName(static_cast<int>(*habit)) : name;
    }
    return Contest(setup);
}

QString noveltyOf(const TourStop& stop) {
    switch (stop.room) {
    case PresetId::Simple: break;
    case PresetId::VegasStrip: return ContestWords::tr("You may double and split, and a blackjack pays 3 to 2.");
    case PresetId::SixDeck: return ContestWords::tr("The dealer hits a soft 17, so double 11 against an ace.");
    case PresetId::AtlanticCity: return ContestWords::tr("You may surrender, and lose only half the bet.");
    case PresetId::Downtown: return ContestWords::tr("With two decks, double 9 against a 2 as well.");
    case PresetId::European: return ContestWords::tr("No hole card: never double against 10 or ace.");
    case PresetId::SingleDeck: return ContestWords::tr("A blackjack pays 6 to 5, and no double follows a split.");
    case PresetId::AcesLow: return ContestWords::tr("An ace counts only 1, and you win the ties.");
    case PresetId::Endless: return ContestWords::tr("Five cards that do not bust win at once.");
    case PresetId::Party: return ContestWords::tr("There is no largest bet, so no lead is safe.");
    case PresetId::Spanish: return ContestWords::tr("There are no tens, but your 21 always wins.");
    case PresetId::FreeDouble: return ContestWords::tr("Take every free double. A dealer's 22 pushes.");
    case PresetId::Swap: return ContestWords::tr("You play two hands, and may swap their second cards.");
    case PresetId::DoubleExposure: return ContestWords::tr("You see both the dealer's cards, but lose the ties.");
    case PresetId::London: return ContestWords::tr("No hole card: a dealer blackjack takes doubles too.");
    }
    return ContestWords::tr("Only hit or stand. Whoever has the white button bets first.");
}

QStringList slipsInWords(const std::vector<Slip>& slips) {
    QStringList lines;
    for (const Slip& slip : slips) {
        lines << ContestWords::tr("Round %1: %2")
                     .arg(slip.round + 1)
                     .arg(missText(slip.advice, slip.chosen, Standard::Basic));
    }
    return lines;
}

QString dailyTitle(QDate date) {
    return ContestWords::tr("Daily Shoe, %1").arg(date.toString(Qt::ISODate));
}

QString dailyHeading(QDate date) {
    return ContestWords::tr("Daily Shoe, %1")
        .arg(QLocale().toString(date, ContestWords::tr("d MMM yyyy", "the pattern of a date, as Qt reads it")));
}

QString textToShare(QDate date, const DailyResult& result) {
    QString text = "Holecard: " + dailyTitle(date) + u'\n' +
                   ContestWords::tr("Rounds without a mistake: %1 of %2").arg(result.score()).arg(dailyRounds);
    for (int round = 0; round < result.roundsPlayed; ++round) {
        text += round % 10 == 0 ? "\n" : "";
        text += result.isClean(round) ? u'✅' : u'❌';
    }
    return text;
}

} // namespace holecard
