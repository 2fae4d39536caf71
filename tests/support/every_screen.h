#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QWidget;

namespace holecard::test {

class TestWindow;

/// Opens the table in each of its states, each menu and each dialog, in a small window and in that language. Where
/// HOLECARD_SCREENSHOTS names a folder, it also saves a picture of each there.
void forEveryScreen(const QString& language, QSize size, const std::function<void(QWidget& window)>& visit);

/// Makes the same tour afresh as far as each class of screen or sheet in turn. `takeOver` may leave it in any state.
void handOverEachKindOfScreen(const std::function<void(TestWindow&)>& takeOver);

} // namespace holecard::test
