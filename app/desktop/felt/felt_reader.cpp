#include "desktop/felt/felt_reader.h"

#include "common/punctuation.h"
#include "common/round_words.h"
#include "desktop/felt/scene_builder.h"
#include "desktop/widgets/announcer.h"
#include "game/side_betting.h"

#include <QEvent>
#include <QLabel>

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

QRect withRoomForARing(const QRectF& box) {
    return box.adjusted(-6, -6, 6, 6).toAlignedRect();
}

} // namespace

FeltReader::FeltReader(QWidget& felt, const EventPlayer& player) : QObject(&felt), m_felt(&felt), m_player(&player) {
    connect(&player, &EventPlayer::shown, this, &FeltReader::hear);
    connect(&player, &EventPlayer::revealed, this, &FeltReader::announceOnceCaughtUp);
    connect(&player, &EventPlayer::stepChanged, this, &FeltReader::announceOnceCaughtUp);
}

QRegion FeltReader::follow(const Scene& scene) {
    return place(itemsOf(scene));
}

bool FeltReader::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        qobject_cast<QWidget*>(watched)->setGeometry(withRoomForARing(m_items.value(watched).box));
        Q_EMIT handFocused(m_items.value(watched).hand);
    } else if (event->type() == QEvent::FocusOut) {
        Q_EMIT handFocused(std::nullopt);
    }
    return false;
}

std::vector<FeltReader::Item> FeltReader::itemsOf(const Scene& scene) const {
    const Moment& moment = m_player->moment();
    const TableView& table = moment.view;
    if (table.seats.empty()) {
        return {};
    }
    std::vector<Item> items{
        {.name = "hand-dealer", .words = dealerInWords(table, m_totals), .box = boxOfHand(scene, {})}};
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
        for (std::size_t hand = 0; hand < table.seats[seat].hands.size(); ++hand) {
            items.push_back({.name = QString("hand-%1-%2").arg(seat + 1).arg(hand + 1),
                             .words = handInWords(table, {.seat = seat, .hand = hand}, m_totals),
                             .box = boxOfHand(scene, {.seat = seat, .hand = hand}),
                             .hand = SpriteKey{.seat = seat, .hand = hand}});
        }
        const bool betting = moment.chips == ChipStage::NextBets;
        items.push_back(
            {.name = QString("seat-%1").arg(seat + 1),
             .words = sentences(
                 {seatInWords(table, seat, betting ? std::optional(moment.bets.amounts.at(seat)) : std::nullopt),
                  sideBetsText({.sideBets = sideBetsAt(moment.bets.sides, seat)})}),
             .box = scene.seats.at(seat).plate});
    }
    items.push_back({.name = "felt-shoe", .words = shoeInWords(table), .box = Geometry(m_felt->size()).shoe()});
    std::erase_if(items, [](const Item& item) { return item.words.isEmpty(); });
    return items;
}

void FeltReader::hear(const Event& event) {
    if (event.kind != EventKind::GameStarted && losesInsurance(m_lastShown, event.view)) {
        m_news << tr("The dealer has no blackjack, and takes the insurance.");
    }
    m_news << eventInWords(event, m_totals);
    m_lastShown = event.view;
}

// The widgets are used again, in order, so that the order of reading and of Tab is always that of the items.
QRegion FeltReader::place(const std::vector<Item>& items) {
    while (m_widgets.size() < items.size()) {
        auto* widget = new QLabel(m_felt);
        widget->setTextFormat(Qt::PlainText);
        widget->setAttribute(Qt::WA_TransparentForMouseEvents);
        widget->setFocusPolicy(Qt::TabFocus);
        widget->installEventFilter(this);
        m_widgets.push_back(widget);
    }
    // A split moves the later items along, and the focus goes with its item.
    const auto focused = std::ranges::find_if(m_widgets, &QWidget::hasFocus);
    const QString focusedName = focused != m_widgets.end() ? (*focused)->objectName() : QString();
    if (!focusedName.isEmpty() && std::ranges::count(items, focusedName, &Item::name) == 0) {
        m_felt->setFocus();
    }
    QRegion disturbed;
    for (std::size_t index = 0; index < m_widgets.size(); ++index) {
        QWidget& widget = *m_widgets[index];
        const Item item = index < items.size() ? items[index] : Item();
        const bool hasFocus = !focusedName.isEmpty() && item.name == focusedName;
        widget.setObjectName(item.name);
        if (widget.accessibleName() != item.words) {
            widget.setAccessibleName(item.words);
        }
        const QRect box = withRoomForARing(item.box);
        m_items[&widget] = item;
        // Moving a widget repaints all that lies under it, which a frame of the deal has no time for.
        if ((hasFocus || !m_player->isBehind()) && widget.geometry() != box) {
            disturbed += QRegion(widget.geometry()) + box;
            widget.setGeometry(box);
        }
        widget.setVisible(index < items.size());
        if (hasFocus) {
            widget.setFocus(Qt::TabFocusReason);
        }
    }
    return disturbed;
}

// Each announcement may cut off the last, so they wait until the felt has nothing more to show.
void FeltReader::announceOnceCaughtUp() {
    if (!m_player->isBehind()) {
        for (const QString& line : std::exchange(m_news, {})) {
            announce(*m_felt, line);
        }
    }
}

} // namespace holecard
