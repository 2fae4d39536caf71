#pragma once

#include <QDate>
#include <QRegularExpression>
#include <QString>

#include <functional>
#include <optional>

// What every reader of typed text stands on.

namespace holecard {

/// Hears of input that was taken, but may not mean what its writer thinks.
using Warn = std::function<void(const QString&)>;
inline void ignoreWarning(const QString& /*warning*/) {}

/// In lower case, with single spaces, and with the plain form of each digit, dash and apostrophe that an input method
/// or a word processor may give.
QString plainText(QString typed);

/// The ways to say one thing, as a regular expression over the whole of a `plainText`. Each space in it stands for a
/// space, a hyphen, an underscore or nothing, so "hi lo" is also "hi-lo" and "hilo".
class Wording {
public:
    /// Matches nothing.
    Wording() = default;
    Wording(QString pattern);
    Wording(const char* pattern) : Wording(QString(pattern)) {}

    [[nodiscard]] bool matches(const QString& text) const { return partOf(text).has_value(); }
    /// What the last group of the pattern that took part caught: the whole text if none did.
    [[nodiscard]] std::optional<QString> partOf(const QString& text) const;

private:
    std::optional<QRegularExpression> m_pattern;
};

/// The items of a list, between commas, semicolons, slashes or spaces. Brackets around it are dropped.
QStringList itemsOf(const QString& text);

/// "today", or a date with the year first, since 05/01 is two different days. Anything else gives one that is not
/// valid.
QDate dateIn(const QString& typed);

} // namespace holecard
