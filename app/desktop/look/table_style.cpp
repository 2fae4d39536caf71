#include "desktop/look/table_style.h"

#include "desktop/look/field_painting.h"
#include "desktop/look/focus_ring.h"
#include "desktop/look/menu_painting.h"
#include "desktop/look/scale.h"
#include "desktop/look/theme.h"

#include <QApplication>
#include <QPainter>
#include <QStyleHints>
#include <QStyleOption>
#include <qdrawutil.h>

namespace holecard {

TableStyle::TableStyle() : QProxyStyle("Fusion") {}

void TableStyle::install() {
    auto* style = new TableStyle;
    style->setParent(QApplication::instance());
    QApplication::setStyle(style);
    QApplication::setPalette(theme::palette());
    // On a Mac, Tab would pass over the buttons and the felt's items.
    QApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    ringKeyboardFocus();
}

QString TableStyle::describedItem(const QString& name, const QString& description, const QString& aside) {
    // The name may be a player's, and must not make a shortcut.
    QStringList parts{QString(name).replace(u'&', "&&"), description};
    if (!aside.isEmpty()) {
        parts << aside;
    }
    return parts.replaceInStrings(descriptionMark, u" – ").join(descriptionMark);
}

void TableStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                             const QWidget* widget) const {
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, theme::night);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        drawHeaderBackground(*painter, option->rect);
    } else if (item != nullptr && (element == CE_MenuBarItem || element == CE_MenuItem)) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (element == CE_MenuBarItem) {
            drawMenuBarItem(*painter, *item);
        } else {
            drawMenuItem(*painter, *item);
        }
        painter->restore();
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void TableStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                    const QWidget* widget) const {
    if (control == CC_ComboBox || control == CC_SpinBox) {
        drawWell(*painter, *option);
        if (control == CC_ComboBox) {
            drawChevron(*painter, subControlRect(control, option, SC_ComboBoxArrow, widget));
        }
    } else if (control == CC_Slider) {
        drawSlider(*painter, *option, subControlRect(control, option, SC_SliderHandle, widget));
    } else if (control == CC_ScrollBar) {
        drawScrollBar(*painter, option->rect, subControlRect(control, option, SC_ScrollBarSlider, widget));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void TableStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                               const QWidget* widget) const {
    if (element == PE_PanelMenu) {
        painter->fillRect(option->rect, theme::deepGold.darker(190));
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), theme::panel);
    } else if (element == PE_Frame) {
        // Only a list that has dropped down has one.
        qDrawPlainRect(painter, option->rect, theme::deepGold.darker(190));
    } else if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
               element == PE_PanelLineEdit && frame != nullptr) {
        if (frame->lineWidth > 0) {
            drawWell(*painter, *option);
        }
    } else if (element == PE_FrameFocusRect) {
        // It shows where the arrow keys are in a list, so it waits until the keyboard is used.
        if (!option->state.testFlag(State_KeyboardFocusChange)) {
            return;
        }
        if (widget != nullptr && widget->inherits("QTableView")) {
            // A ring would make a cell look like a field, and a tint would break its row's highlight.
            painter->fillRect(QRect(option->rect.topLeft(), QSize(px(2), option->rect.height())), theme::gold);
        } else if (widget != nullptr && widget->inherits("QCheckBox")) {
            drawFocusMark(*painter, option->rect.adjusted(-px(4), -px(2), px(4), px(2)) & widget->rect());
        } else {
            drawFocusMark(*painter, option->rect);
        }
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
        drawTickBox(*painter, *option);
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

QRect TableStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                 const QWidget* widget) const {
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    if (control == CC_ComboBox && (isText || part == SC_ComboBoxArrow)) {
        const QRect& box = option->rect;
        return isText ? box.adjusted(px(6), 1, -px(20), -1) : box.adjusted(box.width() - px(22), 0, 0, 0);
    }
    return QProxyStyle::subControlRect(control, option, part, widget).adjusted(isText ? px(4) : 0, 0, 0, 0);
}

QSize TableStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                   const QWidget* widget) const {
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (type == CT_MenuItem && item != nullptr) {
        return menuItemSize(*item, size);
    }
    if (type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox) {
        return QProxyStyle::sizeFromContents(type, option, size + QSize(px(6), 0), widget)
            .expandedTo({0, fieldHeight()});
    }
    if (type == CT_CheckBox) {
        // With room for its focus mark.
        return QProxyStyle::sizeFromContents(type, option, size + QSize(px(4), 0), widget);
    }
    if (type == CT_MenuBarItem) {
        return size + (QSize(20, 10) * std::max(1.0, size.height() / 18.0));
    }
    return QProxyStyle::sizeFromContents(type, option, size, widget);
}

int TableStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_MenuVMargin: return 5;
    case PM_MenuHMargin: return 1;
    // The space at each side of a cell's text, and of its heading's.
    case PM_FocusFrameHMargin: return px(8);
    case PM_HeaderMargin: return px(7);
    case PM_IndicatorWidth:
    case PM_IndicatorHeight: return px(18);
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_CheckBoxLabelSpacing: return px(8);
    case PM_ScrollBarExtent: return px(14);
    case PM_SliderLength: return px(15);
    case PM_MenuBarItemSpacing: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int TableStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                          QStyleHintReturn* returnData) const {
    switch (hint) {
    case SH_Menu_SupportsSections:
    case SH_Menu_Scrollable: return 1;
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

} // namespace holecard
