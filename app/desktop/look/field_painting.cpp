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

void drawTickBox(QPainter& painter, const QStyleOption& option) {
    const bool ticked = option.state.testFlag(QStyle::State_On);
    const QRectF box = QRectF(option.rect).adjusted(1, 1, -1, -1);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::gold, 1));
    painter.setBrush(ticked ? theme::gold : theme::night);
    painter.drawRoundedRect(box, 3, 3);
    if (ticked) {
        painter.setPen(QPen(theme::ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{-4, 0}, {-1, 3.5}, {4.5, -3.5}}).translated(box.center()));
    }
    painter.restore();
}

void drawSlider(QPainter& painter, const QStyleOption& option, const QRect& handle) {
    constexpr qreal radius = 7;
    const QRectF box(option.rect);
    const QPointF knob(QRectF(handle).center().x(), box.center().y());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.4);
    painter.setPen(QPen(theme::raised.lighter(140), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(knob, QPointF(box.right() - radius, knob.y()));
    painter.setPen(QPen(theme::deepGold, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(box.left() + radius, knob.y()), knob);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::paleGold);
    painter.drawEllipse(knob, radius, radius);
    painter.restore();
}

void drawFocusMark(QPainter& painter, const QRect& box) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::cream, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(box).adjusted(1, 1, -1, -1), 4, 4);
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
