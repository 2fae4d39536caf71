#include "desktop/felt/side_painting.h"

#include "desktop/felt/geometry.h"
#include "desktop/look/appearance.h"
#include "desktop/look/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace holecard {

void paintSideSpot(QPainter& painter, const SpotSprite& spot, const QColor& print) {
    const qreal radius = spot.radius;
    const bool isDecided = !spot.result.isEmpty();
    const QColor resultFill = spot.hasWon ? theme::gold : theme::loss;
    painter.setPen(spot.isSelected ? QPen(theme::paleGold, std::max(2.0, radius / 8))
                                   : QPen(spot.colour, std::max(1.2, radius / 14)));
    painter.setBrush(isDecided ? resultFill : theme::shadow(spot.isSelected ? 0.45 : 0.28));
    painter.drawEllipse(spot.centre, 0.95 * radius, 0.95 * radius);
    if (spot.isCovered) {
        return;
    }
    if (!isDecided) {
        painter.setPen(print);
        theme::drawFitted(painter, rectAround(spot.centre, QSizeF(1.74, 1) * radius), spot.name,
                          theme::textFont(0.54 * radius, QFont::DemiBold));
        return;
    }
    painter.setPen(spot.hasWon ? theme::ink : theme::cream);
    // The name could not be read, and the pay card has it.
    if (radius < 16) {
        theme::drawFitted(painter, rectAround(spot.centre, QSizeF(1.7, 1) * radius), spot.result,
                          theme::textFont(0.8 * radius, QFont::Bold));
        return;
    }
    theme::drawFitted(painter, rectAround(spot.centre - QPointF(0, 0.33 * radius), QSizeF(1.45, 0.6) * radius),
                      spot.name, theme::textFont(0.44 * radius));
    theme::drawFitted(painter, rectAround(spot.centre + QPointF(0, 0.25 * radius), QSizeF(1.6, 0.7) * radius),
                      spot.result, theme::textFont(0.6 * radius, QFont::Bold));
}

void paintPayCard(QPainter& painter, const PayCard& card) {
    const qreal height = card.box.height() / (static_cast<qreal>(card.lines.size()) + 2);
    painter.setPen(QPen(theme::gold, 1.2));
    painter.setBrush(appearance().highContrast ? QColor(Qt::black) : theme::night);
    painter.drawRoundedRect(card.box.adjusted(1, 1, -1, -1), 0.4 * height, 0.4 * height);

    QRectF line(card.box.left() + (0.6 * height), card.box.top() + (0.35 * height), card.box.width() - (1.2 * height),
                height);
    theme::drawFitted(painter, line, card.title, theme::displayFont(0.85 * height));
    line.translate(0, 0.25 * height);
    for (qsizetype index = 0; index < card.lines.size(); ++index) {
        const auto& [hand, odds] = card.lines[index];
        const bool isHit = card.hits.at(index) > 0;
        const QFont bold = theme::textFont(0.62 * height, QFont::Bold);
        line.translate(0, height);
        if (isHit) {
            painter.fillRect(line.adjusted(-0.3 * height, 0, 0.3 * height, 0), theme::raised);
        }
        painter.setPen(theme::paleGold);
        theme::drawFitted(painter, line, odds, bold, Qt::AlignRight);
        painter.setPen(isHit ? theme::paleGold : theme::cream);
        theme::drawFitted(painter, line.adjusted(0, 0, -theme::widthOf(odds, bold) - (0.4 * height), 0), hand,
                          isHit ? bold : theme::textFont(0.62 * height), Qt::AlignLeft);
    }
}

void paintFreeToken(QPainter& painter, const ChipSprite& token) {
    const QRectF face = rectAround(token.foot - QPointF(0, 0.08 * token.width), QSizeF(1.08, 0.8) * token.width);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::shadow(0.3));
    painter.drawEllipse(face.translated(0.02 * token.width, 0.17 * token.width));
    painter.setBrush(theme::deepGold.darker(150));
    painter.drawEllipse(face.translated(0, 0.09 * token.width));
    QLinearGradient metal(face.topLeft(), face.bottomRight());
    metal.setStops({{0, theme::paleGold.lighter(106)}, {0.5, theme::gold}, {1, theme::deepGold}});
    painter.setBrush(metal);
    painter.drawEllipse(face);
    painter.setPen(QPen(theme::deepGold.darker(130), std::max(0.8, token.width / 40)));
    painter.drawEllipse(rectAround(face.center(), 0.86 * face.size()));
    painter.setPen(theme::ink);
    theme::drawFitted(painter, rectAround(face.center(), 0.76 * face.size()),
                      QCoreApplication::translate("SidePainting", "FREE", "on a token"),
                      theme::textFont(0.3 * token.width, QFont::Bold));
}

} // namespace holecard
