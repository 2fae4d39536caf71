#include "desktop/felt/hand_fan.h"

#include "desktop/look/art.h"

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

struct Grid {
    std::size_t columns = 1;
    std::size_t rows = 1;
    qreal cardWidth = 0;
};

qreal gapsBetween(std::size_t count) {
    return static_cast<qreal>(count - 1);
}

/// Sizes go down in steps, so that few need images of their own.
qreal stepDown(qreal largest, qreal fitting) {
    constexpr qreal step = 0.94;
    return fitting >= largest ? largest
                              : largest * std::pow(step, std::ceil(std::log(fitting / largest) / std::log(step)));
}

Grid bestGrid(const FanRequest& request, std::size_t places, qreal lastWidth) {
    // A second row is harder to read, so it must buy clearly larger cards.
    constexpr qreal worthARow = 1.15;
    const std::size_t mostRows = request.lastSideways ? 1 : 4;
    Grid best;
    for (std::size_t rows = 1; rows <= mostRows; ++rows) {
        const std::size_t columns = (places + rows - 1) / rows;
        const qreal width =
            std::min({request.largestCardWidth,
                      request.box.width() / (lastWidth + (gapsBetween(columns) * request.index.width())),
                      (request.box.height() + 0.01) / (cardAspect + (gapsBetween(rows) * request.index.height()))});
        if (width > best.cardWidth * worthARow) {
            best = {.columns = columns, .rows = (places + columns - 1) / columns, .cardWidth = width};
        }
    }
    best.cardWidth = stepDown(request.largestCardWidth, std::max(best.cardWidth, 1.0));
    return best;
}

} // namespace

Fan fanOut(const FanRequest& request) {
    const std::size_t places = std::max<std::size_t>(request.cards, 2);
    const qreal lastWidth = request.lastSideways ? cardAspect : 1;
    const Grid grid = bestGrid(request, places, lastWidth);
    const qreal width = grid.cardWidth;

    const qreal room = request.box.width() - (lastWidth * width);
    qreal step = std::min(request.widestStep * width, room / std::max(1.0, gapsBetween(grid.columns)));
    // Cards either lie apart or hide the lower index whole, since a sliver of it looks like a fault.
    if (step < 1.03 * width) {
        step = std::min(step, (1 - request.index.width()) * width);
    }
    const std::size_t columns = request.cards == 1 && !request.roomForSecond ? 1 : grid.columns;
    const qreal left = request.box.center().x() - (((lastWidth * width) + (gapsBetween(columns) * step)) / 2);
    const qreal top = request.box.bottom() - (width * (cardAspect + (gapsBetween(grid.rows) * request.index.height())));

    Fan fan{.cardWidth = width};
    for (std::size_t index = 0; index < request.cards; ++index) {
        const std::size_t row = index / grid.columns;
        const QPointF corner(left + (static_cast<qreal>(index % grid.columns) * step),
                             top + (static_cast<qreal>(row) * request.index.height() * width));
        const bool sideways = request.lastSideways && index + 1 == request.cards;
        fan.centres.push_back(
            corner + (width * (sideways ? QPointF(cardAspect / 2, cardAspect - 0.5) : QPointF(0.5, cardAspect / 2))));
    }
    return fan;
}

} // namespace holecard
