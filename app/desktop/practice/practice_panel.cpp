#include "desktop/practice/practice_panel.h"

#include "desktop/coach/count_plaque.h"
#include "desktop/felt/cloth.h"
#include "desktop/felt/tray_painting.h"
#include "desktop/look/surfaces.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/figure.h"
#include "desktop/widgets/parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace holecard {

PracticePanel::PracticePanel(int decks, const Cloth& cloth, QWidget* parent)
    : QWidget(parent),
      m_cloth([cloth](QSize size, qreal ratio) { return QPixmap::fromImage(clothImage(size * ratio, cloth)); }),
      m_tray(new Canvas(
          "tray",
          [this, decks](QPainter& painter, const QRectF& room) {
              m_cloth.paint(painter, room.toRect(), panelRadius(), panelRadius());
              const QRectF design = scaleToDesign(painter, room);
              paintTrayFromTheSide(painter, m_art, {32, 22, 68, design.height() - 36}, m_discards, decks, false);
          },
          this)),
      m_clock(new Canvas(
          "clock", [this](QPainter& painter, const QRectF& room) { paintClock(painter, room); }, this)),
      m_count(new CountPlaque(this)) {
    setWidth(*this, 136);
    m_tray->setAccessibleName(tr("The discard tray"));
    m_clock->setFocusPolicy(Qt::NoFocus);
    whenScaled(*m_clock, [this, decks] {
        m_clock->setFixedHeight(px(64));
        m_tray->setFixedHeight(px(std::min(170 + (20 * decks), 260)));
    });
    m_count->setObjectName("practice-count");
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    whenScaled(*m_count, [this] { m_count->setFont(theme::textFont(px(12), QFont::DemiBold)); });
    auto* column = new QVBoxLayout(this);
    whenScaled(*this, [column] { column->setContentsMargins(px(4), px(6), px(4), px(4)); });
    column->addWidget(makeLabel(tr("Side view"), theme::gold, this, Type::Section), 0, Qt::AlignHCenter);
    column->addWidget(m_tray);
    column->addWidget(m_count);
    m_count->hide();
    column->addStretch();
    column->addWidget(m_clock);
}

void PracticePanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintSidePanel(painter, rect());
}

void PracticePanel::showDiscards(int cards) {
    m_discards = cards;
    m_tray->setTextForm({tr("Cards in it: %1").arg(cards)});
    m_tray->update();
}

void PracticePanel::showTimeLeft(std::optional<qreal> share) {
    m_timeLeft = share;
    m_clock->update();
}

void PracticePanel::showCount(const QStringList& lines) {
    m_count->setText(lines.join(u'\n'));
    m_count->setVisible(!lines.isEmpty());
}

void PracticePanel::paintClock(QPainter& painter, const QRectF& room) const {
    if (!m_timeLeft) {
        return;
    }
    constexpr int wholeTurn = 360 * 16;
    const qreal radius = 0.36 * room.height();
    const QRectF dial(room.center() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::withAlpha(theme::cream, 0.15), radius / 4));
    painter.drawEllipse(dial);
    painter.setPen(QPen(*m_timeLeft < 0.3 ? theme::warning : theme::gold, radius / 4, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(dial, wholeTurn / 4, qRound(*m_timeLeft * wholeTurn));
}

} // namespace holecard
