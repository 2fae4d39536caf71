#include "desktop/history/statistics_page.h"

#include "common/computer_seats.h"
#include "common/odds_words.h"
#include "common/round_words.h"
#include "desktop/felt/personas.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/line_plot.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLocale>

#include <algorithm>

namespace holecard {

StatisticsPage::StatisticsPage(Store& store, QWidget* parent)
    : ScopedPage(store, parent),
      m_content(new QWidget(this)),
      m_table(makeFigureTable(
          "tallies",
          {tr("Player"), tr("Rounds"), tr("Hands won"), tr("Pushed"), tr("Lost"), tr("Blackjacks"), tr("Net")},
          m_content)),
      m_plot(new LinePlot(m_content)),
      m_net(new FigureCard("net", tr("Net"), theme::gold, m_content)),
      m_rounds(new FigureCard("rounds-played", tr("Rounds"), theme::cream, m_content)),
      m_won(new FigureCard("share-won", tr("Hands won"), theme::gainBar, m_content)),
      m_blackjacks(new FigureCard("blackjacks", tr("Blackjacks"), theme::sky, m_content)) {
    choices().addWidget(makeLabel(tr("All time leaves out practice games."), theme::quiet, this));
    auto* cards = new QHBoxLayout;
    for (FigureCard* card : {m_net, m_rounds, m_won, m_blackjacks}) {
        cards->addWidget(card, 1);
    }
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->addLayout(cards);
    column->addWidget(m_plot, 1);
    column->addWidget(new Panel(m_table));
    whenScaled(*this, [this] { fitTable(); });
    m_content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    layout()->addWidget(m_content);
    m_table->setSelectionMode(QTableWidget::SingleSelection);
    connect(m_table, &QTableWidget::currentCellChanged, this, &StatisticsPage::plot);
    connect(this, &ScopedPage::scopeChanged, this, &StatisticsPage::refresh);
    refresh();
}

void StatisticsPage::refresh() {
    m_tallies.clear();
    m_table->setRowCount(0);
    read([this](const History& history, qint64 scope) { m_tallies = history.tallies(scope); });
    const auto count = [](std::int64_t number) { return QLocale().toString(qlonglong{number}); };
    for (const Tally& tally : m_tallies) {
        addRow(*m_table, {shownName(tally.name), count(tally.rounds), count(tally.hands.won), count(tally.hands.pushed),
                          count(tally.hands.lost), count(tally.blackjacks), signedChipsText(tally.net)});
        const PlayerView player{.name = tally.name.toStdString(),
                                .computer = placeAmongComputers(tally.name).has_value()};
        m_table->item(m_table->rowCount() - 1, 0)->setIcon(portraitPicture(personasOf({player}).front(), {96, 96}));
    }
    fitTable();
    m_table->setCurrentCell(0, 0);
    showOrExplain(*m_content, !m_tallies.empty());
}

void StatisticsPage::fitTable() {
    m_table->setIconSize(QSize(1, 1) * (0.88 * m_table->verticalHeader()->defaultSectionSize()));
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() + 2 +
                            (std::min(m_table->rowCount(), 5) * m_table->verticalHeader()->defaultSectionSize()));
}

void StatisticsPage::plot(int row) {
    if (row >= 0 && row < std::ssize(m_tallies)) {
        const Tally& tally = m_tallies[row];
        const auto hands = static_cast<double>(tally.hands.won + tally.hands.pushed + tally.hands.lost);
        m_net->present(signedChipsText(tally.net));
        m_rounds->present(QLocale().toString(qlonglong{tally.rounds}));
        m_won->present(percentText(static_cast<double>(tally.hands.won) / std::max(1.0, hands)));
        m_blackjacks->present(QLocale().toString(qlonglong{tally.blackjacks}));
        read([&](const History& history, qint64 scope) {
            const std::vector<BankrollPoint> points = history.bankrollPlot(scope, tally.playerId);
            LinePlot::Line line{.colour = theme::gold};
            for (const BankrollPoint& point : points) {
                line.points << QPointF(static_cast<qreal>(point.rounds), point.bankroll.inChips());
            }
            if (!points.empty()) {
                m_plot->setLines(tr("%1: bankroll after each round").arg(shownName(tally.name)), tr("Round %1"),
                                 {line});
            }
        });
    }
}

} // namespace holecard
