#include "desktop/widgets/keys.h"

#include "common/action_words.h"

#include <QKeyEvent>
#include <QKeySequence>

#include <string_view>

namespace holecard {
namespace {

/// A space stands for any other key.
char letterAtThePlaceOf(const QKeyEvent& event) {
#ifdef Q_OS_MACOS
    constexpr std::string_view byCode = "ASDFHGZXCV BQWERYT             OU IP LJ K   /NM";
    const quint32 code = event.nativeVirtualKey();
#else
    constexpr std::string_view byCode = "QWERTYUIOP    ASDFGHJKL     ZXCVBNM  /";
#ifdef Q_OS_WIN
    constexpr quint32 codeOfQ = 16;
#else
    constexpr quint32 codeOfQ = 24;
#endif
    const quint32 code = event.nativeScanCode() - codeOfQ;
#endif
    return code < byCode.size() ? byCode[code] : ' ';
}

/// 0 for any other key.
int digitAtThePlaceOf(const QKeyEvent& event) {
#ifdef Q_OS_MACOS
    constexpr std::string_view byCode = "123465 97 8";
    const quint32 code = event.nativeVirtualKey() - 18;
#else
    constexpr std::string_view byCode = "123456789";
#ifdef Q_OS_WIN
    constexpr quint32 codeOfOne = 2;
#else
    constexpr quint32 codeOfOne = 10;
#endif
    const quint32 code = event.nativeScanCode() - codeOfOne;
#endif
    return code < byCode.size() && byCode[code] != ' ' ? byCode[code] : 0;
}

} // namespace

int tableKeyOf(const QKeyEvent& event) {
    const int key = event.key();
    const bool meansItself = isHintKey(key) || (key >= Qt::Key_0 && key <= Qt::Key_9) || key >= Qt::Key_Escape;
    if (const int digit = digitAtThePlaceOf(event); digit != 0 && !meansItself) {
        return digit;
    }
    const bool isOfAnotherScript = key > Qt::Key_ydiaeresis && key < Qt::Key_Escape;
    const char letter = letterAtThePlaceOf(event);
    // Where the hint's key is, a Russian layout has the full stop and the comma.
    if (letter == '/' && (key == Qt::Key_Period || key == Qt::Key_Comma)) {
        return Qt::Key_Slash;
    }
    return isOfAnotherScript && letter != ' ' ? letter : key;
}

Qt::Key keyFor(Action action) {
    return static_cast<Qt::Key>(letterOf(action).unicode());
}

std::optional<Action> actionFor(int key) {
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        return Action::Deal;
    }
    for (const Action action : allActions) {
        if (key == keyFor(action)) {
            return action;
        }
    }
    return std::nullopt;
}

bool isHintKey(int key) {
    return key == keys::hint || key == Qt::Key_Slash;
}

QString keyLabel(Qt::Key key) {
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

} // namespace holecard
