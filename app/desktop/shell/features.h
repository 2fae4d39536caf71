#pragma once

#include "desktop/backup/backup_feature.h"
#include "desktop/coach/coach_feature.h"
#include "desktop/contests/contests_feature.h"
#include "desktop/help/help_feature.h"
#include "desktop/history/history_feature.h"
#include "desktop/lab/lab_feature.h"
#include "desktop/learn/learn_feature.h"
#include "desktop/lobby/lobby_feature.h"
#include "desktop/play/play_feature.h"
#include "desktop/practice/practice_feature.h"
#include "desktop/profile/profile_feature.h"
#include "desktop/settings/settings_feature.h"
#include "desktop/setup/setup_feature.h"
#include "desktop/tictactoe/tictactoe_feature.h"
#include "desktop/train/train_feature.h"

namespace holecard {

/// All that the window offers, in the language that was in use when it was made.
struct Features {
    Features(GameContext& game, QWidget& window)
        : settings(game, window),
          play(game, window),
          lobby(game, window),
          setup(game, window),
          coach(game, window),
          learn(game, window),
          contests(game, window),
          profile(game, window),
          train(game, window),
          lab(game, window),
          practice(game, window),
          history(game, window),
          backup(game, window),
          ticTacToe(game, window),
          help(game, window) {}

    /// First, since it sets the look that the others are built in.
    SettingsFeature settings;
    PlayFeature play;
    LobbyFeature lobby;
    SetupFeature setup;
    CoachFeature coach;
    LearnFeature learn;
    ContestsFeature contests;
    ProfileFeature profile;
    TrainFeature train;
    LabFeature lab;
    PracticeFeature practice;
    HistoryFeature history;
    BackupFeature backup;
    TicTacToeFeature ticTacToe;
    HelpFeature help;
};

} // namespace holecard
