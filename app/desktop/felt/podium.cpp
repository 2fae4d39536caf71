#include "desktop/felt/podium.h"

#include "common/round_words.h"
#include "desktop/felt/geometry.h"
#include "desktop/look/scale.h"
#include "desktop/look/stamps.h"
#include "desktop/look/theme.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace holecard {
namespace {

// In the pixels of the podium's image.
constexpr QSizeF podiumSize(900, 360);
constexpr qreal headroom = 385;
constexpr qreal stepWidth = 270;
constexpr qreal portraitSide = 192;
constexpr qreal wreathSide = 320;
constexpr std::array treads{QPointF(450, 35), QPointF(174, 125), QPointF(726, 175)};

QString figureOf(const Contender& contender) {
    return contender.figure.isEmpty() ? signedChipsText(contender.gain) : contender.figure;
}

} // namespace

Podium::Podium(std::vector<Contender> contenders, QWidget* parent)
    : Figure("podium", parent), m_contenders(std::move(contenders)) {
    setAccessibleName(tr("Podium"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setLeastSize(*this, {220, 130});
    QStringList places;
    for (const Contender& contender : m_contenders) {
        places << tr("Place %1: %2, %3").arg(QString::number(contender.place), contender.name, figureOf(contender));
    }
    setTextForm(places);
}

void Podium::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const qreal scale = std::min(width() / (podiumSize.width() + 30), height() / (podiumSize.height() + headroom));
    const QPointF corner((width() - (scale * podiumSize.width())) / 2, height() - (scale * podiumSize.height()));

    QRadialGradient spotlight(corner + (scale * QPointF(450, -90)), scale * 560);
    spotlight.setStops({{0, theme::withAlpha(theme::gold, appearance().highContrast ? 0 : 0.22)},
                        {1, theme::withAlpha(theme::gold, 0)}});
    painter.fillRect(rect(), theme::night);
    painter.fillRect(rect(), spotlight);
    copyPicture(painter, corner, m_art.picture(podiumName, qRound(scale * podiumSize.width() * devicePixelRatioF())));
    for (int place = 1; place <= std::ssize(treads); ++place) {
        paintPlace(painter, place, corner + (scale * treads.at(place - 1)), scale);
    }
}

void Podium::paintPlace(QPainter& painter, int place, QPointF tread, qreal scale) {
    const auto sharing = std::ranges::equal_range(m_contenders, place, {}, &Contender::place);
    if (sharing.empty()) {
        return;
    }
    const auto count = static_cast<qreal>(sharing.size());
    const bool crowned = place == 1 && sharing.size() == 1 && sharing.front().gain.isPositive();
    const qreal side =
        scale * std::min(place == 1 ? portraitSide : 0.86 * portraitSide, stepWidth / (0.3 + (0.7 * count)));
    QPointF centre = tread - QPointF(0.35 * side * (count - 1), crowned ? 0.47 * scale * wreathSide : side / 2);
    const qreal top = centre.y() - (crowned ? 0.47 * scale * wreathSide : side / 2);
    for (const Contender& contender : sharing) {
        paintPortrait(painter, m_art, rectAround(centre, {side, side}), contender.persona);
        centre.rx() += 0.7 * side;
    }
    if (crowned) {
        const QRectF wreath = rectAround({tread.x(), centre.y()}, QSizeF(wreathSide, wreathSide) * scale);
        copyPicture(painter, wreath.topLeft(), m_art.picture(laurelName, qRound(wreath.width() * devicePixelRatioF())));
    }
    const QFont figureFont = theme::textFont(std::max<qreal>(46 * scale, px(13)), QFont::Bold);
    QRectF line(tread.x() - (scale * stepWidth / 2), 0, scale * stepWidth, 1.2 * figureFont.pixelSize());
    line.moveBottom(top - (2 * scale));
    painter.setPen(theme::cream);
    theme::drawFitted(painter, line, figureOf(sharing.front()), figureFont);
    const QFont font = theme::textFont(std::max<qreal>(38 * scale, px(12)), QFont::DemiBold);
    painter.setPen(theme::paleGold);
    const std::span named(sharing.begin(), sharing.size() <= 2 ? sharing.size() : 0);
    const qreal pitch = 1.2 * font.pixelSize();
    line.translate(0, -pitch * static_cast<qreal>(named.size() + 1));
    for (const Contender& contender : named) {
        line.translate(0, pitch);
        theme::drawFitted(painter, line, theme::shortened(contender.name, font, line.width()), font);
    }
}

} // namespace holecard
