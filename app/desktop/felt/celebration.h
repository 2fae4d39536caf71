#pragma once

#include "desktop/felt/geometry.h"

#include <QString>

#include <optional>
#include <vector>

class QPainter;

// The moment of a blackjack, or of a side bet that hits: light behind the hand, a ribbon across it, and a burst of
// sparks.

namespace holecard {

struct CheerSprite {
    QPointF centre;
    qreal cardWidth = 0;
    qreal opacity = 1;
    /// The progress of the burst. At rest there is none.
    std::optional<qreal> burst;
    /// Empty for a blackjack.
    QString words;

    friend bool operator==(const CheerSprite&, const CheerSprite&) = default;
};

struct Spark {
    QRectF box;
    qreal opacity = 1;
};

QRectF boundsOfRays(const CheerSprite& cheer);
QRectF boundsOfRibbon(const CheerSprite& cheer);
/// With all of its sparks.
QRectF boundsOf(const CheerSprite& cheer);

/// They come in a few sizes, which can share their pictures.
std::vector<Spark> sparksOf(const CheerSprite& cheer);

void paintRays(QPainter& painter, const CheerSprite& cheer);
void paintRibbon(QPainter& painter, const CheerSprite& cheer);
void paintSpark(QPainter& painter, const QRectF& box);

} // namespace holecard
