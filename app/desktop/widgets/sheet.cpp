#include "desktop/widgets/sheet.h"

#include "desktop/look/surfaces.h"
#include "desktop/look/theme.h"

#include <QEvent>

#include <algorithm>

namespace holecard {

Sheet::Sheet(const QString& title, QWidget* opener) : Sheet(title, nullptr, opener) {}

Sheet::Sheet(const QString& title, const QWidget* felt, QWidget* opener)
    : Screen(title, felt != nullptr ? Shape::Strip : Shape::Card, opener), m_felt(felt) {
    frame().installEventFilter(this);
    body().parentWidget()->installEventFilter(this);
}

bool Sheet::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        place();
    }
    return false;
}

void Sheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_felt == nullptr) {
        painter.fillRect(rect(), theme::shadow(0.58));
    }
    paintSheet(painter, frame().geometry());
}

void Sheet::resizeEvent(QResizeEvent* /*event*/) {
    place();
}

void Sheet::addCancelButton(const QString& text) {
    BarButton* cancel = addButton("cancel", text, [this] { reject(); });
    if (focusWidget() == nullptr) {
        cancel->setFocus();
    }
}

void Sheet::prefer(QSize size, int spareHeight) {
    m_preferred = size;
    m_spareHeight = spareHeight;
    place();
}

void Sheet::place() {
    const int margin = px(m_felt != nullptr ? 2 : 10);
    const QRect room = rect().adjusted(margin, margin, -margin, -margin);
    const int wide = std::min(std::max(px(m_preferred.width()), body().minimumSize().width()), room.width());
    QRect card(0, 0, wide,
               std::min(std::max(px(m_preferred.height()), heightForWhole(wide) + px(m_spareHeight)), room.height()));
    if (m_felt != nullptr) {
        const int underTheFelt = mapFromGlobal(m_felt->mapToGlobal(QPoint(0, m_felt->height()))).y();
        card = room;
        card.setTop(std::min(underTheFelt + 1, room.bottom() - frame().heightForWidth(room.width())));
    } else {
        card.moveCenter(room.center());
    }
    if (card != frame().geometry()) {
        frame().setGeometry(card);
        update();
    }
}

} // namespace holecard
