#pragma once

#include <QString>

#include <stdexcept>

namespace holecard {

/// Something that a person gave cannot be used. The message is translated, and names the cause and what is allowed.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// Quotes what a person gave, for a message: cut short if it is long, and with nothing left that could steer a
/// terminal.
inline QString quoted(const QString& input, qsizetype longest = 60) {
    QString shown = input.size() > longest ? input.left(longest) + u'…' : input;
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control) {
            character = QChar::ReplacementCharacter;
        }
    }
    return u'"' + shown + u'"';
}

inline QString quotedPath(const QString& path) {
    constexpr qsizetype longestPath = 4096;
    return quoted(path, longestPath);
}

} // namespace holecard
