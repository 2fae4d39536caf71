#include "desktop/shell/doors.h"

#include "desktop/play/table_screen.h"
#include "desktop/shell/features.h"

#include <QCoreApplication>

namespace holecard {
namespace {

struct Doors {
    Q_DECLARE_TR_FUNCTIONS(Doors)

public:
    static QList<Door> ofLobby(const Features& to) {
        return {{to.learn.entrance(), ":/tiles/learn.png", tr("Learn"), tr("The basics in half an hour")},
                {to.contests.daily(), ":/tiles/daily.png", tr("Daily Shoe"), tr("The same cards for all")},
                {to.contests.tour(), ":/tiles/tour.png", tr("Tour"), tr("A tournament in every room")},
                {to.setup.friends(), ":/tiles/friends.png", tr("Play with Friends"), tr("Up to seven at one table")},
                {to.train.entrance(), ":/tiles/train.png", tr("Train"), tr("Drills and card counting")},
                {to.profile.entrance(), ":/tiles/player.png", tr("My Page"), tr("Mastery, records and badges")},
                {to.history.entrance(), ":/tiles/history.png", tr("History"), tr("Every round, and your luck")},
                {to.setup.houseRules(), ":/tiles/rules.png", tr("House Rules"), tr("Any casino's table, or yours")},
                {to.ticTacToe.action(), ":/tiles/tictactoe.png", tr("Tic-Tac-Toe"), tr("A break between shoes")}};
    }

    static QList<Door> besideLobbysHeading(const Features& to) {
        return {{.action = to.help.howToPlay(), .title = tr("How to Play")},
                {.action = to.settings.entrance(), .title = tr("Settings")}};
    }

    static QList<Door> ofTraining(const Features& to) {
        return {{to.coach.chart(), ":/tiles/rules.png", tr("Strategy Chart"), tr("Every best play, to read or print")},
                {to.train.progress(), ":/tiles/history.png", tr("My Progress"), tr("How each drill has gone")},
                {to.practice.entrance(), ":/tiles/tour.png", tr("Casino Practice"), tr("Count at a dealer's pace")},
                {to.practice.reports(), ":/tiles/daily.png", tr("Practice Reports"), tr("Each error, and its cost")},
                {to.lab.simulator(), ":/tiles/lab.png", tr("Simulator"), tr("What a way of playing earns")},
                {to.lab.system(), ":/cards/5h.png", tr("Counting System"), tr("The tag of each card")},
                {to.lab.indices(), ":/tiles/train.png", tr("My Index Plays"), tr("Where the count changes a play")},
                {to.lab.ramp(), ":/chips/25.png", tr("My Bet Ramp"), tr("What to bet at each count")},
                {to.lab.card(), ":/tiles/learn.png", tr("My Pocket Card"), tr("Your chart and ramp, to print")}};
    }
};

void take(Features& features, const NextStep& step) {
    switch (step.place) {
    case NextStep::Place::Course: features.learn.entrance()->trigger(); break;
    case NextStep::Place::Drill: features.train.openDrill(step.drill); break;
    case NextStep::Place::Daily: features.contests.daily()->trigger(); break;
    case NextStep::Place::Tour: features.contests.tour()->trigger(); break;
    }
}

} // namespace

void connectDoors(Features& features) {
    features.lobby.setDoors(Doors::ofLobby(features), Doors::besideLobbysHeading(features));
    features.train.setDoors(Doors::ofTraining(features));
    QObject::connect(&features.play.screen(), &TableScreen::lobbyRequested, features.lobby.action(), &QAction::trigger);
    QObject::connect(&features.lobby, &LobbyFeature::tableChosen, &features.setup, &SetupFeature::moveToTable);
    QObject::connect(&features.setup, &SetupFeature::tournamentChosen, &features.contests,
                     &ContestsFeature::playTournament);
    QObject::connect(&features.learn, &LearnFeature::drillChosen, &features.train, &TrainFeature::openDrill);
    QObject::connect(&features.profile, &ProfileFeature::stepChosen, &features.profile,
                     [&features](const NextStep& step) { take(features, step); });
    features.play.screen().inviteToLearn(*features.learn.entrance(), *features.learn.waveAway());
    features.play.screen().addBand(features.history.summary());
}

} // namespace holecard
