#include "desktop/felt/felt_view.h"

#include "desktop/felt/callout.h"
#include "desktop/felt/felt_reader.h"
#include "desktop/felt/scene_blend.h"
#include "desktop/felt/scene_bounds.h"
#include "desktop/felt/scene_builder.h"
#include "desktop/felt/side_spots.h"

#include <QLineF>
#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

#include <utility>

namespace holecard {
namespace {

bool showsOnlyTheSpread(const Moment& moment) {
    return moment.view.dealer.cards.empty() && !moment.view.isInRound();
}

} // namespace

FeltView::FeltView(const EventPlayer& player, QWidget* parent)
    : QWidget(parent), m_player(&player), m_reader(new FeltReader(*this, player)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Table"));
    connect(m_reader, &FeltReader::handFocused, this, &FeltView::pointAt);
    connect(&player, &EventPlayer::stepChanged, this, &FeltView::layOut);
    connect(&player, &EventPlayer::progressed, this, &FeltView::showFrame);
    connect(&player, &EventPlayer::progressed, this, &FeltView::lookAhead);
}

// Before the scenes go: an item that loses the focus as it is destroyed would call on them.
FeltView::~FeltView() {
    delete m_reader;
}

Scene FeltView::scene() const {
    const Step* step = m_player->step();
    const Geometry geometry(size());
    Scene scene = m_from;
    if (step != nullptr) {
        scene = appearance().reducedMotion ? stillScene(m_from, *step)
                                           : blendScenes(m_from, m_to, *step, m_player->progress(), geometry);
    }
    if (m_pointedAt) {
        addCallout(scene, *m_pointedAt, geometry);
        addPayCard(scene, m_player->moment().view, *m_pointedAt, geometry);
    }
    if ((scene.payCard || scene.shuffle) && showsOnlyTheSpread(m_player->moment())) {
        scene.cards.clear();
    }
    return scene;
}

void FeltView::setTableName(const QString& name) {
    if (std::exchange(m_tableName, name) != name) {
        layOut();
    }
}

void FeltView::setRoom(PresetId room) {
    m_room = room;
    layOut();
}

void FeltView::setLetteringHidden(bool hidden) {
    if (std::exchange(m_letteringHidden, hidden) != hidden) {
        layOut();
    }
}

void FeltView::setLeftEmblemHidden(bool hidden) {
    if (std::exchange(m_leftEmblemHidden, hidden) != hidden) {
        layOut();
    }
}

void FeltView::setTotalsHidden(bool hidden) {
    m_totalsHidden = hidden;
    m_reader->setTotals(hidden ? Totals::Hidden : Totals::Told);
    layOut();
}

void FeltView::paintEvent(QPaintEvent* event) {
    const QDeadlineTimer lightFrame(3, Qt::PreciseTimer);
    QPainter painter(this);
    for (const QRect& box : boxesAround(event->region())) {
        painter.setClipRect(box);
        m_painter.paint(painter, m_frame, box);
    }
    m_stale = {};
    // The first frame of a step has the most else to do.
    if (m_player->isMoving() && m_player->progress() > 0 && !lightFrame.hasExpired()) {
        m_painter.rehearse(m_to);
    }
}

void FeltView::resizeEvent(QResizeEvent* /*event*/) {
    startAfresh();
}

// A new window waits for the system before it is first painted. Its pictures are made meanwhile.
void FeltView::showEvent(QShowEvent* /*event*/) {
    m_painter.enterRoomOf(m_from, devicePixelRatioF());
    QTimer::singleShot(0, this,
                       [this] { m_painter.rehearseUntil(QDeadlineTimer::Forever, m_frame, devicePixelRatioF()); });
}

void FeltView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        startAfresh();
    }
    QWidget::changeEvent(event);
}

void FeltView::mousePressEvent(QMouseEvent* event) {
    const Geometry geometry(size());
    const qreal reach = 1.3 * geometry.circleRadius();
    if (const std::optional<SpriteKey> spot = sideSpotAt(m_from, event->position())) {
        Q_EMIT sideSpotClicked(spot->seat.value_or(0), m_from.sideSpots.at(*spot).bet);
        return;
    }
    for (const int spot : m_from.openSpots) {
        if (QLineF(geometry.circle(spot), event->position()).length() < reach) {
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

// A later hand lies over an earlier one, unless that has come to the front, and a tag over both.
void FeltView::mouseMoveEvent(QMouseEvent* event) {
    std::optional<SpriteKey> found;
    bool isInFront = false;
    for (const auto& [key, card] : m_from.cards) {
        if (key.seat && !isInFront && outlineOf(card).contains(event->position())) {
            found = {.seat = key.seat, .hand = key.hand};
            isInFront = card.inFront;
        }
    }
    for (const auto& [key, tag] : m_from.tags) {
        if (key.seat && tag.box.contains(event->position())) {
            found = key;
        }
    }
    const std::optional<SpriteKey> spot = sideSpotAt(m_from, event->position());
    pointAt(spot ? spot : found);
}

void FeltView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void FeltView::pointAt(const std::optional<SpriteKey>& tag) {
    if (std::exchange(m_pointedAt, tag) != tag) {
        showFrame();
    }
}

void FeltView::startAfresh() {
    m_painter.resize(size());
    layOut();
    update();
}

void FeltView::layOut() {
    const Step* step = m_player->step();
    m_from = sceneOf(m_player->moment());
    m_to = step != nullptr ? sceneOf(step->target) : Scene();
    m_lookedAhead = false;
    m_stale += m_reader->follow(m_from);
    showFrame();
}

// Not as a step begins: that frame has enough to do, and the next step may not have been queued yet.
void FeltView::lookAhead() {
    if (isVisible() && !std::exchange(m_lookedAhead, true)) {
        m_painter.prepareFor(m_to, devicePixelRatioF());
        if (const Step* next = m_player->nextStep()) {
            m_painter.prepareFor(sceneOf(next->target), devicePixelRatioF());
        }
    }
}

void FeltView::showFrame() {
    const Scene before = std::exchange(m_frame, scene());
    for (const QRect& box : boxesAround(m_stale + areaChanged(before, m_frame, Geometry(size())))) {
        m_stale += box;
    }
    update(m_stale);
}

Scene FeltView::sceneOf(const Moment& moment) const {
    Scene scene = buildScene(moment, Geometry(size()), appearance().largeIndex ? largeIndex : standardIndex);
    if (!m_tableName.isEmpty()) {
        scene.sign.table = m_tableName;
    }
    if (m_room) {
        scene.room = m_room;
    }
    if (!m_offersSeats) {
        scene.openSpots.clear();
    }
    if (!m_spreadsCards && showsOnlyTheSpread(moment)) {
        scene.cards.clear();
    }
    if (m_letteringHidden) {
        scene.lettering = {};
    }
    scene.hidesLeftEmblem = m_leftEmblemHidden;
    if (m_totalsHidden && moment.view.isInRound()) {
        for (auto& [key, tag] : scene.tags) {
            // The hand to act keeps its marker.
            tag.total = tag.toAct ? "?" : "";
        }
    }
    return scene;
}

} // namespace holecard
