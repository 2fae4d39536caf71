#pragma once

#include "desktop/felt/geometry.h"
#include "game/rules.h"

#include <QPainter>
#include <QPainterPath>
#include <QString>

namespace holecard {

/// The rules as a casino prints them on its felt.
struct Lettering {
    QString headline;
    QString dealerRule;
    /// Set between two gold lines.
    QString band;

    friend bool operator==(const Lettering&, const Lettering&) = default;
};

Lettering letteringFor(const Rules& rules);

/// What stands on the dealer's sign.
struct Sign {
    QString table;
    QString limits;

    friend bool operator==(const Sign&, const Sign&) = default;
};

Sign signFor(const Rules& rules);

/// The outlines of the words and of the band's lines, bent along the table's arc.
QList<QPainterPath> letteringParts(const Lettering& lettering, const Geometry& geometry);
void paintLettering(QPainter& painter, const Lettering& lettering, const Geometry& geometry, const QColor& print);

} // namespace holecard
