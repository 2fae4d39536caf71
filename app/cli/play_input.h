#pragma once

#include "formats/typed_text.h"
#include "game/action.h"
#include "game/money.h"
#include "sides/side_bets.h"

#include <QString>

#include <cstdint>
#include <istream>
#include <optional>
#include <variant>
#include <vector>

namespace holecard {

/// In bytes.
inline constexpr qsizetype longestLine = 4096;

/// A line that the table never sees, because it is no command.
struct BadCommand {
    QString code;
    QString message;
};

enum class SessionCommand : std::uint8_t { Nothing, Quit, Help, NewGame };

using Bets = std::vector<Money>;
struct SideBets {
    SideBet kind = SideBet::Pairs;
    Bets stakes;
};
using PlayCommand = std::variant<SessionCommand, Action, Bets, SideBets, BadCommand>;

/// A person may also type one-letter and everyday forms, and bets without "deal". A script has the fixed words only.
enum class Typist : std::uint8_t { Person, Script };

/// The end of input is `Quit`.
PlayCommand readCommand(std::istream& input, Typist typist, const Warn& warn = ignoreWarning);

} // namespace holecard
