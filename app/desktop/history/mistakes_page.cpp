#include "desktop/history/mistakes_page.h"

#include "common/chart_words.h"
#include "common/figure_words.h"
#include "common/odds_words.h"
#include "common/punctuation.h"
#include "common/round_words.h"
#include "desktop/coach/chart_grid.h"
#include "desktop/history/retry_screen.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/figure.h"
#include "desktop/widgets/panel.h"

#include <QBoxLayout>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

/// A row for each number, but those up to `upTo` are one row, and so are those from `from` on.
std::vector<ChartBand> bandsJoinedAt(ChartPart part, int lowest, int upTo, int from) {
    std::vector<ChartBand> bands{{.part = part, .numbers = {.lowest = lowest, .highest = upTo}}};
    for (int number = upTo + 1; number <= from; ++number) {
        bands.push_back({.part = part, .numbers = {.lowest = number, .highest = number == from ? bestTotal : number}});
    }
    return bands;
}

// The rounds may be from many tables, so the rows are not those of any one chart.
std::vector<std::vector<ChartBand>> mapBlocks() {
    std::vector<ChartBand> pairs;
    pairs.reserve(kindCount);
    for (const CardKind kind : kindsInChartOrder) {
        pairs.push_back(
            {.part = ChartPart::Pairs, .numbers = {.lowest = pointsOfKind(kind), .highest = pointsOfKind(kind)}});
    }
    return {bandsJoinedAt(ChartPart::Hard, 4, 8, 17), bandsJoinedAt(ChartPart::Soft, 12, 13, 20), pairs};
}

bool isOnTheMap(ChartCell cell) {
    return !totalOfColumn(cell.up) && !isForDoubled(cell.row.page) && cell.row != swapRow;
}

ChartGrid::Tile tileFor(const ReportCard& card, ChartBand band, CardKind up) {
    // Where aces count 1, there are hard totals below 4.
    band.numbers.lowest = band.part == ChartPart::Hard && band.numbers.lowest == 4 ? 0 : band.numbers.lowest;
    Attempts sum;
    for (const auto& [cell, attempts] : card.attempts) {
        if (cell && cell->up == up && isOnTheMap(*cell)) {
            const ChartPart part = cell->row.part == ChartPart::Long ? ChartPart::Hard : cell->row.part;
            sum += band.contains({.part = part, .number = cell->row.number}) ? attempts : Attempts();
        }
    }
    if (sum.missed == 0) {
        return {.fill = sum.faced > 0 ? theme::feltLit : theme::raised.darker(115)};
    }
    const double share = static_cast<double>(sum.missed) / static_cast<double>(sum.faced);
    return {.fill = QColor::fromHsvF(static_cast<float>(0.11 * (1 - share)), 0.55F, 0.94F),
            .ink = theme::ink,
            .text = sum.missed > 99 ? "99+" : QString::number(sum.missed)};
}

QString accuracyText(const Attempts& all) {
    if (all.faced == 0) {
        return MistakesPage::tr("There has been no decision to grade.");
    }
    const qint64 right = all.faced - all.missed;
    // Rounded down, so that 100% means no miss at all.
    const double share = std::floor(1000.0 * static_cast<double>(right) / static_cast<double>(all.faced)) / 1000;
    return MistakesPage::tr("Accuracy %1. Right decisions: %L2 of %L3.")
        .arg(percentText(share, 1))
        .arg(right)
        .arg(all.faced);
}

} // namespace

MistakesPage::MistakesPage(Store& store, const QString& player, QWidget* parent)
    : ReportPage(store, player, parent),
      m_accuracy(makeLabel({}, theme::cream, this)),
      m_map(new Canvas(
          "map",
          [this](QPainter& painter, const QRectF& room) {
              ChartGrid{.leaf = {.blocks = mapBlocks()},
                        .tileAt = [this](const ChartBand& band, CardKind up) { return tileFor(m_card, band, up); },
                        .headingInk = theme::gold,
                        .labelInk = theme::cream}
                  .paint(painter, room);
          },
          this)),
      m_legend(makeNote({}, this, Type::Small)),
      m_list(makeFigureTable("mistakes",
                             {tr("Costliest mistakes"), tr("Round"), tr("Played"), tr("Advised"), tr("Cost")}, this)),
      m_playAgain(makeButton("play-again", tr("Play It Again"), this, true)) {
    m_accuracy->setObjectName("accuracy");
    setType(*m_accuracy, Type::Lead);
    m_map->setAccessibleName(tr("The chart's cells that were missed"));
    setLeastSize(*m_map, {0, 150});
    m_list->setSelectionMode(QTableWidget::SingleSelection);

    auto* words = new QHBoxLayout;
    words->addWidget(m_accuracy, 1);
    words->addWidget(m_playAgain);
    auto* map = new Panel({}, this);
    map->content().addWidget(m_map, 1);
    map->content().addWidget(m_legend);
    content().addWidget(map, 2);
    content().addLayout(words);
    content().addWidget(new Panel(m_list), 1);

    connect(m_playAgain, &BarButton::clicked, this, &MistakesPage::playAgain);
    connect(m_list, &QTableWidget::activated, this, &MistakesPage::playAgain);
    connect(this, &ReportPage::cardRead, this, &MistakesPage::present);
    listPlayers();
}

void MistakesPage::present(const ReportCard& card) {
    m_card = card;
    m_accuracy->setText(accuracyText(card.allAttempts()));
    m_map->setTextForm(missesInWords(card));
    m_map->update();
    const bool isWhole = std::ranges::all_of(card.attempts, [](const auto& entry) {
        return !entry.first || entry.second.missed == 0 || isOnTheMap(*entry.first);
    });
    m_legend->setText(
        sentences({tr("Green: never missed. A number counts the misses; the redder it is, the larger their share."),
                   isWhole ? QString() : tr("Doubled hands, swaps and Double Exposure are not on this map.")}));

    const int current = m_list->currentRow();
    m_list->setRowCount(0);
    for (const Mistake& mistake : card.mistakes) {
        addRow(*m_list,
               {mistake.cell ? nameOf(*mistake.cell) : tr("Insurance"), QLocale().toString(mistake.round),
                nameIn(mistake.cell, mistake.chosen), nameIn(mistake.cell, mistake.advised), amountText(mistake.cost)});
    }
    m_list->setCurrentCell(std::min(std::max(current, 0), m_list->rowCount() - 1), 0);
    m_playAgain->setEnabled(!card.mistakes.empty());
}

void MistakesPage::playAgain() {
    if (m_list->currentRow() < 0) {
        return;
    }
    const Mistake mistake = m_card.mistakes.at(m_list->currentRow());
    read([&](const History& history, qint64 /*scope*/) {
        (new RetryScreen(history.rounds(mistake.round, mistake.round).front(), mistake, standard(), store(), this))
            ->open();
    });
}

} // namespace holecard
