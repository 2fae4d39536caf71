#pragma once

#include "desktop/look/appearance.h"

#include <QPixmap>
#include <QString>
#include <QWidget>

namespace holecard {

/// A few cards held over a cloth, as the picture of a drill or a lesson.
struct StillLife {
    Felt felt = Felt::Green;
    /// From left to right, with "-" for a back. With none, it is a spread of backs. "$5 $25" is piles of chips.
    QString cards;
    /// Set beside them. Without it they have the middle.
    QString question;
    /// Otherwise the cards are larger, and their feet are cut off.
    bool isWhole = false;
};

QPixmap pictureOf(const StillLife& still, QSize size, qreal devicePixelRatio);
/// It takes whatever height a panel has over, and shows the cards if that is enough.
QWidget* makeOrnament(const QString& cards, QWidget* parent);

} // namespace holecard
