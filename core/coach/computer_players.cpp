#include "coach/computer_players.h"

#include "coach/chart_cache.h"
#include "strategy/basic_player.h"

namespace holecard {

ComputerPlayers::ComputerPlayers(Table& table) : QObject(&table), m_table(&table) {
    connect(&table, &Table::happened, this, [this](const Event& event) { hear(event.view); });
}

void ComputerPlayers::hear(const TableView& view) {
    if (isComputersTurn(view)) {
        m_thinking.start([view] { return basicAction(view, *chartFor(view.rules)); },
                         [this](Action action) { m_table->act(action); });
    } else {
        m_thinking.drop();
    }
}

} // namespace holecard
