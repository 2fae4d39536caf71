#include "desktop/setup/side_bet_editor.h"

#include "common/chart_words.h"
#include "common/odds_words.h"
#include "common/side_bet_words.h"
#include "desktop/felt/still_life.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/parts.h"
#include "formats/input_error.h"
#include "formats/number_text.h"
#include "formats/side_bet_text.h"
#include "formats/table_json.h"
#include "game/payoff.h"
#include "odds/side_odds.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace holecard {

SideBetEditor::SideBetEditor(SideBet bet, QWidget* parent)
    : Panel({}, parent),
      m_bet(bet),
      m_offered(new QCheckBox(nameOf(bet), this)),
      m_edge(makeLabel({}, theme::paleGold, this, Type::Strong)),
      m_table(new QWidget(this)) {
    m_offered->setObjectName("offer-" + codeOf(bet));
    m_offered->setAccessibleDescription(summaryOf(bet));
    setType(*m_offered, Type::Section);
    m_edge->setObjectName("edge-" + codeOf(bet));
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_offered);
    heading->addStretch();
    heading->addWidget(m_edge);

    auto* grid = new QGridLayout(m_table);
    grid->setContentsMargins({});
    grid->setColumnStretch(2, 1);
    whenScaled(*grid, [grid] { grid->setVerticalSpacing(px(3)); });
    for (const PayLine& line : payTableOf({}, bet)) {
        const auto row = static_cast<int>(m_lines.size());
        auto* field =
            m_lines.emplace_back(new SummaryField(QString("%1-pays-%2").arg(codeOf(bet)).arg(row),
                                                  std::bind_front(&SideBetEditor::readLine, this, row), m_table));
        field->setAccessibleName(line.hand);
        field->setAlignment(Qt::AlignRight);
        setWidth(*field, 72);
        QLabel* name = makeNote(line.hand, m_table);
        theme::setTextColour(*name, theme::cream);
        name->setIndent(px(10));
        grid->addWidget(name, row, 2);
        grid->addWidget(field, row, 0);
        grid->addWidget(makeLabel(tr("to 1", "after a number, as odds"), theme::quiet, m_table), row, 1);
    }
    content().addLayout(heading);
    content().addWidget(makeNote(summaryOf(bet), this, Type::Small));
    content().addWidget(m_table);
    content().addWidget(makeOrnament(winningCardsOf(bet), this), 1);

    connect(this, &SideBetEditor::priced, m_edge, &QLabel::setText);
    connect(m_offered, &QCheckBox::clicked, this, [this](bool offered) {
        m_terms.offered = offered;
        Q_EMIT changed();
    });
}

void SideBetEditor::showRules(const Rules& rules) {
    m_terms = rules.sideBets[m_bet];
    m_offered->setChecked(m_terms.offered);
    for (std::size_t line = 0; line < m_lines.size(); ++line) {
        showLine(line);
    }
}

void SideBetEditor::follow(const Rules& rules) {
    setEnabled(rules.betting);
    m_table->setEnabled(m_terms.offered);
    if (m_terms.offered) {
        m_pricing.start([rules, bet = m_bet] { return valueOfSideBet(rules, bet); },
                        [this](double value) { Q_EMIT priced(edgeText(-value)); });
    } else {
        m_pricing.drop();
        Q_EMIT priced({});
    }
}

void SideBetEditor::readLine(std::size_t line, const QString& text) {
    const std::optional<int> tenths = tenthsOfOdds(text, Notation::Local);
    if (!tenths) {
        throw InputError(
            tr("%1, %2: %3 is not odds from 0 to %L4, with one decimal at most.", "a side bet and its line")
                .arg(nameOf(m_bet), m_lines.at(line)->accessibleName(), quoted(text))
                .arg(payRange.highest / tenthsInABet));
    }
    m_terms.pays.at(line) = *tenths;
    showLine(line);
    Q_EMIT changed();
}

void SideBetEditor::showLine(std::size_t line) {
    const int tenths = m_terms.pays.at(line);
    m_lines.at(line)->showSummary(
        amountText(static_cast<double>(tenths) / tenthsInABet, tenths % tenthsInABet == 0 ? 0 : 1));
}

} // namespace holecard
