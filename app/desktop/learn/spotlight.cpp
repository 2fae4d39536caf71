#include "desktop/learn/spotlight.h"

#include "desktop/felt/felt_view.h"
#include "desktop/look/stamps.h"
#include "desktop/look/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QVBoxLayout>

#include <algorithm>

namespace holecard {
namespace {

QRectF cardsOf(const Scene& scene, bool isPlayers) {
    QRectF box;
    for (const auto& [key, card] : scene.cards) {
        box |= key.seat.has_value() == isPlayers ? outlineOf(card) : QRectF();
    }
    return box;
}

// A tag's box is the most that it may take, and its words mostly need a part of that.
QRectF handWithItsTag(const Scene& scene, const Geometry& geometry) {
    QRectF box = cardsOf(scene, true);
    for (const auto& [key, tag] : scene.tags) {
        if (key.seat) {
            box |= rectAround(
                tag.box.center(),
                {std::min(tag.box.width(), (tag.verdict.headline.isEmpty() ? 0.26 : 0.56) * geometry.playUnit()),
                 tag.box.height()});
        }
    }
    return box;
}

QRectF dealersHandWithItsTag(const Scene& scene, const Geometry& geometry) {
    const auto tag = scene.tags.find({});
    const bool isSoft = tag != scene.tags.end() && tag->second.total.size() > 2;
    const QRectF box = cardsOf(scene, false).adjusted(-(isSoft ? 0.15 : 0.09) * geometry.playUnit(), 0, 0, 0);
    return tag != scene.tags.end() && !tag->second.verdict.headline.isEmpty() ? box | tag->second.box : box;
}

} // namespace

Spotlight::Spotlight(FeltView& felt) : QWidget(&felt), m_felt(&felt) {
    setObjectName("spotlight");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* overTheFelt = new QVBoxLayout(&felt);
    overTheFelt->setContentsMargins({});
    overTheFelt->addWidget(this);
}

void Spotlight::present(Light light, const QString& picture) {
    if (m_light != light || m_picture != picture) {
        m_light = light;
        m_picture = picture;
        update();
    }
}

QRectF Spotlight::litArea() const {
    const Geometry geometry(m_felt->size());
    const Scene scene = m_felt->scene();
    switch (m_light) {
    case Light::Nothing:
    case Light::Button: break;
    case Light::Hand: return handWithItsTag(scene, geometry);
    case Light::Dealer: return dealersHandWithItsTag(scene, geometry);
    case Light::FaceUpCards: return cardsOf(scene, false) | cardsOf(scene, true);
    case Light::Bet: return rectAround(scene.seats.front().circle, QSizeF(2.4, 2.4) * geometry.circleRadius());
    case Light::Lettering:
        return geometry.lettering().adjusted(0, -0.012 * geometry.unit(), 0, -0.01 * geometry.unit());
    case Light::Sign: return geometry.sign();
    case Light::Shoe: return geometry.shoe();
    case Light::Tray: return geometry.tray();
    }
    return {};
}

void Spotlight::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const QRectF area = litArea(); !area.isEmpty()) {
        const qreal margin = 0.009 * height();
        // One frame around both hands would cut through the lettering between them.
        const Scene scene = m_felt->scene();
        QPainterPath lit;
        for (const QRectF& part :
             m_light == Light::FaceUpCards ? QList{cardsOf(scene, false), cardsOf(scene, true)} : QList{area}) {
            lit.addRoundedRect(part.adjusted(-margin, -margin, margin, margin) & QRectF(rect()).adjusted(2, 2, -2, -2),
                               2 * margin, 2 * margin);
        }
        QPainterPath rest = lit;
        rest.addRect(rect());
        painter.fillPath(rest, theme::shadow(0.35));
        painter.strokePath(lit, QPen(theme::paleGold, 0.4 * margin));
    }
    if (!m_picture.isEmpty()) {
        paintPicture(painter);
    }
}

void Spotlight::paintPicture(QPainter& painter) {
    const Geometry geometry(m_felt->size());
    const qreal room = geometry.centreX() - (0.24 * geometry.playUnit());
    const qreal wide = std::min(0.92 * room, 0.66 * height());
    const QRectF frame = rectAround({room - (0.52 * wide), 0.6 * height()}, {wide, 0.75 * wide}).toRect();
    painter.setPen(QPen(theme::gold, wide / 60));
    painter.setBrush(theme::night);
    painter.drawRoundedRect(frame.adjusted(-wide / 50, -wide / 50, wide / 50, wide / 50), wide / 40, wide / 40);
    copyPicture(painter, frame.topLeft(),
                m_art.picture("signals/" + m_picture, qRound(frame.width() * devicePixelRatioF())));
}

} // namespace holecard
