#include "desktop/setup/setup_feature.h"

#include "common/computer_seats.h"
#include "common/new_game.h"
#include "desktop/setup/friends_sheet.h"
#include "desktop/setup/leave_match_sheet.h"
#include "desktop/setup/new_game_sheet.h"
#include "desktop/setup/players_sheet.h"
#include "desktop/setup/rule_editor.h"
#include "desktop/setup/table_menu.h"
#include "game/betting.h"

#include <algorithm>

namespace holecard {

SetupFeature::SetupFeature(GameContext& game, QWidget& window)
    : Feature(game, window),
      m_table(&game.table()),
      m_store(&game.store()),
      m_newGame(makeCommand("game-new", tr("&New Game…"), [this] { openNewGame(false); })),
      m_players(makeCommand("game-players", tr("&Players and Chips…"), [this] { openPlayers(); })),
      m_computers(makeSwitch("game-computers", tr("&Computers in Empty Seats"), false,
                             [this](bool wanted) { seatComputers(wanted); })),
      m_endMatch(makeCommand("game-end-match", tr("&End Match"),
                             [this] {
                                 stage().returnToTable();
                                 m_table->endMatch();
                             })),
      m_houseRules(makeCommand("table-edit", tr("&House Rules…"), [this] { openRuleEditor(); })),
      m_friends(makeCommand("game-friends", tr("Play with Fr&iends…"), [this] { openNewGame(true); })) {
    m_newGame->setShortcuts(keysFor(QKeySequence::New, Qt::CTRL | Qt::Key_N));
    connect(&game, &GameContext::shownChanged, this, &SetupFeature::enableFor);
}

void SetupFeature::listTablesIn(QMenu& menu) {
    auto* list = new TableMenu(menu, this);
    connect(list, &TableMenu::chosen, this, &SetupFeature::moveToTable);
    connect(&game(), &GameContext::tablesChanged, list,
            [this, list] { list->list(game().tables(), indexOf(game().tables(), game().shown().rules)); });
}

void SetupFeature::enableFor(const TableView& view) {
    m_players->setEnabled(!view.isInRound() && !view.bank);
    const auto computers = std::ranges::count(view.players, true, &PlayerView::computer);
    const bool full = std::ssize(view.seats) == mostSeats;
    m_computers->setChecked(full && computers > 0);
    m_computers->setEnabled(m_players->isEnabled() &&
                            (!full || (computers > 0 && computers < std::ssize(view.players))));
    m_endMatch->setEnabled(view.bank && view.phase == Phase::Betting);
}

void SetupFeature::seatComputers(bool wanted) {
    m_table->changeSeating(wanted ? withComputersInEmptySeats(m_table->view()) : withoutComputers(m_table->view()));
}

void SetupFeature::openNewGame(bool withFriends) {
    const GameSetup offered = atAnotherTable(m_table->view(), m_table->view().rules, *m_store);
    NewGameSheet* sheet = nullptr;
    if (withFriends) {
        auto* friends = new FriendsSheet(amongFriends(offered, *m_store), m_table->view(), *m_store, window());
        connect(friends, &FriendsSheet::tournamentChosen, this, &SetupFeature::tournamentChosen);
        sheet = friends;
    } else {
        sheet = new NewGameSheet(tr("New Game"), offered, m_table->view(), *m_store, window());
    }
    connect(sheet, &NewGameSheet::gameChosen, this, [this, offered](GameSetup setup, bool withEqualChips) {
        // Whoever left their chips as offered gets what the round that is stood leaves them.
        const GameSetup settled = leaveFor(setup.rules);
        for (std::size_t index = 0; index < offered.players.size(); ++index) {
            const auto same = std::ranges::find(setup.players, offered.players[index].name, &PlayerSetup::name);
            if (same != setup.players.end() && same->bankroll == offered.players[index].bankroll) {
                same->bankroll = settled.players[index].bankroll;
            }
        }
        m_table->startGame(withEqualChips ? evenedUp(setup) : setup);
    });
    sheet->open();
}

void SetupFeature::openPlayers() {
    auto* sheet = new PlayersSheet(m_table->view(), *m_store, window());
    connect(sheet, &PlayersSheet::seatingChosen, m_table, &Table::changeSeating);
    connect(sheet, &PlayersSheet::chipsWanted, m_table, &Table::buyChips);
    sheet->open();
}

void SetupFeature::openRuleEditor() {
    if (auto* open = stage().find<RuleEditor>()) {
        open->open();
        return;
    }
    auto* editor = new RuleEditor(m_table->view(), *m_store, window());
    connect(editor, &RuleEditor::finished, &game(), &GameContext::listTablesAgain);
    connect(editor, &RuleEditor::rulesChosen, this, [this](const Rules& rules) {
        if (rules != m_table->view().nextRules.value_or(m_table->view().rules)) {
            m_table->changeRules(rules);
        }
        stage().returnToTable();
    });
    editor->open();
}

// The table would stand the round by itself, but the chips to take along are known only afterwards.
GameSetup SetupFeature::leaveFor(const Rules& rules) {
    if (m_table->view().isInRound()) {
        m_table->leaveRound();
    }
    return atAnotherTable(m_table->view(), rules, *m_store);
}

void SetupFeature::moveToTable(const Rules& rules) {
    const TableView& table = m_table->view();
    const auto move = [this, rules] { m_table->startGame(leaveFor(rules)); };
    if (rules == table.rules) {
        stage().returnToTable();
        return;
    }
    if (!isMatchUnderWay(table)) {
        move();
        return;
    }
    auto* question = new LeaveMatchSheet(window());
    connect(question, &Screen::accepted, this, move);
    // The mark goes back to the table that was not left after all.
    connect(question, &Screen::rejected, &game(), &GameContext::listTablesAgain);
    question->open();
}

} // namespace holecard
