#include "desktop/widgets/bar_button.h"

#include "common/round_words.h"
#include "desktop/look/focus_ring.h"
#include "desktop/look/theme.h"

#include <QKeyEvent>
#include <QLinearGradient>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace holecard {
namespace {

constexpr qreal keyHeight = 15;
constexpr int chevronRoom = 12;
constexpr qreal cornerRadius = 9;
constexpr qreal disabledOpacity = 0.38;

} // namespace

BarButton::BarButton(const QString& text, const QString& key, Look look, QSize baseSize, QWidget* parent)
    : QPushButton(text, parent), m_key(key), m_look(look), m_baseSize(baseSize) {
    // A click leaves the focus on the felt, so that Space goes on dealing.
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setAutoDefault(false);
    setAccessibleDescription(key.isEmpty() ? key : tr("Key: %1").arg(key));
    setScale(1);
}

void BarButton::setLook(Look look) {
    if (std::exchange(m_look, look) != look) {
        m_baseSize.rwidth() += look == Look::Back ? chevronRoom : 0;
        setScale(m_scale);
        update();
    }
}

void BarButton::setChip(Money value) {
    m_chip = value;
    setText(tr("Add %1").arg(chipsText(value)));
    update();
}

void BarButton::setAdvised(bool advised) {
    if (std::exchange(m_advised, advised) != advised) {
        update();
    }
}

void BarButton::setScale(qreal scale) {
    m_scale = scale;
    setFixedSize(m_baseSize * scale);
    // A few of its looks, even at twice the scale.
    m_stamps.startAfresh(qsizetype{16} * width() * height());
}

void BarButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const qreal depth = 2 * m_scale;
    const QRectF face = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5 - depth).translated(0, isDown() ? depth : 0);
    if (m_chip) {
        paintChip(painter, face, *m_chip);
    } else {
        paintFace(painter, face);
    }
    if (m_advised) {
        paintAdvisedMark(painter, face);
    }
    if (showsFocus(*this)) {
        painter.setOpacity(1);
        painter.setBrush(Qt::NoBrush);
        // The dark line parts the ring from a gold face.
        painter.setPen(QPen(theme::night, 3));
        painter.drawRoundedRect(QRectF(rect()).adjusted(3, 3, -3, -3), (10 * m_scale) - 2, (10 * m_scale) - 2);
        painter.setPen(QPen(theme::cream, 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10 * m_scale, 10 * m_scale);
    }
}

