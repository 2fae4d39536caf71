#pragma once

#include <QPainter>
#include <QStyleOptionMenuItem>

namespace holecard {

/// Parts a menu item's name from the line that describes it.
inline constexpr QStringView descriptionMark = u" — ";

void drawMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& item);
void drawMenuItem(QPainter& painter, const QStyleOptionMenuItem& item);
QSize menuItemSize(const QStyleOptionMenuItem& item, QSize contents);

} // namespace holecard
