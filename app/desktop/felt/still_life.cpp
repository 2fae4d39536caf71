#include "desktop/felt/still_life.h"

#include "desktop/felt/chips.h"
#include "desktop/felt/cloth.h"
#include "desktop/look/art.h"
#include "desktop/look/scale.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/picture.h"
#include "formats/card_text.h"

#include <QPainter>

#include <algorithm>

namespace holecard {
namespace {

void paintPiles(QPainter& painter, const QStringList& codes, const QRectF& room) {
    const auto count = static_cast<qreal>(codes.size());
    const qreal width = std::min(0.4 * room.height(), 0.8 * room.width() / count);
    Art art;
    for (int place = 0; place < codes.size(); ++place) {
        const std::vector pile(4 + ((2 * place) % 3) + (place % 2), Money::chips(codes[place].mid(1).toInt()));
        const QPointF offset(1.08 * (place - ((count - 1) / 2)), place % 2 == 0 ? 0.36 : 0.24);
        paintPile(painter, art, pile, room.center() + (width * offset), width);
    }
}

} // namespace

QPixmap pictureOf(const StillLife& still, QSize size, qreal devicePixelRatio) {
    QPixmap picture(size * devicePixelRatio);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF room = picture.rect();
    paintCloth(painter, room, Appearance{.felt = still.felt, .highContrast = appearance().highContrast}.cloth());

    const QStringList codes = still.cards.split(u' ', Qt::SkipEmptyParts);
    if (still.cards.startsWith(u'$')) {
        paintPiles(painter, codes, room);
        painter.end();
        return picture;
    }
    std::vector<std::optional<Card>> faces(codes.isEmpty() ? 7 : 0);
    for (const QString& code : codes) {
        faces.emplace_back();
        if (code != "-") {
            const CardRequest card = parseCards(code).front();
            faces.back() = Card{.rank = card.rank, .suit = card.suit.value_or(Suit())};
        }
    }
    const bool isAlone = still.question.isEmpty();
    const qreal width = std::min((isAlone ? 0.52 : 0.27) * room.width(), (still.isWhole ? 0.55 : 0.68) * room.height());
    const qreal top = still.isWhole ? (room.height() - (1.48 * width)) / 2 : 0.17 * room.height();
    const auto count = static_cast<qreal>(faces.size());
    Art art;
    // Fanned about a point under the picture's edge, as if held there.
    for (qreal place = (1 - count) / 2; const std::optional<Card>& face : faces) {
        painter.save();
        painter.translate((isAlone ? 0.5 : 0.36) * room.width(), top + (2.6 * width));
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

QWidget* makeOrnament(const QString& cards, QWidget* parent) {
    const auto make = [cards](QSize size, qreal ratio) {
        return size.height() < px(44) ? QPixmap()
                                      : pictureOf({.cards = cards, .isWhole = size.height() > px(80)}, size, ratio);
    };
    return new PictureBox(make, parent);
}

} // namespace holecard
