#include "desktop/contests/contests_feature.h"

#include "common/contest_words.h"
#include "common/punctuation.h"
#include "common/table_words.h"
#include "contests/daily_shoe.h"
#include "contests/tour.h"
#include "contests/tournament.h"
#include "desktop/coach/score_sheet.h"
#include "desktop/contests/contest_scores.h"
#include "desktop/contests/daily_screen.h"
#include "desktop/contests/tour_screen.h"
#include "game/betting.h"
#include "progress/track_record.h"
#include "store/store.h"

namespace holecard {
namespace {

std::optional<PresetId> roomOfTournament(const Rules& rules) {
    const auto found =
        std::ranges::find(presets(), rules, [](const Preset& preset) { return withPlainBetting(preset.rules); });
    return found != presets().end() ? std::optional(found->id) : std::nullopt;
}

} // namespace

ContestsFeature::ContestsFeature(GameContext& game, QWidget& window)
    : Feature(game, window),
      m_daily(makeCommand("game-daily", tr("&Daily Shoe"), [this] { openCalendar(); })),
      m_tour(makeCommand("game-tour", tr("T&our"), [this] { openTour(); })) {}

void ContestsFeature::playTournament(const Contest& tournament) {
    Store& store = game().store();
    ContestScreen* screen =
        open({.title = tr("Tournament"),
              .room = roomOfTournament(tournament.view().table.rules),
              .note = tr("Whoever has the white button bets first. The player with the most chips wins.")},
             tournament);
    saveContest(store, tournamentSetting, tournament);
    connect(screen, &ContestScreen::moved, this,
            [screen, &store] { saveContest(store, tournamentSetting, screen->contest()); });
    connect(screen, &ContestScreen::ended, this, [this, screen, &store] {
        store.setSetting(tournamentSetting, {});
        addToTrackRecords(screen->contest());
        ScoreSheet* sheet = makeTournamentScore(screen->contest(), screen);
        sheet->addNextStep(
            "again", tr("Play Again"), [this, next = screen->contest().afresh()] { playTournament(next); }, true);
        sheet->closeWith(*screen);
        sheet->open();
    });
}

void ContestsFeature::openCalendar() {
    connect(&bringUp<DailyScreen>(game()), &DailyScreen::dayChosen, this, &ContestsFeature::playFirstTry,
            Qt::UniqueConnection);
}

void ContestsFeature::openTour() {
    connect(&bringUp<TourScreen>(game()), &TourScreen::stopChosen, this, &ContestsFeature::playStop,
            Qt::UniqueConnection);
}

void ContestsFeature::playDaily(QDate date, bool isFirstTry) {
    Store& store = game().store();
    const QString person = game().person();
    ContestScreen* screen = open({.title = dailyHeading(date), .room = dailyRoom(date)},
                                 isFirstTry ? savedDaily(store, date, person) : dailyShoe(date, person));
    if (isFirstTry) {
        connect(screen, &ContestScreen::moved, this,
                [screen, date, &store] { saveDaily(store, date, screen->contest()); });
    }
    const auto showScore = [=, this, &store](const DailyResult& result) {
        if (isFirstTry && !dailyScores(store, person).contains(date)) {
            saveDailyScore(store, date, person, result.score());
            addToTrackRecords(screen->contest());
        }
        ScoreSheet* sheet = makeDailyScore(date, result, isFirstTry, screen);
        sheet->addNextStep("again", tr("Play It Again, Unscored"), [this, date] { playDaily(date, false); });
        sheet->closeWith(*screen);
        sheet->open();
    };
    connect(screen, &ContestScreen::ended, this, [this, screen, showScore] {
        m_scoring.start([daily = screen->contest()] { return resultOf(daily); }, showScore);
    });
}

void ContestsFeature::playStop(std::size_t index) {
    Store& store = game().store();
    const QString person = game().person();
    const TourStop& stop = tourStops().at(index);
    const QString setting = eventSetting(stop, person);
    std::optional<Contest> event = savedContest(store, setting);
    if (!event || event->entrants().size() != stop.opponents.size() + 1) {
        event = eventAt(stop, person);
    }
    ContestScreen* screen = open({.title = tr("Tour: %1").arg(nameOf(stop.room)),
                                  .room = stop.room,
                                  .note = sentences({noveltyOf(stop), tr("The player with the most chips wins.")})},
                                 *event);
    connect(screen, &ContestScreen::moved, this,
            [screen, setting, &store] { saveContest(store, setting, screen->contest()); });
    const auto showScore = [=, this, &store](const TourResult& result) {
        addStars(store, stop, person, result.stars);
        store.setSetting(setting, {});
        addToTrackRecords(screen->contest());
        ScoreSheet* sheet = makeTourScore(stop, result, screen->contest(), screen);
        sheet->addNextStep("again", tr("Play Again"), [this, index] { playStop(index); });
        if (index + 1 < tourStops().size()) {
            sheet->addNextStep("next-stop", tr("Next Stop"), [this, index] { playStop(index + 1); }, true);
        }
        sheet->closeWith(*screen);
        sheet->open();
    };
    connect(screen, &ContestScreen::ended, this, [this, screen, stop, showScore] {
        m_scoring.start([stop, over = screen->contest()] { return resultAt(stop, over); }, showScore);
    });
}

void ContestsFeature::addToTrackRecords(const Contest& contest) {
    using Records = std::map<std::size_t, TrackRecord>;
    Records before;
    for (std::size_t seat = 0; seat < contest.entrants().size(); ++seat) {
        if (!contest.entrants()[seat].habit) {
            before[seat] = savedTrackRecord(game().store(), contest.entrants()[seat].name);
        }
    }
    m_recording.start(
        [before, contest] {
            Records after = before;
            for (auto& [seat, record] : after) {
                record.add(contest, seat);
            }
            return after;
        },
        [this, entrants = contest.entrants()](const Records& after) {
            for (const auto& [seat, record] : after) {
                saveTrackRecord(game().store(), entrants[seat].name, record);
            }
        });
}

ContestScreen* ContestsFeature::open(const ContestScreen::Billing& billing, const Contest& contest) {
    if (auto* other = stage().find<ContestScreen>()) {
        other->reject();
    }
    auto* screen = new ContestScreen(billing, contest, game().store(), window());
    // One that is left before its score is in is still saved, and is scored when it is opened again.
    connect(screen, &Screen::finished, this, [this] { m_scoring.drop(); });
    screen->open();
    return screen;
}

} // namespace holecard
