#pragma once

#include "contests/daily_shoe.h"
#include "contests/tour.h"

#include <QStringList>

namespace holecard {

/// "Copies the dealer".
QString nameOf(Habit habit);
/// A new event, with its opponents named in the language in use.
Contest eventAt(const TourStop& stop, const QString& person);
/// The rule that the stop is there to teach.
QString noveltyOf(const TourStop& stop);

/// "Round 7: Hard 16 against 7, and you chose Stand. …"
QStringList slipsInWords(const std::vector<Slip>& slips);

/// "Daily Shoe, 2027-01-05".
QString dailyTitle(QDate date);
/// The same for the window, with the month in words.
QString dailyHeading(QDate date);
/// A few lines to pass on, which give no card away and no result of a hand.
QString textToShare(QDate date, const DailyResult& result);

} // namespace holecard
