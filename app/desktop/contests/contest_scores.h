#pragma once

#include "contests/daily_shoe.h"
#include "contests/tour.h"

#include <QDate>

class QWidget;

namespace holecard {

class ScoreSheet;

// The sheets that end each kind of contest. None is open yet, and none has a next step.

ScoreSheet* makeDailyScore(QDate date, const DailyResult& result, bool isFirstTry, QWidget* opener);
ScoreSheet* makeTourScore(const TourStop& stop, const TourResult& result, const Contest& contest, QWidget* opener);
ScoreSheet* makeTournamentScore(const Contest& tournament, QWidget* opener);

} // namespace holecard
