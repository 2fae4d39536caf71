#include "desktop/profile/badge_case.h"

#include "common/punctuation.h"
#include "desktop/felt/geometry.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/cell_grid.h"
#include "desktop/widgets/parts.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace holecard {
namespace {

QString wordsFor(const Badge& badge) {
    return (badge.isEarned ? BadgeCase::tr("%1, earned. %2") : BadgeCase::tr("%1, not yet earned. %2"))
        .arg(badge.name, badge.howToEarn);
}

QPainterPath rosette() {
    constexpr int points = 160;
    constexpr int petals = 16;
    QPolygonF edge;
    for (int point = 0; point <= points; ++point) {
        const qreal angle = 2 * std::numbers::pi * point / points;
        edge << (0.94 + (0.06 * std::cos(petals * angle))) * QPointF(std::cos(angle), std::sin(angle));
    }
    QPainterPath path;
    path.addPolygon(edge);
    return path;
}

void paintCorners(QPainter& painter, QPointF centre, qreal radius, const Badge& badge, Art& art) {
    const qreal width = (badge.cards.size() > 2 ? 0.38 : 0.46) * radius;
    qreal left = centre.x() - (1.06 * width * static_cast<qreal>(badge.cards.size()) / 2);
    painter.setOpacity(badge.isEarned ? 1 : 0.4);
    for (const Card card : badge.cards) {
        painter.drawPixmap(QRectF(left, centre.y() - width, width, 2.04 * width).toRect(),
                           art.cardIndex(card, qRound(width * painter.device()->devicePixelRatioF())));
        left += 1.06 * width;
    }
    painter.setOpacity(1);
}

/// One for skill is a rosette, and one for a rare hand is a chip.
void paintMedal(QPainter& painter, const QRectF& box, const Badge& badge, Art& art) {
    const qreal radius = (std::min(box.width(), box.height()) / 2) - px(2);
    QLinearGradient gilt(0, -1, 0, 1);
    gilt.setStops({{0, theme::paleGold}, {1, theme::deepGold}});
    const QBrush rim = badge.isEarned ? QBrush(gilt) : QBrush(theme::withAlpha(theme::cream, 0.13));
    const QColor enamel = badge.isForSkill ? theme::felt : theme::loss;
    painter.save();
    painter.translate(box.center());
    painter.scale(radius, radius);
    painter.setPen(Qt::NoPen);
    if (badge.isForSkill) {
        painter.fillPath(rosette(), rim);
    } else {
        painter.setBrush(badge.isEarned ? enamel.lighter(150) : theme::withAlpha(theme::cream, 0.07));
        painter.drawEllipse(QPointF(), 0.96, 0.96);
        painter.setBrush(rim);
        for (int spot = 0; spot < 8; ++spot) {
            painter.drawPie(QRectF(-0.96, -0.96, 1.92, 1.92), 16 * ((45 * spot) - 11), 16 * 22);
        }
    }
    painter.setPen(QPen(rim, 0.05));
    painter.setBrush(badge.isEarned ? enamel : theme::night);
    painter.drawEllipse(QPointF(), 0.72, 0.72);
    painter.restore();
    if (!badge.picture.isEmpty()) {
        const QRect square = rectAround(box.center(), QSizeF(1.2, 1.2) * radius).toRect();
        painter.setOpacity(badge.isEarned ? 1 : 0.4);
        painter.drawPixmap(square,
                           art.picture(badge.picture, qRound(square.width() * painter.device()->devicePixelRatioF())));
        painter.setOpacity(1);
        return;
    }
    if (!badge.cards.empty()) {
        paintCorners(painter, box.center(), radius, badge, art);
        return;
    }
    painter.setPen(badge.isEarned ? theme::paleGold : theme::quiet);
    QFont face = theme::textFont(0.7 * radius, QFont::Bold);
    face = theme::textFont(0.7 * radius * std::min(1.0, 1.14 * radius / theme::widthOf(badge.face, face)), QFont::Bold);
    theme::drawFitted(painter, rectAround(box.center(), QSizeF(1.3, 1.1) * radius), badge.face, face);
}

/// With its name, where there is room.
void paintBadgeCell(QPainter& painter, QRectF box, const Badge& badge, Art& art) {
    if (box.width() > px(72) && box.height() > px(52)) {
        box.setBottom(box.bottom() - px(15));
        painter.setPen(badge.isEarned ? theme::cream : theme::quiet);
        theme::drawFitted(painter, {box.left() + px(2), box.bottom() - px(1), box.width() - px(4), 1.0 * px(15)},
                          badge.name, fontFor(Type::Small));
    }
    paintMedal(painter, box, badge, art);
}

} // namespace

BadgeCase::BadgeCase(QWidget* parent)
    : Panel({}, parent),
      m_title(makeLabel({}, theme::gold, this, Type::Section)),
      m_grid(new CellGrid(
          "badge", static_cast<int>(m_badges.size() / 2), 2,
          [this](QPainter& painter, const QRectF& box, int index) {
              paintBadgeCell(painter, box, m_badges.at(index), m_art);
          },
          this)),
      m_meaning(makeLabel({}, theme::cream, this)) {
    m_title->setObjectName("badges");
    m_meaning->setObjectName("badge-meaning");
    m_meaning->setAlignment(Qt::AlignCenter);
    setLeastSize(*m_grid, {0, 108});
    content().addWidget(m_title);
    content().addWidget(m_grid, 1);
    content().addWidget(m_meaning);
    connect(m_grid, &CellGrid::chosen, this, &BadgeCase::describeChoice);
}

void BadgeCase::present(const QList<Badge>& badges) {
    m_badges = badges;
    m_title->setText(tr("Badges: %1 of %2").arg(std::ranges::count(badges, true, &Badge::isEarned)).arg(badges.size()));
    for (int index = 0; index < badges.size(); ++index) {
        m_grid->cell(index).setAccessibleName(wordsFor(badges[index]));
        m_grid->cell(index).setToolTip(wordsFor(badges[index]));
    }
    describeChoice();
    update();
}

void BadgeCase::describeChoice() {
    m_meaning->setText(wordsFor(m_badges.at(m_grid->choice())));
}

} // namespace holecard
