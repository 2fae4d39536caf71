#include "desktop/felt/lettering.h"

#include "common/round_words.h"
#include "common/table_words.h"
#include "desktop/look/theme.h"
#include "game/legality.h"

#include <QCoreApplication>
#include <QHash>
#include <QPainterPathStroker>
#include <QStringList>
#include <QTransform>

#include <algorithm>
#include <cmath>
#include <utility>

namespace holecard {
namespace {

constexpr QStringView bandSeparator = u"  ·  ";
constexpr qreal bandTracking = 0.12;

struct FeltWords {
    Q_DECLARE_TR_FUNCTIONS(FeltWords)
};

QString headlineFor(const Rules& rules) {
    if (!hasBlackjacks(rules)) {
        return FeltWords::tr("CLOSEST TO 21 WINS");
    }
    return rules.betting ? FeltWords::tr("BLACKJACK PAYS %1").arg(payoutText(rules).toUpper())
                         : FeltWords::tr("BLACKJACK BEATS 21");
}

QStringList bandRules(const Rules& rules) {
    QStringList parts;
    const auto add = [&](bool applies, const QString& words) {
        if (applies) {
            parts << words;
        }
    };
    const std::optional<Range> doubling = doublingTotals(rules);
    add(rules.deck == Deck::Spanish, FeltWords::tr("NO TENS"));
    add(rules.player21Wins, FeltWords::tr("21 ALWAYS WINS"));
    add(hasSuitBonuses(rules), FeltWords::tr("BONUSES FOR 21"));
    add(rules.freeBets, FeltWords::tr("FREE DOUBLES AND SPLITS"));
    add(rules.swap, FeltWords::tr("SWAP THE SECOND CARDS"));
    add(rules.dealer22Pushes, FeltWords::tr("DEALER'S 22 PUSHES"));
    add(rules.tiedBlackjack == TiedBlackjack::Win && hasBlackjacks(rules) && !rules.player21Wins,
        FeltWords::tr("BLACKJACK ALWAYS WINS"));
    // What makes another game of it leaves room for little else.
    const qsizetype most = parts.isEmpty() ? -1 : std::max<qsizetype>(3, parts.size());
    add(hasInsurance(rules), FeltWords::tr("INSURANCE PAYS 2 TO 1"));
    add(!rules.softAces, FeltWords::tr("ACES COUNT 1"));
    add(rules.ties == Ties::Player, FeltWords::tr("PLAYERS WIN TIES"));
    add(rules.ties == Ties::Dealer, FeltWords::tr("DEALER WINS TIES"));
    add(rules.charlie > 0, FeltWords::tr("%n CARDS WIN", nullptr, rules.charlie));
    add(rules.surrender != Surrender::None,
        surrenderEscapesBlackjack(rules) ? FeltWords::tr("EARLY SURRENDER") : FeltWords::tr("LATE SURRENDER"));
    add(rules.holeCard == HoleCard::None, FeltWords::tr("NO HOLE CARD"));
    if (doubling) {
        parts << FeltWords::tr("DOUBLE ON %1 TO %2").arg(doubling->lowest).arg(doubling->highest);
    }
    add(isMatch(rules), FeltWords::tr("BREAK THE BANK TO WIN"));
    add(parts.isEmpty(), FeltWords::tr("EQUAL TOTALS PUSH"));
    return parts.mid(0, most);
}

/// Text centred on x = 0 with its baseline at y, set smaller if it would be wider than `widest`.
QPainterPath straightLine(const QString& text, qreal size, qreal y, qreal widest, qreal tracking) {
    // Outlines are taken large and scaled, since small ones are hinted to a pixel grid that the arc leaves.
    constexpr qreal outlineSize = 100;
    QFont font = theme::displayFont(outlineSize);
    font.setLetterSpacing(QFont::AbsoluteSpacing, tracking * outlineSize);
    // They are kept, since those that Qt gives differ a shade with what else the typeface was last used for.
    static QHash<QString, QPainterPath> outlines;
    QPainterPath& path = outlines[font.families().join(u',') + QString::number(tracking) + text];
    if (path.isEmpty()) {
        path.addText(0, 0, font, text);
    }
    const QRectF bounds = path.boundingRect();
    const qreal scale = std::min(size / outlineSize, widest / std::max(1.0, bounds.width()));
    const qreal keptCentred = 0.35 * (size - (scale * outlineSize));
    return QTransform().translate(0, y - keptCentred).scale(scale, scale).translate(-bounds.center().x(), 0).map(path);
}

/// Without the last rules, if they would make the others too small to read.
QString legiblePartOf(const QString& band, qreal size, qreal room) {
    constexpr qreal smallestShare = 0.8;
    QStringList rules = band.split(bandSeparator.toString());
    const auto width = [&] {
        return straightLine(rules.join(bandSeparator), size, 0, 2 * room, bandTracking).boundingRect().width();
    };
    while (rules.size() > 1 && smallestShare * width() > room) {
        rules.removeLast();
    }
    return rules.join(bandSeparator);
}

/// Qt fills the letters of a line one by one in a fraction of the time that it takes over them together.
QList<QPainterPath> lettersOf(const QPainterPath& line) {
    QList<QPainterPath> contours;
    for (int index = 0; index < line.elementCount(); ++index) {
        const QPainterPath::Element point = line.elementAt(index);
        if (point.isMoveTo()) {
            contours.emplaceBack(point).setFillRule(Qt::WindingFill);
        } else if (point.isLineTo()) {
            contours.last().lineTo(point);
        } else if (point.isCurveTo()) {
            contours.last().cubicTo(point, line.elementAt(index + 1), line.elementAt(index + 2));
        }
    }
    std::ranges::sort(contours, {}, [](const QPainterPath& one) { return one.controlPointRect().left(); });
    QList<QPainterPath> letters;
    for (const QPainterPath& contour : std::as_const(contours)) {
        if (letters.isEmpty() || contour.controlPointRect().left() > letters.last().controlPointRect().right()) {
            letters << contour;
        } else {
            letters.last().addPath(contour);
        }
    }
    return letters;
}

void bend(QPainterPath& path, const Geometry& geometry) {
    const QRectF area = geometry.lettering();
    const qreal radius = geometry.letteringRadius();
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element point = path.elementAt(index);
        const qreal angle = point.x / (radius + (area.height() / 2));
        path.setElementPositionAt(index, geometry.centreX() + ((radius + point.y) * std::sin(angle)),
                                  area.top() - radius + ((radius + point.y) * std::cos(angle)));
    }
}

/// A frame with pointed ends, in pieces short enough to bend smoothly.
QPainterPath bandFrame(const QRectF& box, qreal lineWidth) {
    constexpr int pieces = 64;
    const qreal point = box.height() / 2;
    QPainterPath frame({box.left() - point, box.center().y()});
    for (int piece = 0; piece <= pieces; ++piece) {
        frame.lineTo(box.left() + (box.width() * piece / pieces), box.top());
    }
    frame.lineTo(box.right() + point, box.center().y());
    for (int piece = pieces; piece >= 0; --piece) {
        frame.lineTo(box.left() + (box.width() * piece / pieces), box.bottom());
    }
    frame.closeSubpath();
    QPainterPathStroker stroker;
    stroker.setWidth(lineWidth);
    stroker.setJoinStyle(Qt::MiterJoin);
    return stroker.createStroke(frame);
}

QPolygonF lozenge(QPointF centre, qreal size) {
    return QPolygonF({{-1.6 * size, 0}, {0, -size}, {1.6 * size, 0}, {0, size}, {-1.6 * size, 0}}).translated(centre);
}

} // namespace

