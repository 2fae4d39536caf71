#include "cli/counting_options.h"

#include "cli/number_options.h"
#include "formats/counting_text.h"
#include "formats/input_error.h"
#include "formats/tags_text.h"
#include "strategy/indices.h"

#include <QCoreApplication>

#include <algorithm>

namespace holecard {
namespace {

struct CountingOptions {
    Q_DECLARE_TR_FUNCTIONS(CountingOptions)
};

/// The first of the codes is the default.
template <typename Choice>
Choice readChoice(const CommandLine& commandLine, const QString& option, const QStringList& codes,
                  std::optional<Choice> (*named)(const QString&)) {
    const QString word = commandLine.value(option).value_or(codes.first());
    const std::optional<Choice> choice = named(word);
    if (!choice) {
        throw InputError(
            CountingOptions::tr("--%1 takes one of %2, and not %3.").arg(option, codes.join(", "), quoted(word)));
    }
    return *choice;
}

} // namespace

QCommandLineOption tagsOption() {
    return {
        "count",
        CountingOptions::tr("hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves or red-7; ten tags, for "
                            "A, 2 to 9 and T; or tags with their ranks, as in \"2-6:+1 T,A:-1\"."),
        "SYSTEM"};
}

Tags readTags(const CommandLine& commandLine) {
    return readTags(commandLine.value("count").value_or("hi-lo"), TagOrder::AceFirst, commandLine.warner());
}

QList<QCommandLineOption> countingOptions() {
    return {
        tagsOption(),
        {"decks-left",
         CountingOptions::tr("How finely the decks left are estimated: exact (the default), whole, half or quarter."),
         "HOW"},
        {"true-count", CountingOptions::tr("How the true count is rounded: floor (the default), truncate or round."),
         "HOW"},
        {"start", CountingOptions::tr("The running count after a shuffle, in place of the system's own."), "COUNT"},
        {"always-divide", CountingOptions::tr("Go by a true count even if the system is unbalanced.")},
        {"ace-side-count", CountingOptions::tr("Keep a side count of aces, and bet as if they had the tag of a ten.")},
        {"indices", CountingOptions::tr("Add so many of the most valuable index plays, or all."), "NUMBER"}};
}

std::optional<CountingMethod> readCounting(const CommandLine& commandLine, const Rules& rules, bool needed) {
    const auto isGiven = [&](const QCommandLineOption& option) { return commandLine.isSet(option.names().first()); };
    if (!needed && std::ranges::none_of(countingOptions(), isGiven)) {
        return std::nullopt;
    }
    if (!rules.decks) {
        throw InputError(CountingOptions::tr("Infinite decks cannot be counted: no card is ever used up."));
    }
    return CountingMethod{.tags = readTags(commandLine),
                          .judging = readChoice(commandLine, "decks-left", judgingCodes(), judgingNamed),
                          .rounding = readChoice(commandLine, "true-count", roundingCodes(), roundingNamed),
                          .start = readCount(commandLine, "start", startRange),
                          .alwaysDivides = commandLine.isSet("always-divide"),
                          .countsAcesAside = commandLine.isSet("ace-side-count")};
}

std::optional<std::size_t> readIndexCount(const CommandLine& commandLine) {
    constexpr std::int64_t mostAskedFor = 1000;
    if (const QString word = plainText(commandLine.value("indices").value_or("")); word == u"all" || word == u"none") {
        return word == u"all" ? allIndexPlays : 0;
    }
    return readNumber(commandLine, "indices", 0, mostAskedFor);
}

} // namespace holecard
