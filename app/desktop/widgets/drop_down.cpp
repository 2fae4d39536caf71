#include "desktop/widgets/drop_down.h"

#include "desktop/look/scale.h"
#include "desktop/look/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace holecard {
namespace {

class Rows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, px(27)});
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isEnabled = index.flags().testFlag(Qt::ItemIsEnabled);
        const bool isLit = isEnabled && option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->fillRect(option.rect, theme::panel);
        if (isLit) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(theme::withAlpha(theme::gold, 0.6));
            painter->setBrush(theme::raised);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5), px(4), px(4));
        }
        painter->setPen(theme::withAlpha(isLit ? theme::paleGold : theme::cream, isEnabled ? 1 : 0.35));
        theme::drawFitted(*painter, option.rect.adjusted(px(8), 0, -px(6), 0), index.data().toString(),
                          fontFor(Type::Body), Qt::AlignLeft);
        painter->restore();
    }
};

} // namespace

DropDown::DropDown(QWidget* parent) : QComboBox(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setItemDelegate(new Rows(this));
}

void DropDown::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace holecard
