#include "desktop/lab/ramp_picture.h"

#include "common/counting_words.h"
#include "desktop/felt/chips.h"
#include "desktop/felt/cloth.h"
#include "desktop/felt/geometry.h"
#include "desktop/look/theme.h"

#include <QPainter>

#include <algorithm>

namespace holecard {

QPixmap rampPicture(std::span<const RampStep> steps, Money unit, QSize size, qreal devicePixelRatio) {
    constexpr int tallestPile = 12;
    QPixmap picture(size * devicePixelRatio);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF room = picture.rect();
    const Cloth cloth = appearance().cloth();
    paintCloth(painter, room, cloth);

    const int highest = std::max(tallestPile, std::ranges::max(steps, {}, &RampStep::bet).bet);
    const qreal column = std::min(room.width() / static_cast<qreal>(steps.size()), 1.1 * room.height());
    const qreal chip = std::min(0.34 * room.height(), 0.4 * column);
    qreal x = room.center().x() - (column * static_cast<qreal>(steps.size() - 1) / 2);
    const QString lowest = steps.size() > 1 ? "< " + countText(steps[1].from) : QString();
    Art art;
    for (const RampStep& step : steps) {
        const QPointF foot(x, 0.63 * room.height());
        painter.setPen(QPen(theme::withAlpha(cloth.print, 0.5), chip / 30));
        painter.setBrush(theme::shadow(0.12));
        painter.drawEllipse(foot + QPointF(0, 0.08 * chip), 0.72 * chip, 0.5 * chip);
        const std::vector pile(((step.bet * tallestPile) + highest - 1) / highest, chipsMaking(unit, 1).front());
        for (int hand = 0; hand < step.hands && !pile.empty(); ++hand) {
            const qreal aside = hand - ((step.hands - 1) / 2.0);
            paintPile(painter, art, pile, foot + (QPointF(0.7, 0.06) * aside * chip), chip);
        }
        painter.setPen(cloth.print);
        const QString count = &step == &steps.front() ? lowest : countText(step.from);
        theme::drawFitted(painter, rectAround({x, 0.91 * room.height()}, {column, 0.16 * room.height()}), count,
                          theme::textFont(0.125 * room.height(), QFont::Bold));
        x += column;
    }
    return picture;
}

} // namespace holecard
