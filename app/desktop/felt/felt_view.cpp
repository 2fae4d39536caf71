#include "desktop/felt/felt_view.h"

#include "desktop/felt/backdrop.h"
#include "desktop/felt/scene_blend.h"
#include "desktop/felt/scene_builder.h"
#include "desktop/felt/scene_painter.h"

#include <QLineF>
#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace holecard {

FeltView::FeltView(const EventPlayer& player, QWidget* parent) : QWidget(parent), m_player(&player) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Table"));
    connect(&player, &EventPlayer::stepChanged, this, &FeltView::layOut);
    connect(&player, &EventPlayer::progressed, this, qOverload<>(&QWidget::update));
}

Scene FeltView::scene() const {
    const Step* step = m_player->step();
    return step != nullptr ? blendScenes(m_from, m_to, *step, m_player->progress(), Geometry(size())) : m_from;
}

void FeltView::setLetteringHidden(bool hidden) {
    if (std::exchange(m_letteringHidden, hidden) != hidden) {
        update();
    }
}

void FeltView::setTotalsHidden(bool hidden) {
    m_totalsHidden = hidden;
    layOut();
}

void FeltView::paintEvent(QPaintEvent* /*event*/) {
    const Geometry geometry(size());
    const Scene now = scene();
    const bool lettered = now.banner.headline.isEmpty() && !now.shuffle && !m_letteringHidden;
    const std::optional<Rules> rules = lettered ? std::optional(m_player->moment().view.rules) : std::nullopt;
    if (m_backdrop.isNull() || m_backdropRules != rules || m_backdrop.devicePixelRatio() != devicePixelRatioF()) {
        m_backdrop = paintBackdrop(geometry, rules, devicePixelRatioF());
        m_backdropRules = rules;
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_backdrop);
    paintScene(painter, m_art, now, geometry);
}

void FeltView::resizeEvent(QResizeEvent* /*event*/) {
    m_backdrop = {};
    layOut();
}

void FeltView::mousePressEvent(QMouseEvent* event) {
    const Geometry geometry(size());
    const qreal reach = 1.3 * geometry.circleRadius();
    for (const int spot : m_from.openSpots) {
        if (QLineF(geometry.circleCentre(geometry.spotX(spot)), event->position()).length() < reach) {
            Q_EMIT openSpotClicked(spot);
            return;
        }
    }
    for (std::size_t seat = 0; seat < m_from.seats.size(); ++seat) {
        const SeatSprite& sprite = m_from.seats[seat];
        if (QLineF(sprite.circle, event->position()).length() < reach || sprite.plate.contains(event->position())) {
            Q_EMIT seatClicked(seat);
            return;
        }
    }
}

void FeltView::layOut() {
    const Step* step = m_player->step();
    m_from = sceneOf(m_player->moment());
    m_to = step != nullptr ? sceneOf(step->target) : Scene();
    update();
}

Scene FeltView::sceneOf(const Moment& moment) const {
    Scene scene = buildScene(moment, Geometry(size()));
    if (m_totalsHidden && moment.view.isInRound()) {
        for (auto& [key, tag] : scene.tags) {
            // The hand to act keeps its marker.
            tag.total = tag.toAct ? "?" : "";
        }
    }
    return scene;
}

} // namespace holecard
