#pragma once

#include "game/rules.h"
#include "store/store.h"

#include <QList>
#include <QString>

#include <cstdint>

namespace holecard {

struct TableOnOffer {
    enum class Kind : std::uint8_t { Casino, Home, Variant, Kept, InForce };

    Kind kind = Kind::Casino;
    /// Never translated.
    QString key;
    QString name;
    QString summary;
    Rules rules;
};

/// The casino tables, the home games, the other games and the player's own, then the rules in force if they are none of
/// those.
QList<TableOnOffer> tablesOnOffer(const Store& store, const Rules& inForce);

/// The last with those rules, so that a name of the player's own comes before a preset's.
qsizetype indexOf(const QList<TableOnOffer>& tables, const Rules& rules);

/// It takes a second or so the first time, and so is work for another thread.
QList<double> houseEdgesOf(const QList<TableOnOffer>& tables);

} // namespace holecard
