#pragma once

#include "desktop/look/art.h"
#include "game/table_view.h"

#include <QColor>

#include <vector>

class QPainter;

namespace holecard {

/// How a player is told from the others at a glance.
struct Persona {
    int portrait = 0;
    QColor colour;

    friend bool operator==(const Persona&, const Persona&) = default;
};

/// One for each player, and no two alike. They follow from the names, so they need not be saved.
std::vector<Persona> personasOf(const std::vector<PlayerView>& players);

Persona dealersPersona();

/// A medallion that fills the square box.
void paintPortrait(QPainter& painter, Art& art, const QRectF& box, const Persona& persona);
/// The same by itself, on a clear ground.
QPixmap portraitPicture(const Persona& persona, QSize pixels);

} // namespace holecard
