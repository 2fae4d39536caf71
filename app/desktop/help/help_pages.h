#pragma once

#include <QString>

// Rich text for a `PageView`.

namespace holecard {

QString aboutPage();
QString messagePage(const QString& text);

} // namespace holecard
