#include "desktop/look/surfaces.h"

#include "desktop/look/appearance.h"
#include "desktop/look/scale.h"
#include "desktop/look/theme.h"

namespace holecard {

void paintWall(QPainter& painter, const QRect& room) {
    if (appearance().highContrast) {
        painter.fillRect(room, Qt::black);
        return;
    }
    QRadialGradient lamp(QPointF(room.center().x(), room.top()), 0.85 * std::max(room.width(), room.height()));
    lamp.setStops({{0, QColor(0x12, 0x3f, 0x2b)}, {0.55, QColor(0x0d, 0x29, 0x1d)}, {1, QColor(0x08, 0x16, 0x10)}});
    painter.fillRect(room, lamp);
}

void paintPanel(QPainter& painter, const QRectF& box, qreal light) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal edge = appearance().highContrast ? 0.9 : 0.24;
    painter.setPen(QPen(theme::withAlpha(theme::gold, edge + light), 1));
    painter.setBrush(theme::night);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), panelRadius(), panelRadius());
    painter.restore();
}

void paintSidePanel(QPainter& painter, const QRect& box) {
    painter.fillRect(box, theme::night);
    painter.fillRect(box.left(), box.top(), 1, box.height(), theme::withAlpha(theme::gold, 0.45));
}

void paintSheet(QPainter& painter, const QRectF& box) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::shadow(0.07));
    for (int ring = 1; ring <= 6; ++ring) {
        const qreal reach = px(2.5 * ring);
        painter.drawRoundedRect(box.adjusted(-reach, -reach / 2, reach, 1.4 * reach), panelRadius() + reach,
                                panelRadius() + reach);
    }
    QLinearGradient fill(box.topLeft(), box.bottomLeft());
    fill.setStops({{0, QColor(0x14, 0x35, 0x26)}, {1, theme::panel}});
    painter.setBrush(appearance().highContrast ? QBrush(Qt::black) : fill);
    painter.setPen(QPen(theme::deepGold, 1.5));
    painter.drawRoundedRect(box, 1.4 * panelRadius(), 1.4 * panelRadius());
    painter.restore();
}

void paintRule(QPainter& painter, const QRectF& line) {
    QLinearGradient fade(line.topLeft(), line.topRight());
    const QColor full = theme::withAlpha(theme::gold, 0.55);
    const QColor faint = theme::withAlpha(theme::gold, 0.08);
    fade.setStops({{0, faint}, {0.2, full}, {0.8, full}, {1, faint}});
    painter.fillRect(line, fade);
}

qreal panelRadius() {
    return 10 * uiScale();
}

} // namespace holecard
