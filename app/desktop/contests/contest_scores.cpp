#include "desktop/contests/contest_scores.h"

#include "common/contest_words.h"
#include "common/ending_words.h"
#include "common/punctuation.h"
#include "common/round_words.h"
#include "desktop/coach/score_sheet.h"
#include "desktop/felt/podium.h"
#include "desktop/felt/results.h"
#include "desktop/look/scale.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/figure.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/pips.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QPainter>

namespace holecard {
namespace {

struct ContestScores {
    Q_DECLARE_TR_FUNCTIONS(ContestScores)
};

QPolygonF storyOf(std::size_t seat, const std::vector<Event>& events) {
    QPolygonF story{QPointF()};
    for (const Event& event : events) {
        if (event.kind == EventKind::RoundSettled) {
            story << QPointF(static_cast<qreal>(story.size()), event.view.players.at(seat).gain.inChips());
        }
    }
    return story;
}

QList<Miss> missesAmong(const std::vector<Slip>& slips) {
    const QStringList lines = slipsInWords(slips);
    QList<Miss> misses;
    for (const Slip& slip : slips) {
        misses << Miss::of(slip.advice, lines.at(misses.size()));
    }
    return misses;
}

/// The most chips wins a tournament, so its podium shows those.
std::vector<Contender> entrantsIn(const Contest& tournament) {
    std::vector<Contender> entrants = contendersAt(tournament.view().table);
    const std::vector<Event> events = tournament.allEvents();
    for (std::size_t seat = 0; seat < entrants.size(); ++seat) {
        entrants[seat].figure = chipsText(entrants[seat].balance);
        entrants[seat].story = storyOf(seat, events);
    }
    return placed(entrants);
}

struct StarLine {
    QString title;
    QString how;
    bool isEarned = false;
};

QWidget* makeStars(const QList<StarLine>& stars, QWidget* parent) {
    const auto paint = [stars](QPainter& painter, const QRectF& room) {
        painter.setRenderHint(QPainter::Antialiasing);
        QRectF line(room.topLeft(), QSizeF(room.width(), room.height() / static_cast<qreal>(stars.size())));
        for (const StarLine& star : stars) {
            paintStar(painter, {line.left() + px(27), line.center().y() + px(2)}, px(22), star.isEarned);
            const QRectF words(line.left() + px(56), line.center().y() - px(20), line.width() - px(58), px(22));
            painter.setPen(star.isEarned ? theme::paleGold : theme::quiet);
            theme::drawFitted(painter, words, star.title, fontFor(Type::Section), Qt::AlignLeft);
            painter.setPen(theme::quiet);
            theme::drawWrapped(painter, words.adjusted(0, px(22), -px(8), px(32)), star.how, fontFor(Type::Body));
            line.translate(0, line.height());
        }
    };
    auto* figure = new Canvas("stars-won", paint, parent);
    QStringList lines;
    for (const StarLine& star : stars) {
        lines << (star.isEarned ? ContestScores::tr("%1: earned, %2") : ContestScores::tr("%1: not earned, %2"))
                     .arg(star.title, star.how);
    }
    figure->setAccessibleName(ContestScores::tr("Stars"));
    figure->setTextForm(lines);
    setLeastSize(*figure, {0, 210});
    return figure;
}

} // namespace

ScoreSheet* makeDailyScore(QDate date, const DailyResult& result, bool isFirstTry, QWidget* opener) {
    const QString verdict = result.slips.empty()
                                ? ContestScores::tr("You made no mistakes. Winning or losing was down to luck.")
                                : ContestScores::tr("Only your decisions score. Winning or losing was mostly luck.");
    auto* sheet = new ScoreSheet(
        {.heading = dailyHeading(date),
         .verdict =
             sentences({verdict, isFirstTry ? QString() : ContestScores::tr("Your first try is the one that counts.")}),
         .cards = {{.title = ContestScores::tr("Score"),
                    .figure = ContestScores::tr("%1 of %2").arg(result.score()).arg(dailyRounds),
                    .meaning = ContestScores::tr("rounds without a mistake")},
                   {.title = ContestScores::tr("Your chips"),
                    .figure = signedChipsText(result.gain),
                    .meaning = ContestScores::tr("as you played")},
                   {.title = ContestScores::tr("The coach's chips"),
                    .figure = signedChipsText(result.coachsGain),
                    .meaning = ContestScores::tr("from the same cards")}},
         .misses = missesAmong(result.slips)},
        opener);
    std::vector<Pips::Mark> marks;
    marks.reserve(result.roundsPlayed);
    for (int round = 0; round < result.roundsPlayed; ++round) {
        marks.push_back(result.isClean(round) ? Pips::Mark::Right : Pips::Mark::Wrong);
    }
    auto* rounds = new Pips(22, sheet);
    rounds->setMarks(std::move(marks));
    sheet->addPicture(rounds);
    if (isFirstTry) {
        sheet->offerToCopy(textToShare(date, result));
    }
    return sheet;
}

ScoreSheet* makeTourScore(const TourStop& stop, const TourResult& result, const Contest& contest, QWidget* opener) {
    const TableView& table = contest.view().table;
    const bool isShared =
        std::ranges::count(table.players, table.players.at(stop.personsSeat()).gain, &PlayerView::gain) > 1;
    const QString victory = isShared ? ContestScores::tr("You Share First Place") : ContestScores::tr("You Won");
    const bool lasted = table.roundsSettled == stop.rounds;
    auto* sheet = new ScoreSheet(
        {.heading = result.stars.won ? victory
                                     : ContestScores::tr("Place %1 of %2").arg(result.place).arg(table.players.size()),
         .verdict = lasted ? ContestScores::tr("Your chips at the end: %1.")
                                 .arg(chipsText(chipsOf(table.players.at(stop.personsSeat()))))
                           : ContestScores::tr("You ran out of chips before the last round."),
         .misses = missesAmong(result.slips)},
        opener);
    const QList<StarLine> stars{
        {ContestScores::tr("Placing"), ContestScores::tr("among the first %1").arg(stop.lastPlaced()),
         result.stars.placed},
        {ContestScores::tr("Winning"), ContestScores::tr("the most chips"), result.stars.won},
        {ContestScores::tr("No mistake"), ContestScores::tr("not counting the last round"), result.stars.flawless}};
    auto* both = new QWidget(sheet);
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    const std::vector<Contender> entrants = entrantsIn(contest);
    row->addWidget(new Panel(new Podium(entrants, both)), 1);
    row->addWidget(makeStory(entrants, both), 1);
    row->addWidget(new Panel(makeStars(stars, both)), 1);
    sheet->fillWith(both);
    return sheet;
}

ScoreSheet* makeTournamentScore(const Contest& tournament, QWidget* opener) {
    const TableView& table = tournament.view().table;
    QStringList winners;
    for (std::size_t seat = 0; seat < table.players.size(); ++seat) {
        if (placeOf(table, seat) == 1) {
            winners << shortNameOf(table.players[seat]);
        }
    }
    auto* sheet = new ScoreSheet({.heading = winners.size() == 1
                                                 ? ContestScores::tr("%1 wins the tournament").arg(winners.first())
                                                 : ContestScores::tr("The tournament is tied"),
                                  .verdict = ContestScores::tr("The player with the most chips wins.")},
                                 opener);
    sheet->fillWith(makeResults(entrantsIn(tournament), sheet));
    return sheet;
}

} // namespace holecard
