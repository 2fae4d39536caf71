#pragma once

#include <QThreadPool>

namespace holecard {

/// Never the global pool: Qt 6.4 paints with that one, so a long job there would hold up the window.
QThreadPool& backgroundThreads();

} // namespace holecard
