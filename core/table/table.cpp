#include "table/table.h"

#include "table/game.h"

#include <QPointer>
#include <QScopedValueRollback>

#include <functional>
#include <queue>
#include <utility>

namespace holecard {

class Table::Private {
public:
    using Request = std::function<std::optional<Refusal>()>;

    explicit Private(Table& table) : m_table(&table) {}

    [[nodiscard]] const TableView& view() const { return m_view; }
    void setJournal(Journal* journal) { m_journal = journal; }

    void ask(std::function<std::optional<Refusal>(Game&)> request) {
        submit([this, request = std::move(request)] {
            return m_game ? request(*m_game) : Refusal{.reason = RefusalReason::GameOver};
        });
    }

    void start(const GameSetup& setup) {
        submit([this, setup]() -> std::optional<Refusal> {
            if (checkSetup(setup)) {
                return Refusal{.reason = RefusalReason::InvalidSetup};
            }
            if (m_game && m_game->standRemainingHands()) {
                save(*m_game);
            }
            m_game.emplace(setup);
            return std::nullopt;
        });
    }

    void resume(const SavedGame& saved) {
        submit([this, saved] {
            m_game = Game::resumed(saved);
            return m_game ? std::nullopt : std::optional(Refusal{.reason = RefusalReason::InvalidSetup});
        });
    }

private:
    void submit(Request request) {
        m_waiting.push(std::move(request));
        if (m_answering) {
            return;
        }
        const QScopedValueRollback answering(m_answering, true);
        while (!m_waiting.empty()) {
            const Request next = std::move(m_waiting.front());
            m_waiting.pop();
            answer(next);
        }
    }

    void answer(const Request& request) {
        if (const auto refusal = request()) {
            Q_EMIT m_table->refused(*refusal);
        } else if (m_game) {
            // Saved before it is shown, so that nothing a player has seen can be lost.
            Game& game = *m_game;
            save(game);
            for (const Event& event : game.takeEvents()) {
                m_view = event.view;
                Q_EMIT m_table->happened(event);
            }
        }
    }

    void save(Game& game) {
        JournalEntry entry = game.takeJournalEntry();
        if (m_journal != nullptr) {
            m_journal->write(std::move(entry));
        }
    }

    Table* m_table;
    QPointer<Journal> m_journal;
    std::optional<Game> m_game;
    TableView m_view{.phase = Phase::Over};
    std::queue<Request> m_waiting;
    bool m_answering = false;
};

void Journal::attachTo(Table& table, const std::optional<SavedGame>& saved) {
    table.m_private->setJournal(this);
    if (saved) {
        table.m_private->resume(*saved);
    }
}

Table::Table(QObject* parent) : QObject(parent), m_private(std::make_unique<Private>(*this)) {}

Table::~Table() = default;

const TableView& Table::view() const {
    return m_private->view();
}

void Table::startGame(const GameSetup& setup) {
    m_private->start(setup);
}

void Table::deal(const std::vector<Money>& bets) {
    m_private->ask([bets](Game& game) { return game.deal(bets); });
}

void Table::act(Action action) {
    m_private->ask([action](Game& game) { return game.act(action); });
}

void Table::leaveRound() {
    m_private->ask([](Game& game) {
        return game.standRemainingHands() ? std::nullopt : std::optional(Refusal{.reason = RefusalReason::NoRound});
    });
}

void Table::changeSeating(const std::vector<PlayerSetup>& players) {
    m_private->ask([players](Game& game) { return game.changeSeating(players); });
}

void Table::buyChips(std::size_t player, Money amount) {
    m_private->ask([=](Game& game) { return game.buyChips(player, amount); });
}

void Table::changeRules(const Rules& rules) {
    m_private->ask([rules](Game& game) { return game.changeRules(rules); });
}

void Table::endMatch() {
    m_private->ask(&Game::endMatch);
}

void Table::placeSideBets(SideBet kind, const std::vector<Money>& stakes) {
    m_private->ask([kind, stakes](Game& game) { return game.placeSideBets(kind, stakes); });
}

} // namespace holecard
