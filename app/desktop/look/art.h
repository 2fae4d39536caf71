#pragma once

#include "cards/card.h"
#include "game/money.h"

#include <QCache>
#include <QIcon>
#include <QImage>
#include <QPixmap>
#include <QString>

#include <array>
#include <optional>

namespace holecard {

/// Height over width.
inline constexpr qreal cardAspect = 1.4;
/// As shares of a card's width.
inline constexpr qreal cardCornerRadius = 0.06;
inline constexpr qreal cardIndexWidth = 0.24;
inline constexpr qreal cardIndexHeight = 0.45;

/// The values that have a chip, lowest first.
inline constexpr std::array chipValues{
    Money::cents(50),  Money::chips(1),    Money::chips(5),    Money::chips(25),     Money::chips(100),
    Money::chips(500), Money::chips(1000), Money::chips(5000), Money::chips(25'000), Money::chips(100'000)};

/// The card and chip images, each scaled once to the width in device pixels that it is drawn at.
class Art {
public:
    /// No card gives the back.
    QPixmap card(std::optional<Card> face, int width);
    /// Its corner alone, as a small tile.
    QPixmap cardIndex(Card face, int width);
    QPixmap chipFromAbove(Money value, int width);
    /// The edge spots lie differently for each place in a stack.
    QPixmap stackedChip(Money value, int place, int width);

    static QIcon icon();

private:
    QPixmap scaled(const QString& path, int width, const QRect& part = {});

    // In bytes. QPixmapCache is shared with the styles and too small for a table of cards.
    QCache<QString, QPixmap> m_scaled{qsizetype{32} * 1024 * 1024};
};

} // namespace holecard