void BarButton::paintFace(QPainter& painter, const QRectF& face) {
    const bool gold = (m_look == Look::Main || isChecked()) && isEnabled();
    const qreal radius = cornerRadius * m_scale;
    QString look;
    for (const bool trait : {gold, isEnabled(), isHovered(), isDown(), appearance().highContrast}) {
        look += trait ? u'1' : u'0';
    }
    const QRectF slab = face.adjusted(m_joined.testFlag(Qt::LeftEdge) ? -2 * radius : 0, 0,
                                      m_joined.testFlag(Qt::RightEdge) ? 2 * radius : 0, 0);
    m_stamps.paint(painter, look, rect(), [&](QPainter& on) { paintSlab(on, slab, gold); });
    if (m_joined.testFlag(Qt::LeftEdge)) {
        painter.fillRect(QRectF(0, face.top(), m_scale, face.height()), theme::withAlpha(theme::gold, 0.3));
    }

    painter.setOpacity(isEnabled() ? 1 : disabledOpacity);
    const QColor ink = gold ? theme::ink : theme::cream;
    const qreal keyRoom = m_key.isEmpty() ? 0 : (keyHeight + 4) * m_scale;
    const qreal indent = m_look == Look::Back ? chevronRoom * m_scale : 0;
    if (m_look == Look::Back) {
        const QPointF tip(face.left() + (11 * m_scale), face.center().y());
        painter.setPen(QPen(theme::gold, 2 * m_scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({tip + (QPointF(5, -5) * m_scale), tip, tip + (QPointF(5, 5) * m_scale)}));
    }
    painter.setPen(ink);
    theme::drawFitted(painter, face.adjusted(indent + (radius / 2), 0, -radius / 2, -keyRoom), text(),
                      theme::textFont(typeSize() * m_scale, QFont::Bold));
    paintKey(painter, face.bottom() - (5 * m_scale), ink);
}

qreal BarButton::typeSize() const {
    if (m_baseSize.height() < 34) {
        return 12;
    }
    return m_baseSize.width() > 100 && !m_key.isEmpty() ? 17 : 14;
}

void BarButton::paintSlab(QPainter& painter, const QRectF& face, bool gold) const {
    const qreal radius = cornerRadius * m_scale;
    const int light = isHovered() ? 112 : 100;
    painter.setOpacity(isEnabled() ? 1 : disabledOpacity);

    painter.setPen(Qt::NoPen);
    painter.setBrush(gold ? theme::deepGold.darker(190) : theme::shadow(0.7));
    painter.drawRoundedRect(face.translated(0, isDown() ? 0 : 2 * m_scale), radius, radius);
    QLinearGradient fill(face.topLeft(), face.bottomLeft());
    fill.setStops({{0, (gold ? theme::paleGold : theme::raised.lighter(128)).lighter(light)},
                   {1, (gold ? theme::deepGold.lighter(110) : theme::raised.darker(112)).lighter(light)}});
    painter.setPen(QPen(gold ? theme::paleGold
                             : theme::withAlpha(theme::gold, isHovered() || appearance().highContrast ? 0.9 : 0.5),
                        1));
    painter.setBrush(fill);
    painter.drawRoundedRect(face, radius, radius);
}

void BarButton::paintChip(QPainter& painter, const QRectF& face, Money chip) {
    const qreal ratio = devicePixelRatioF();
    const int pixels = qRound((height() - ((keyHeight + 1) * m_scale)) * ratio);
    const QPointF corner(std::round(((width() * ratio) - pixels) / 2), isDown() ? std::round(ratio) : 0);
    const QRectF disc(corner / ratio, QSizeF(pixels, pixels) / ratio);
    const QPixmap image = m_art.chipFromAbove(chip, pixels);
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    painter.drawPixmap(disc, image, image.rect());
    // The rim keeps a black chip from sinking into the bar.
    painter.setPen(isHovered() ? QPen(theme::paleGold, 2) : QPen(theme::withAlpha(theme::cream, 0.25), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(disc.adjusted(0.75, 0.75, -0.75, -0.75));
    paintKey(painter, std::max<qreal>(face.bottom(), height() - 0.5), theme::cream);
}

void BarButton::paintAdvisedMark(QPainter& painter, const QRectF& face) const {
    const qreal ring = 3 * m_scale;
    painter.setPen(QPen(theme::gainBar, ring));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(face.adjusted(ring / 2 - 1, ring / 2 - 1, 1 - ring / 2, 1 - ring / 2), 8 * m_scale,
                            8 * m_scale);

    const qreal radius = 8 * m_scale;
    const QPointF centre = face.bottomRight() - QPointF(1.8 * radius, 1.6 * radius);
    painter.setPen(QPen(theme::feltShade, m_scale));
    painter.setBrush(theme::gainBar);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(theme::feltShade, 2 * m_scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({centre + (QPointF(-0.45, 0) * radius), centre + (QPointF(-0.1, 0.38) * radius),
                                    centre + (QPointF(0.45, -0.35) * radius)}));
}

void BarButton::paintKey(QPainter& painter, qreal bottom, const QColor& colour) const {
    if (m_key.isEmpty()) {
        return;
    }
    const QFont font = theme::textFont(10 * m_scale);
    const qreal height = (keyHeight - 1) * m_scale;
    const qreal capWidth = std::max(1.2 * height, theme::widthOf(m_key, font) + (0.7 * height));
    const QRectF cap((width() - capWidth) / 2, bottom - height, capWidth, height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::withAlpha(colour, 0.14));
    painter.drawRoundedRect(cap, height / 4, height / 4);
    painter.setPen(theme::withAlpha(colour, 0.88));
    theme::drawFitted(painter, cap, m_key, font);
}

void BarButton::keyPressEvent(QKeyEvent* event) {
    if (hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        click();
    } else {
        QPushButton::keyPressEvent(event);
    }
}

} // namespace holecard
