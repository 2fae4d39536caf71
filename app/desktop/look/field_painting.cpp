#include "desktop/look/field_painting.h"

#include "desktop/look/theme.h"

namespace holecard {

void drawWell(QPainter& painter, const QStyleOption& option) {
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.4);
    painter.setPen(focused ? QPen(theme::paleGold, 1.5) : QPen(theme::withAlpha(theme::gold, 0.35), 1));
    painter.setBrush(theme::night);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.restore();
}

void drawChevron(QPainter& painter, const QRect& box) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::gold, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-6, -2}, {-2, 2}, {2, -2}}).translated(QRectF(box).center()));
    painter.restore();
}

void drawScrollBar(QPainter& painter, const QRect& track, const QRect& handle) {
    painter.save();
    painter.fillRect(track, theme::night);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::deepGold);
    painter.drawRoundedRect(handle.adjusted(4, 4, -4, -4), 3, 3);
    painter.restore();
}

void drawHeaderBackground(QPainter& painter, const QRect& box) {
    painter.fillRect(box, theme::night);
    painter.fillRect(QRect(box.left(), box.bottom(), box.width(), 1), theme::withAlpha(theme::gold, 0.35));
}

} // namespace holecard
