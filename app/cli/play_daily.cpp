#include "cli/play_daily.h"

#include "common/contest_words.h"
#include "common/game_options.h"
#include "common/people.h"
#include "common/refusal_words.h"
#include "common/round_words.h"
#include "common/store_words.h"
#include "formats/input_error.h"
#include "formats/table_json.h"
#include "formats/typed_text.h"
#include "store/store.h"
#include "table/table.h"

#include <QCoreApplication>

#include <iostream>

namespace holecard {
namespace {

struct PlayDaily {
    Q_DECLARE_TR_FUNCTIONS(PlayDaily)
};

QDate readDate(const QString& typed) {
    const QDate date = dateIn(typed);
    if (!date.isValid()) {
        throw InputError(
            PlayDaily::tr(
                "--daily takes \"today\" or a date with the year first, such as 2027-01-05, and %1 is neither.")
                .arg(quoted(typed)));
    }
    return date;
}

/// Passes commands to a day's shoe, and gives each exactly one answer.
class DailySession {
public:
    /// With no store, nothing is saved.
    DailySession(PlayOutput& output, QDate date, Store* store, const QString& person)
        : m_output(&output),
          m_date(date),
          m_isScored(date <= QDate::currentDate()),
          m_store(m_isScored ? store : nullptr),
          m_daily(m_store != nullptr ? savedDaily(*m_store, date, person) : dailyShoe(date, person)) {}

    void run(Typist typist, const Warn& warn) {
        answer();
        while (!m_quitting && std::cout) {
            m_output->prompt(m_daily.view().table);
            std::visit([this](const auto& command) { obey(command); }, readCommand(std::cin, typist, warn));
        }
        m_output->sayGoodbye();
    }

private:
    void obey(Action action) { make(action); }

    void obey(const Bets& bets) {
        if (bets.size() == 1) {
            make(bets.front());
        } else {
            refuse({.reason = RefusalReason::WrongBetCount});
        }
    }

    void obey(const SideBets& /*side*/) { refuse({.reason = RefusalReason::SideBetNotOffered}); }

    void obey(const BadCommand& command) { m_output->showRefusal(m_daily.view().table, command); }

    void obey(SessionCommand command) {
        switch (command) {
        case SessionCommand::Nothing: break;
        case SessionCommand::Quit: m_quitting = true; break;
        case SessionCommand::Help: m_output->showHelp(); break;
        case SessionCommand::NewGame:
            m_isScored = false;
            m_store = nullptr;
            m_daily = dailyShoe(m_date, m_daily.entrants().front().name);
            answer();
            break;
        }
    }

    void make(Move move) {
        if (const std::optional<Refusal> refusal = m_daily.make(move)) {
            refuse(*refusal);
            return;
        }
        if (m_store != nullptr) {
            saveDaily(*m_store, m_date, m_daily);
        }
        answer();
    }

    void refuse(const Refusal& refusal) {
        obey(BadCommand{.code = codeOf(refusal.reason), .message = refusalText(refusal, m_daily.view().table)});
    }

    void answer() {
        for (const Event& event : m_daily.takeEvents()) {
            m_output->hear(event);
        }
        DailyStanding standing{.date = m_date, .isScored = m_isScored};
        if (m_daily.view().isOver()) {
            const int score = standing.result.emplace(resultOf(m_daily)).score();
            if (m_store != nullptr) {
                saveDailyScore(*m_store, m_date, m_daily.entrants().front().name, score);
            }
        }
        m_output->setDaily(standing);
        m_output->setWarning(m_store != nullptr ? notSavedText(*m_store) : QString());
        m_output->showTable(m_daily.view().table);
    }

    PlayOutput* m_output;
    QDate m_date;
    bool m_isScored;
    Store* m_store;
    Contest m_daily;
    bool m_quitting = false;
};

} // namespace

QCommandLineOption dailyOption() {
    return {"daily", PlayDaily::tr("Play that day's Daily Shoe, as in 2027-01-05 or \"today\"."), "DATE"};
}

void playDaily(const CommandLine& commandLine, PlayOutput& output, Typist typist) {
    const QDate date = readDate(commandLine.value("daily").value_or(QString()));
    if (asksForNewGame(commandLine)) {
        throw InputError(PlayDaily::tr(
            "The date fixes the table, the seat and the cards, so --daily goes only with --json and --data-dir."));
    }
    const std::optional<QString> folder = readDataFolder(commandLine);
    const std::unique_ptr<Store> store = folder ? openStore(*folder) : nullptr;
    // The saved game says who is playing.
    Table own;
    const QString person = store && store->attach(own) ? personAt(own.view(), *store) : defaultName;
    for (const Repair& repair : store ? store->takeRepairs() : std::vector<Repair>()) {
        printError("holecard-cli", repairText(repair));
    }
    DailySession(output, date, store.get(), person).run(typist, commandLine.warner());
}

} // namespace holecard