Lettering letteringFor(const Rules& rules) {
    return {.headline = headlineFor(rules),
            .dealerRule = dealerHitsSoft17(rules) ? FeltWords::tr("Dealer must draw to 16 and hit soft 17")
                                                  : FeltWords::tr("Dealer must draw to 16 and stand on all 17s"),
            .band = bandRules(rules).join(bandSeparator)};
}

Sign signFor(const Rules& rules) {
    if (!rules.betting) {
        return {.table = tableName(rules), .limits = FeltWords::tr("No bets")};
    }
    const QString lowest = chipsText(Money::chips(rules.minBet));
    if (rules.minBet == rules.maxBet) {
        return {.table = tableName(rules), .limits = lowest};
    }
    return {
        .table = tableName(rules),
        .limits =
            rules.maxBet == betRange.highest
                ? FeltWords::tr("%1 and up", "the limits of a bet").arg(lowest)
                : FeltWords::tr("%1 – %2", "the limits of a bet").arg(lowest, chipsText(Money::chips(rules.maxBet)))};
}

QList<QPainterPath> letteringParts(const Lettering& lettering, const Geometry& geometry) {
    const qreal unit = geometry.unit();
    const QRectF area = geometry.lettering();
    const qreal bandHeight = 0.037 * unit;
    const qreal bandMiddle = area.height() - (bandHeight / 2);
    const qreal widestBand = area.width() - (2 * bandHeight);
    const qreal wordsRoom = widestBand - (3 * bandHeight);
    const QPainterPath bandWords = straightLine(legiblePartOf(lettering.band, 0.024 * unit, wordsRoom), 0.024 * unit,
                                                bandMiddle + (0.0085 * unit), wordsRoom, bandTracking);
    const qreal wordsWidth = bandWords.boundingRect().width();
    const QRectF band = rectAround({0, bandMiddle}, {std::max(0.76 * unit, wordsWidth + (3 * bandHeight)), bandHeight});

    QList<QPainterPath> parts =
        lettersOf(straightLine(lettering.headline, 0.044 * unit, 0.036 * unit, 0.6 * unit, 0.07));
    parts << lettersOf(straightLine(lettering.dealerRule, 0.025 * unit, 0.069 * unit, 0.7 * unit, 0.03))
          << lettersOf(bandWords) << bandFrame(band, std::max(1.0, 0.002 * unit));
    for (const qreal side : {-1.0, 1.0}) {
        parts.emplaceBack().addPolygon(
            lozenge({side * (band.width() + wordsWidth + bandHeight) / 4, bandMiddle}, 0.22 * bandHeight));
    }
    for (QPainterPath& part : parts) {
        bend(part, geometry);
    }
    return parts;
}

void paintLettering(QPainter& painter, const Lettering& lettering, const Geometry& geometry, const QColor& print) {
    for (const QPainterPath& part : letteringParts(lettering, geometry)) {
        painter.fillPath(part.translated(0, 0.0016 * geometry.unit()), theme::shadow(0.3));
        painter.fillPath(part, print);
    }
}

} // namespace holecard
