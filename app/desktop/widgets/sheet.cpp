#include "desktop/widgets/sheet.h"

#include "desktop/look/surfaces.h"
#include "desktop/look/theme.h"

#include <QEvent>

#include <algorithm>
#include <cmath>

namespace holecard {

Sheet::Sheet(const QString& title, QWidget* opener) : Sheet(title, Shape::Card, opener) {}

Sheet::Sheet(const QString& title, Shape shape, QWidget* opener)
    : Screen(title, shape, opener), m_isStrip(shape == Shape::Strip) {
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
    if (!m_isStrip) {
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
    const int margin = px(m_isStrip ? 4 : 10);
    const QRect room = rect().adjusted(margin, margin, -margin, -margin);
    const int wide = std::min(std::max(px(m_preferred.width()), body().minimumSize().width()), room.width());
    QRect card(0, 0, wide,
               std::min(std::max(px(m_preferred.height()), heightForWhole(wide) + px(m_spareHeight)), room.height()));
    if (m_isStrip) {
        card = room;
        // As high as the status line and the buttons, which grow more slowly than the window.
        const int controls = px(94 / std::pow(uiScale(), 0.25));
        card.setTop(room.bottom() - std::max(controls, frame().heightForWidth(room.width())));
    } else {
        card.moveCenter(room.center());
    }
    if (card != frame().geometry()) {
        frame().setGeometry(card);
        update();
    }
}

} // namespace holecard
