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

    static Miss of(const Advice& advice, const QString& text) {
        return {.text = text, .hand = advice.hand, .dealers = advice.dealersCards};
    }
};

/// Each on lines of its own, beside its cards.
QListWidget* makeMissList(const QList<Miss>& misses, const QString& purpose, QWidget* parent);

} // namespace holecard
