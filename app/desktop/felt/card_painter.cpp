#include "desktop/felt/card_painter.h"

#include "desktop/felt/geometry.h"
#include "desktop/look/stamps.h"
#include "desktop/look/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace holecard {
namespace {

bool liesStraight(const CardSprite& card) {
    return card.angle == 0 && card.lift == 0 && card.squeeze == 1 && !card.isChangingSize();
}

/// Moves the painter to the card's centre, with the pixels of its image as the unit.
void enterCard(QPainter& painter, const CardSprite& card, QSize image) {
    // Whole device pixels, or a card at rest would be blurred.
    const qreal ratio = painter.device()->devicePixelRatioF();
    const qreal scale = card.width / card.imageWidth / ratio;
    const QSizeF lying = QSizeF(std::abs(card.angle) == 90 ? image.transposed() : image) * scale;
    const QPointF corner = painter.deviceTransform().map(rectAround(card.centre, lying).topLeft());
    painter.translate(card.centre + ((QPointF(corner.toPoint()) - corner) / ratio));
    painter.rotate(card.angle);
    const qreal nearer = scale * (1 + (0.07 * card.lift));
    painter.scale(std::max(0.02, card.squeeze) * nearer, nearer);
}

/// Qt 6.4 hands a smooth image of 96 rows or more to other threads, and waking them takes longer than the drawing. So
/// it is drawn in bands. A clear margin gives it soft edges, since antialiasing would count each row several times.
void drawSmoothly(QPainter& painter, const QRectF& place, const QPixmap& picture) {
    constexpr int bandHeight = 90;
    const QImage image = picture.toImage().copy(picture.rect().adjusted(-1, -1, 1, 1));
    const QRectF box = place.adjusted(-1, -1, 1, 1);
    const QTransform placed = painter.transform();
    const QRect pixels = painter.deviceTransform().mapRect(box).toAlignedRect();
    for (int top = pixels.top(); top <= pixels.bottom(); top += bandHeight) {
        painter.save();
        painter.setTransform(painter.deviceTransform().inverted(), true);
        painter.setClipRect(QRect(pixels.left(), top, pixels.width(), bandHeight), Qt::IntersectClip);
        painter.setTransform(placed);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(box, image);
        painter.restore();
    }
}

} // namespace

CardPainter::Pace CardPainter::paceFor(const Scene& scene) {
    return std::ranges::count_if(scene.cards | std::views::values, &CardSprite::isChangingSize) > 4 ? Pace::Hurried
                                                                                                    : Pace::Careful;
}

void CardPainter::paint(QPainter& painter, Art& art, const CardSprite& card, Pace pace) {
    const QPixmap image = art.card(card.face, qRound(card.imageWidth * painter.device()->devicePixelRatioF()));
    const qreal width = image.width();
    const auto draw = [&](const QPixmap& picture, qreal drop, qreal spread, bool smoothly) {
        const QRectF box = rectAround({0, drop}, QSizeF(picture.size()) + (2 * QSizeF(spread, spread)));
        if (liesStraight(card)) {
            copyPicture(painter, box.topLeft(), picture);
        } else if (smoothly && pace == Pace::Careful) {
            drawSmoothly(painter, box, picture);
        } else {
            painter.drawPixmap(box, picture, picture.rect());
        }
    };

    painter.save();
    enterCard(painter, card, image.size());
    painter.setOpacity(card.opacity);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    // A shadow is too faint for smoothing to show, unless the card lies still and askew.
    const bool askew = card.angle != 0 && card.lift == 0 && !card.isChangingSize();
    draw(halo(image.size(), 0.026 * width, 3, theme::shadow(0.085)),
         width * ((0.012 * (1 - card.glow)) + (0.07 * card.lift)), 0.04 * width * card.lift, askew);
    draw(image, 0, 0, true);
    painter.restore();
}

void CardPainter::paintEdge(QPainter& painter, const CardSprite& card) {
    if (!card.edge.isValid() || card.isChangingSize() || card.lift > 0 || std::fmod(card.angle, 90) != 0) {
        return;
    }
    const qreal ratio = painter.device()->devicePixelRatioF();
    const int width = qRound(card.width * ratio);
    const QSize upright(width, qRound(width * cardAspect));
    const QPixmap edge = halo(card.angle == 0 ? upright : upright.transposed(), 0.028 * width, 1, card.edge);
    copyPicture(painter, rectAround(card.centre, QSizeF(edge.size()) / ratio).topLeft(), edge);
}

QPixmap CardPainter::halo(QSize card, qreal reach, int rings, const QColor& colour) {
    const QString key = QString("%1 %2 %3 %4").arg(card.width()).arg(card.height()).arg(rings).arg(colour.rgba());
    if (const QPixmap* kept = m_halos.object(key)) {
        return *kept;
    }
    const int margin = qCeil(reach) + 1;
    QPixmap picture(card + (2 * QSize(margin, margin)));
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const QRectF outline(QPoint(margin, margin), card);
    for (int ring = 1; ring <= rings; ++ring) {
        const qreal spread = reach * ring / rings;
        const qreal radius = (cardCornerRadius * outline.width()) + spread;
        painter.drawRoundedRect(outline.adjusted(-spread, -spread, spread, spread), radius, radius);
    }
    if (reach > 0) {
        // The card covers the middle, and clear pixels are quicker to draw.
        const qreal rim = 0.12 * outline.width();
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.fillRect(outline.adjusted(rim, rim, -rim, -rim), Qt::transparent);
    }
    painter.end();
    m_halos.insert(key, new QPixmap(picture), qsizetype{picture.width()} * picture.height());
    return picture;
}

void paintGlow(QPainter& painter, std::span<const CardSprite> hand) {
    constexpr int rings = 7;
    for (int ring = rings; ring > 0; --ring) {
        QPainterPath outline;
        outline.setFillRule(Qt::WindingFill);
        for (const CardSprite& card : hand) {
            const qreal spread = card.width * (0.03 + (0.01 * ring));
            const qreal radius = (cardCornerRadius * card.width) + spread;
            outline.addRoundedRect(outlineOf(card).adjusted(-spread, -spread, spread, spread), radius, radius);
        }
        painter.fillPath(outline, ring == 1 ? theme::gold : theme::withAlpha(theme::paleGold, 0.085));
    }
}

} // namespace holecard
