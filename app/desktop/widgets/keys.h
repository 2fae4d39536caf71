#pragma once

#include "game/action.h"

#include <QString>

#include <array>
#include <optional>

class QKeyEvent;

namespace holecard {

/// The table's keys, other than those of the actions.
namespace keys {

inline constexpr std::array chips{Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5};
inline constexpr Qt::Key undo = Qt::Key_U;
inline constexpr Qt::Key clear = Qt::Key_C;
inline constexpr Qt::Key doubleBet = Qt::Key_X;
inline constexpr Qt::Key typeBet = Qt::Key_B;
inline constexpr Qt::Key sideBets = Qt::Key_E;
inline constexpr Qt::Key newGame = Qt::Key_G;
inline constexpr Qt::Key dispute = Qt::Key_O;
inline constexpr Qt::Key hint = Qt::Key_Question;

} // namespace keys

/// The key that was pressed. Under a layout of another script, such as the Russian one, it is the Latin letter that
/// shares its place on the keyboard. The row of digits gives its digits without Shift, also under the French layout.
int tableKeyOf(const QKeyEvent& event);

Qt::Key keyFor(Action action);
std::optional<Action> actionFor(int key);
/// Also without Shift, where the two share a key.
bool isHintKey(int key);
QString keyLabel(Qt::Key key);

} // namespace holecard
