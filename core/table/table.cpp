#include "table/table.h"

#include "table/game.h"

#include <QScopedValueRollback>

#include <functional>
#include <queue>
#include <utility>

namespace holecard {

class Table::Private {
public:
    using Request = std::function<std::optional<Refusal>(std::optional<Game>&)>;

    explicit Private(Table& table) : m_table(&table) {}

    [[nodiscard]] const TableView& view() const { return m_view; }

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

private:
    void answer(const Request& request) {
        if (const auto refusal = request(m_game)) {
            Q_EMIT m_table->refused(*refusal);
        } else if (m_game) {
            for (const Event& event : m_game->takeEvents()) {
                m_view = event.view;
                Q_EMIT m_table->happened(event);
            }
        }
    }

    Table* m_table;
    std::optional<Game> m_game;
    TableView m_view{.phase = Phase::Over};
    std::queue<Request> m_waiting;
    bool m_answering = false;
};

Table::Table(QObject* parent) : QObject(parent), m_private(std::make_unique<Private>(*this)) {}

Table::~Table() = default;

const TableView& Table::view() const {
    return m_private->view();
}

void Table::startGame(const GameSetup& setup) {
    m_private->submit([setup](std::optional<Game>& game) -> std::optional<Refusal> {
        if (checkSetup(setup)) {
            return Refusal{.reason = RefusalReason::InvalidSetup};
        }
        game.emplace(setup);
        return std::nullopt;
    });
}

void Table::deal(const std::vector<Money>& bets) {
    m_private->submit([bets](std::optional<Game>& game) {
        return game ? game->deal(bets) : Refusal{.reason = RefusalReason::GameOver};
    });
}

void Table::act(Action action) {
    m_private->submit([action](std::optional<Game>& game) {
        return game ? game->act(action) : Refusal{.reason = RefusalReason::GameOver};
    });
}

} // namespace holecard
