#include "desktop/look/table_style.h"

#include "desktop/look/art.h"
#include "desktop/look/theme.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>

#include <algorithm>

namespace holecard {
namespace {

constexpr QStringView descriptionMark = u" — ";
constexpr int markColumn = 30;
constexpr int rightMargin = 18;
constexpr int linePadding = 5;
constexpr int oneLine = Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextShowMnemonic;

QFont smaller(QFont font) {
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * 0.92));
    return font;
}

QFont bolder(QFont font) {
    font.setBold(true);
    return font;
}

bool isHeading(const QStyleOptionMenuItem& item) {
    return item.menuItemType == QStyleOptionMenuItem::Separator && !item.text.isEmpty();
}

void highlight(QPainter& painter, const QRectF& box) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::raised);
    painter.drawRoundedRect(box, 5, 5);
}

void drawMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& item) {
    painter.fillRect(item.rect, theme::night);
    const bool selected = item.state.testFlag(QStyle::State_Selected);
    if (selected) {
        highlight(painter, item.rect.adjusted(1, 2, -1, -2));
    }
    painter.setPen(selected ? theme::paleGold : theme::cream);
    painter.drawText(item.rect, oneLine | Qt::AlignHCenter, item.text);
}

void drawSeparator(QPainter& painter, const QStyleOptionMenuItem& item) {
    QRect rule(item.rect.left() + 12, item.rect.center().y(), item.rect.width() - 24, 1);
    if (isHeading(item)) {
        const QFont font = bolder(smaller(item.font));
        painter.setFont(font);
        painter.setPen(theme::gold);
        painter.drawText(item.rect.adjusted(12, 0, 0, 0), oneLine, item.text);
        rule.setLeft(rule.left() + qRound(theme::widthOf(item.text, font)) + 10);
    }
    painter.fillRect(rule, theme::withAlpha(theme::gold, 0.25));
}

void drawMarks(QPainter& painter, const QStyleOptionMenuItem& item) {
    const qreal middle = QRectF(item.rect).center().y();
    painter.setPen(QPen(theme::gold, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (item.checked) {
        const qreal left = item.rect.left() + 12;
        painter.drawPolyline(QPolygonF({{left, middle}, {left + 3.5, middle + 4}, {left + 10, middle - 4}}));
    }
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu) {
        const qreal tip = item.rect.right() - 14;
        painter.drawPolyline(QPolygonF({{tip - 4, middle - 4}, {tip, middle}, {tip - 4, middle + 4}}));
    }
}

void drawMenuItem(QPainter& painter, const QStyleOptionMenuItem& item) {
    const bool enabled = item.state.testFlag(QStyle::State_Enabled);
    const bool selected = enabled && item.state.testFlag(QStyle::State_Selected);
    if (selected) {
        highlight(painter, item.rect.adjusted(4, 0, -4, 0));
    }
    drawMarks(painter, item);

    QRect box = item.rect.adjusted(markColumn, 0, -rightMargin, 0);
    QString name = item.text.section(u'\t', 0, 0);
    painter.setPen(theme::quiet);
    painter.setFont(item.font);
    painter.drawText(box, oneLine | Qt::AlignRight, item.text.section(u'\t', 1));
    if (const qsizetype mark = name.indexOf(descriptionMark); mark >= 0) {
        const int middle = box.center().y() + 1;
        painter.setFont(smaller(item.font));
        painter.drawText(QRect(box.left(), middle, box.width(), item.fontMetrics.height()), oneLine,
                         name.mid(mark + descriptionMark.size()));
        box = QRect(box.left(), middle - item.fontMetrics.height(), box.width(), item.fontMetrics.height());
        name.truncate(mark);
        painter.setFont(bolder(item.font));
    }
    painter.setPen(theme::withAlpha(selected ? theme::paleGold : theme::cream, enabled ? 1 : 0.35));
    painter.drawText(box, oneLine, name);
}

QSize menuItemSize(const QStyleOptionMenuItem& item, QSize contents) {
    const int line = item.fontMetrics.height();
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        return {markColumn, isHeading(item) ? line + (2 * linePadding) : 9};
    }
    if (const qsizetype mark = item.text.indexOf(descriptionMark); mark >= 0) {
        const qreal width = std::max(theme::widthOf(item.text.left(mark), bolder(item.font)),
                                     theme::widthOf(item.text.mid(mark + descriptionMark.size()), smaller(item.font)));
        return {qRound(width) + markColumn + rightMargin, (2 * line) + (2 * linePadding)};
    }
    return {contents.width() + (2 * markColumn) + rightMargin, line + (2 * linePadding) + 2};
}

} // namespace

TableStyle::TableStyle() : QProxyStyle("Fusion") {}

void TableStyle::install() {
    auto* style = new TableStyle;
    style->setParent(QApplication::instance());
    QApplication::setStyle(style);
    QApplication::setPalette(theme::palette());
    QApplication::setWindowIcon(Art::icon());
}

QString TableStyle::describedItem(const QString& name, const QString& description) {
    return name + descriptionMark.toString() + description;
}

void TableStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                             const QWidget* widget) const {
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, theme::night);
    } else if (item != nullptr && (element == CE_MenuBarItem || element == CE_MenuItem)) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (element == CE_MenuBarItem) {
            drawMenuBarItem(*painter, *item);
        } else if (item->menuItemType == QStyleOptionMenuItem::Separator) {
            drawSeparator(*painter, *item);
        } else {
            drawMenuItem(*painter, *item);
        }
        painter->restore();
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void TableStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                               const QWidget* widget) const {
    if (element == PE_PanelMenu) {
        painter->fillRect(option->rect, theme::deepGold.darker(190));
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), theme::panel);
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

QSize TableStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                   const QWidget* widget) const {
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (type == CT_MenuItem && item != nullptr) {
        return menuItemSize(*item, size);
    }
    if (type == CT_MenuBarItem) {
        return size + QSize(20, 10);
    }
    return QProxyStyle::sizeFromContents(type, option, size, widget);
}

int TableStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_MenuVMargin: return linePadding;
    case PM_MenuHMargin: return 1;
    case PM_MenuBarItemSpacing: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int TableStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                          QStyleHintReturn* returnData) const {
    return hint == SH_Menu_SupportsSections ? 1 : QProxyStyle::styleHint(hint, option, widget, returnData);
}

} // namespace holecard
