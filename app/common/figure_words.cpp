#include "common/figure_words.h"

#include "common/chart_words.h"
#include "common/counting_words.h"
#include "common/odds_words.h"
#include "common/punctuation.h"

#include <QCoreApplication>

#include <algorithm>

namespace holecard {
namespace {

struct FigureWords {
    Q_DECLARE_TR_FUNCTIONS(FigureWords)
};

QString rowInWords(const Chart& chart, const ChartLeaf& leaf, const ChartBand& band, const QList<LegendEntry>& legend) {
    QList<std::pair<QString, QStringList>> runs;
    for (const ChartColumn up : leaf.columns) {
        const QString letters = textOf(chart, {.row = band.firstRow(), .up = up});
        if (runs.isEmpty() || runs.last().first != letters) {
            runs.emplaceBack(letters, QStringList());
        }
        runs.last().second << headingOf(up);
    }
    QStringList parts;
    for (const auto& [letters, ups] : std::as_const(runs)) {
        const QString play =
            legend.isEmpty() ? letters : std::ranges::find(legend, letters, &LegendEntry::letters)->meaning;
        parts << (runs.size() == 1
                      ? play
                      : FigureWords::tr("%1 against %2", "a play, and the dealer's up cards").arg(play, listed(ups)));
    }
    const QString hands = band.firstRow() == blackjackRow || isForSuits(band.page)
                              ? labelOf(band)
                              : labelOf({.part = band.part, .numbers = band.numbers});
    return FigureWords::tr("%1 %2: %3", R"("Hard", "16", and what to do)")
        .arg(nameOf(band.part), qualified(hands, band.page), clauses(parts));
}

} // namespace

QStringList chartInWords(const Playbook& playbook) {
    const Chart& chart = playbook.chart();
    const std::vector<ChartLeaf> leaves = leavesOf(chart);
    QStringList lines;
    for (const ChartLeaf& leaf : leaves) {
        const QList<LegendEntry> legend = legendOf(chart, leaf);
        if (leaves.size() > 1) {
            lines << nameOf(leaf);
        }
        for (const ChartBlock& block : leaf.blocks) {
            for (const ChartBand& band : block) {
                lines << rowInWords(chart, leaf, band, legend);
            }
        }
        lines << noteOn(leaf, chart.rules());
    }
    for (const IndexPlay& play : playbook.plays()) {
        lines << describe(play, playbook.chart());
    }
    return lines;
}

QStringList missesInWords(const ReportCard& card) {
    QStringList lines;
    for (const auto& [cell, attempts] : card.attempts) {
        if (cell && attempts.missed > 0) {
            lines
                << FigureWords::tr("%1: missed %L2 of %L3").arg(nameOf(*cell)).arg(attempts.missed).arg(attempts.faced);
        }
    }
    return lines.isEmpty() ? QStringList(FigureWords::tr("None has been missed.")) : lines;
}

QStringList countsInWords(const std::vector<CountOutlook>& counts, const QString& nameOfCount) {
    QStringList lines;
    for (const CountOutlook& at : counts) {
        if (!at.isRare()) {
            lines << FigureWords::tr("%1 %2: %3 of the rounds, with an edge of %4%", "\"True count\", and its value")
                         .arg(nameOfCount, countText(at.count), percentText(at.frequency, 1),
                              signedAmountText(100 * at.mean, 1));
        }
    }
    return lines;
}

} // namespace holecard
