#pragma once

#include "common/chart_layout.h"

#include <QList>
#include <QString>

#include <vector>

// What both programs say about a chart.

namespace holecard {

QString nameOf(ChartPart part);
/// "A", "2" to "10".
QString nameOfKind(CardKind kind);
/// That, or "hard 12" for both the dealer's cards.
QString nameOfColumn(ChartColumn column);
/// The same without its word.
QString headingOf(ChartColumn column);
QString headingOf(const ChartBlock& block);
/// "Plays", "Doubled hands" or "Plays: dealer's soft 12–20".
QString nameOf(const ChartLeaf& leaf);
/// What its columns are.
QString captionOf(const ChartLeaf& leaf);
/// What lies along each side of a chart.
QString howToRead(const Rules& rules);
/// How to read it. Empty where that needs no saying.
QString noteOn(const ChartLeaf& leaf, const Rules& rules);
/// Says what sets the hands of a page apart, as in "16, with 4 cards".
QString qualified(const QString& hands, ChartPage page);
/// "16", "4–8" or "8,8".
QString labelOf(const ChartBand& band);
/// "Hard 16 against 10".
QString nameOf(ChartCell cell);
/// As it is called for the hands of that cell, such as "Rescue". Insurance has no cell.
QString nameIn(const std::optional<ChartCell>& cell, Action action);
/// The best action's letter, and for a double or a surrender the next one's in lower case: "H", "Ds", "Rp".
QString lettersFor(const std::vector<Action>& actions);

struct LegendEntry {
    QString letters;
    Action action = Action::Stand;
    QString meaning;
};
/// Its letters, or on the page for swaps its number.
QString textOf(const Chart& chart, ChartCell cell);
/// Only the letters that this leaf uses.
QList<LegendEntry> legendOf(const Chart& chart, const ChartLeaf& leaf);

/// "House edge 0.40%", or the player's.
QString edgeText(double houseEdge);

/// "Keep: 36 − 32 = 4", and the same for swapping, with the cells of the hands that wait. Empty unless some do.
QStringList swapSums(const Chart& chart, const TableView& table);

} // namespace holecard
