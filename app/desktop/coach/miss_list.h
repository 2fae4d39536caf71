#pragma once

#include "coach/advice.h"

#include <QListWidget>

#include <vector>

namespace holecard {

/// Something that was got wrong, with what would have been right.
struct Miss {
    QString text;
    /// Both are empty unless it was a play.
    std::vector<Card> hand;
    std::vector<Card> dealers;
    /// One of the program's pictures, in place of cards.
    QString picture;

    /// With cards that stand for the cell, where the real ones were not kept. No cell is insurance.
    static Miss at(const std::optional<ChartCell>& cell, const QString& text);
    static Miss of(const Advice& advice, const QString& text) {
        return {.text = text, .hand = advice.hand, .dealers = advice.dealersCards};
    }
};

/// Sets their cards in the first column of their rows, at the present scale.
void showCardsOf(const QList<Miss>& misses, QAbstractItemView& rows);
/// Each on lines of its own, beside its cards.
QListWidget* makeMissList(const QList<Miss>& misses, const QString& purpose, QWidget* parent);

} // namespace holecard
