#pragma once

#include "formats/typed_text.h"
#include "game/money.h"

#include <QString>

#include <cstdint>
#include <optional>

namespace holecard {

enum class Notation : std::uint8_t {
    /// That of options and files, which is the same in every locale.
    Plain,
    /// That of the default `QLocale`, for the window's fields.
    Local,
};

struct TypedNumber {
    std::optional<double> value;
    /// A sentence, where the text could be two numbers. With a value it is a warning, and without one it is the cause.
    QString doubt;

    /// None if it is finer than a cent. A number past the limit of `Money` gives that limit.
    [[nodiscard]] std::optional<Money> money() const;
    [[nodiscard]] std::optional<std::int64_t> whole(std::int64_t lowest, std::int64_t highest) const;
    /// The message of a refusal, with the doubt after it if there is one.
    [[nodiscard]] QString withDoubt(const QString& refusal) const;
    /// For a value that is taken in spite of it.
    void warnOfDoubt(const Warn& warn) const;
};

/// Reads "-2", "7.50", "10,000", "1 000,50", "$25", "10k", "2e8" or "100 million".
TypedNumber numberIn(const QString& typed, Notation notation = Notation::Plain);

/// The nearest whole percentage to "80%", "0.8" or "4.5/6". Any other number stays as it is.
TypedNumber percentageIn(const QString& typed, Notation notation);

/// "5%", "0.05" or "1/20". It has a value only if that is above 0, at most 1 and beyond doubt.
TypedNumber shareIn(const QString& typed);

} // namespace holecard
