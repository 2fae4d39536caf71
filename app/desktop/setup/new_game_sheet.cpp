#include "desktop/setup/new_game_sheet.h"

#include "common/new_game.h"
#include "common/round_words.h"
#include "desktop/coach/edge_label.h"
#include "desktop/look/theme.h"
#include "desktop/setup/seating_editor.h"
#include "formats/input_error.h"
#include "game/betting.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>

#include <algorithm>

namespace holecard {

NewGameSheet::NewGameSheet(const QString& title, const GameSetup& suggestion, const TableView& leaving, Store& store,
                           QWidget* parent)
    : Sheet(title, parent),
      m_tables(tablesOnOffer(store, suggestion.rules)),
      m_table(makeList("table", {}, 0, this)),
      m_seating(new SeatingEditor(suggestion.players, false, store, this)),
      m_seed(makeTextField("seed", tr("Seed"), this)) {
    QLabel* summary = makeNote({}, this);
    auto* edge = new EdgeLabel(this);
    headingRow().addWidget(edge);
    m_table->setMaxVisibleItems(20);
    setWidth(*m_table, 190);
    connect(m_table, &QComboBox::currentIndexChanged, summary, [this, summary, edge](int index) {
        summary->setText(m_tables.at(index).summary);
        edge->setRules(m_tables.at(index).rules);
    });
    for (const TableOnOffer& table : std::as_const(m_tables)) {
        m_table->addItem(table.name);
    }
    m_table->setCurrentIndex(static_cast<int>(indexOf(m_tables, suggestion.rules)));

    setWidth(*m_seed, 190);
    m_seed->setPlaceholderText(tr("None"));

    const auto addLine = [this](const QString& text, QWidget* field, QLabel* note) {
        QLabel* label = makeLabel(text, theme::gold, this);
        // Its field then starts where the names do.
        setLeastSize(*label, {38, 0});
        field->setAccessibleName(text);
        auto* line = new QHBoxLayout;
        whenScaled(*line, [line] { line->setSpacing(px(8)); });
        line->addWidget(label);
        line->addWidget(field);
        line->addWidget(note, 1);
        body().addLayout(line);
    };
    addLine(tr("Table"), m_table, summary);
    body().addWidget(m_seating, 1);
    addLine(tr("Seed"), m_seed,
            makeNote(tr("Friends who type the same words get the same cards. It counts as practice."), this));

    addCancelButton(tr("Cancel"));
    addButton("start", tr("Start"), [this] { start(); }, true);
    if (isMatchUnderWay(leaving)) {
        m_caution = tr("This drops the match in progress, without a winner.");
    } else if (leaving.isInRound()) {
        m_caution = tr("The hands in play will stand first, and what they win or lose counts.");
    }
    showNews(m_caution);
    prefer({730, 0});
    m_table->setFocus();
}

void NewGameSheet::begin(const GameSetup& setup) {
    choose(setup, false);
}

void NewGameSheet::choose(const GameSetup& setup, bool withEqualChips) {
    const Money minimum = smallestStake(setup.rules);
    const auto poorest =
        std::ranges::min((withEqualChips ? evenedUp(setup) : setup).players, {}, &PlayerSetup::bankroll);
    if (setup.rules.betting && poorest.bankroll < minimum) {
        throw InputError(
            tr("%1 cannot pay this table's minimum bet of %2.").arg(quoted(poorest.name), chipsText(minimum)));
    }
    accept();
    Q_EMIT gameChosen(setup, withEqualChips);
}

void NewGameSheet::holdTable(const std::optional<Rules>& rules) {
    if (m_table->isEnabled()) {
        m_freeChoice = m_table->currentIndex();
    }
    m_table->setCurrentIndex(rules ? static_cast<int>(indexOf(m_tables, *rules)) : m_freeChoice);
    m_table->setEnabled(!rules);
}

void NewGameSheet::start() {
    try {
        GameSetup setup{.rules = m_tables.at(m_table->currentIndex()).rules,
                        .players = SeatingEditor::playersOf(m_seating->entries())};
        if (!m_seed->text().isEmpty()) {
            setup.seed = m_seed->text().toStdString();
        }
        begin(setup);
    } catch (const InputError& error) {
        showProblem(error.message());
    }
}

} // namespace holecard
