#pragma once

#include "game/rules.h"

#include <QString>

// Rich text for a `PageView`.

namespace holecard {

class PageView;

/// It also gives the page the pictures of its examples.
void showHowToPlay(PageView& page, const Rules& rules);
QString aboutPage();
QString messagePage(const QString& text);

} // namespace holecard
