#include "desktop/felt/still_life.h"

#include "desktop/felt/cloth.h"
#include "desktop/look/art.h"
#include "desktop/look/scale.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/picture.h"
#include "formats/card_text.h"

#include <QPainter>

#include <algorithm>

namespace holecard {

QPixmap pictureOf(const StillLife& still, QSize size, qreal devicePixelRatio) {
    QPixmap picture(size * devicePixelRatio);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF room = picture.rect();
    paintCloth(painter, room, Appearance{.felt = still.felt, .highContrast = appearance().highContrast}.cloth());

    std::vector<std::optional<Card>> faces(still.cards.isEmpty() ? 7 : 0);
    for (const QString& code : still.cards.split(u' ', Qt::SkipEmptyParts)) {
        faces.emplace_back();
        if (code != "-") {
            const CardRequest card = parseCards(code).front();
            faces.back() = Card{.rank = card.rank, .suit = card.suit.value_or(Suit())};
        }
    }
    const bool isAlone = still.question.isEmpty();
    const qreal width = std::min((isAlone ? 0.52 : 0.27) * room.width(), 0.68 * room.height());
    const auto count = static_cast<qreal>(faces.size());
    Art art;
    // Fanned about a point under the picture's edge, as if held there.
    for (qreal place = (1 - count) / 2; const std::optional<Card>& face : faces) {
        painter.save();
        painter.translate((isAlone ? 0.5 : 0.36) * room.width(), (0.17 * room.height()) + (2.6 * width));
        painter.rotate(place++ * std::min(13.0, 30 / count));
        const QRectF card(-width / 2, -2.6 * width, width, cardAspect * width);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::shadow(0.3));
        painter.drawRoundedRect(card.adjusted(-0.02 * width, 0, 0.02 * width, 0.04 * width), 0.07 * width,
                                0.07 * width);
        const QPixmap image = art.card(face, qRound(1.5 * width));
        painter.drawPixmap(card, image, image.rect());
        painter.restore();
    }
    painter.setPen(theme::paleGold);
    theme::drawFitted(painter, {0.66 * room.width(), 0, 0.31 * room.width(), room.height()}, still.question,
                      theme::displayFont(0.45 * width));
    return picture;
}

QWidget* makeOrnament(const StillLife& still, QWidget* parent) {
    return new PictureBox(
        [still](QSize size, qreal ratio) {
            return size.height() < px(still.question.isEmpty() ? 38 : 60) ? QPixmap() : pictureOf(still, size, ratio);
        },
        parent);
}

} // namespace holecard
