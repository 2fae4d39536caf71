#include "desktop/play/side_bets_sheet.h"

#include "common/chart_words.h"
#include "common/side_bet_words.h"
#include "desktop/felt/still_life.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/parts.h"
#include "desktop/widgets/picture.h"
#include "formats/table_json.h"
#include "odds/side_odds.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>

namespace holecard {

SideBetsSheet::SideBetsSheet(const Rules& rules, const std::vector<SideBetView>& staked, const Placing& place,
                             QWidget* opener)
    : Sheet(tr("Side Bets"), opener) {
    const std::vector<SideBet> offered = sideBetsOnOffer(rules);
    const int columns = offered.size() == 4 ? 2 : std::min(3, static_cast<int>(offered.size()));
    body().addWidget(
        makeNote(tr("Each wins or loses apart from your hand, and stays down until you change it."), this));
    auto* grid = new QGridLayout;
    for (const SideBet bet : offered) {
        const int index = grid->count();
        grid->addWidget(makeCard(rules, bet), index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
        m_stakes[bet]->setEnabled(place != nullptr);
    }
    body().addLayout(grid);
    for (const SideBetView& side : staked) {
        m_stakes.at(side.kind)->setValue(static_cast<int>(side.bet.wholeChips()));
    }

    addCancelButton(place ? tr("Cancel") : tr("Close"));
    const auto apply = [this, place] {
        std::map<SideBet, Money> stakes;
        for (const auto& [bet, field] : m_stakes) {
            stakes[bet] = Money::chips(field->value());
        }
        if (const QString refusal = place(stakes); refusal.isEmpty()) {
            accept();
        } else {
            showProblem(refusal);
        }
    };
    if (place) {
        addButton("apply", tr("Done"), apply, true);
        m_stakes.begin()->second->setFocus();
        m_stakes.begin()->second->selectAll();
    }
    prefer({std::max(420, 258 * columns), 0});

    m_findingEdges.start([rules] { return valuesOfSideBets(rules); },
                         [this](const std::map<SideBet, double>& values) {
                             for (const auto& [bet, value] : values) {
                                 m_edges.at(bet)->setText(edgeText(-value));
                             }
                         });
}

QWidget* SideBetsSheet::makeCard(const Rules& rules, SideBet bet) {
    auto* card = new Panel({}, this);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    for (const auto& [hand, odds] : payTableOf(rules, bet)) {
        const int row = grid->rowCount();
        grid->addWidget(makeNote(hand, card, Type::Small), row, 0);
        grid->addWidget(makeLabel(odds, theme::paleGold, card, Type::Small), row, 1, Qt::AlignRight);
    }
    NumberField* stake = m_stakes[bet] = makeNumberField("stake-" + codeOf(bet), 0, rules.maxSideBet, card);
    stake->setAccessibleName(tr("Side bet on %1").arg(nameOf(bet)));
    stake->setWhatsThis(describe(rules, bet));
    stake->setAlignment(Qt::AlignRight);
    setWidth(*stake, 70);
    card->setToolTip(summaryOf(bet));
    m_edges[bet] = makeLabel(" ", theme::cream, card, Type::Small);
    m_edges[bet]->setObjectName("edge-" + codeOf(bet));
    auto* example = new PictureBox(std::bind_front(pictureOf, StillLife{.cards = winningCardsOf(bet)}), card);
    whenScaled(*example, [example] { example->setFixedSize(px(56), px(40)); });
    auto* heading = new QGridLayout;
    heading->setVerticalSpacing(0);
    heading->addWidget(example, 0, 0, 2, 1);
    heading->addWidget(makeLabel(nameOf(bet), theme::gold, card, Type::Section), 0, 1);
    heading->addWidget(m_edges[bet], 1, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(makeLabel(tr("Bet"), theme::cream, card), 1, Qt::AlignRight);
    foot->addWidget(stake);

    whenScaled(*card, [card, heading, foot] {
        card->content().setSpacing(px(5));
        heading->setHorizontalSpacing(px(8));
        foot->setSpacing(px(8));
    });
    card->content().addLayout(heading);
    card->content().addLayout(grid);
    card->content().addStretch();
    card->content().addLayout(foot);
    return card;
}

} // namespace holecard
