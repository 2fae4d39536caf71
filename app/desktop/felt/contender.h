#pragma once

#include "desktop/felt/personas.h"
#include "game/table_view.h"

#include <QPolygonF>
#include <QString>

#include <optional>
#include <vector>

namespace holecard {

/// A player of a match or a tournament, or the dealer.
struct Contender {
    QString name;
    Persona persona;
    Money balance;
    Money gain;
    /// None for the dealer.
    std::optional<Record> rounds;
    /// From 1. Equal gains share a place.
    int place = 1;
    /// Their gain against the rounds played, at the same rounds for everyone.
    QPolygonF story;
    /// What the podium shows in place of their gain.
    QString figure;
    bool isPerson = false;
};

/// The players, in their order and not yet placed.
std::vector<Contender> contendersAt(const TableView& table);
/// The best first, each with their place. Equals stay in their order.
std::vector<Contender> placed(const std::vector<Contender>& contenders);

} // namespace holecard
