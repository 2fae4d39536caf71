#include "cli/number_options.h"

#include "formats/input_error.h"
#include "formats/number_text.h"

#include <QCoreApplication>

namespace holecard {
namespace {

struct NumberOptions {
    Q_DECLARE_TR_FUNCTIONS(NumberOptions)
};

} // namespace

std::optional<std::int64_t> readNumber(const CommandLine& commandLine, const QString& option, std::int64_t lowest,
                                       std::int64_t highest) {
    const std::optional<QString> text = commandLine.value(option);
    if (!text) {
        return std::nullopt;
    }
    const TypedNumber number = numberIn(*text);
    const std::optional<std::int64_t> whole = number.whole(lowest, highest);
    if (!whole) {
        throw InputError(number.withDoubt(NumberOptions::tr("--%1 takes a whole number from %L2 to %L3, and not %4.")
                                              .arg(option)
                                              .arg(lowest)
                                              .arg(highest)
                                              .arg(quoted(*text))));
    }
    number.warnOfDoubt(commandLine.warner());
    return whole;
}

std::optional<int> readCount(const CommandLine& commandLine, const QString& option, Range range) {
    const std::optional<std::int64_t> count = readNumber(commandLine, option, range.lowest, range.highest);
    return count ? std::optional(static_cast<int>(*count)) : std::nullopt;
}

std::optional<double> readShare(const CommandLine& commandLine, const QString& option) {
    const std::optional<QString> text = commandLine.value(option);
    if (!text) {
        return std::nullopt;
    }
    const TypedNumber share = shareIn(*text);
    if (!share.value) {
        throw InputError(share.withDoubt(
            NumberOptions::tr("--%1 takes a share above 0 and up to 1, as in 0.05, 5% or 1/20, and not %2.")
                .arg(option, quoted(*text))));
    }
    return share.value;
}

} // namespace holecard
