#pragma once

#include "game/action.h"
#include "game/rules.h"

#include <QList>
#include <QString>

#include <optional>

namespace holecard {

struct HelpEntry {
    QString term;
    QString text;
    /// The action that it explains, so that a front end can add its key.
    std::optional<Action> action;
    /// An example, for a `StillLife`.
    QString cards;
    /// The side bet that it explains, so that a front end can set its pay table in columns.
    std::optional<SideBet> sideBet;
};

struct HelpSection {
    QString title;
    QList<HelpEntry> entries;
};

/// How to play under these rules, in plain text. It says nothing of what cannot come up.
QList<HelpSection> howToPlay(const Rules& rules);

} // namespace holecard
