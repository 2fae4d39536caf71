#include "desktop/widgets/line_plot.h"

#include "common/odds_words.h"
#include "common/punctuation.h"
#include "common/round_words.h"
#include "desktop/look/scale.h"
#include "desktop/look/surfaces.h"
#include "desktop/look/theme.h"

#include <QLinearGradient>
#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace holecard {
namespace {

/// A whole step of 1, 2 or 5 times a power of ten, that cuts the span into no more than so many parts.
qint64 roundStep(double span, int parts) {
    for (qint64 power = 1;; power *= 10) {
        for (const qint64 step : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(step * parts) >= span) {
                return step;
            }
        }
    }
}

/// Maps rounds and chips onto a box.
struct Axes {
    QRectF box;
    qint64 first = 0;
    qint64 rounds = 1;
    qint64 lowest = 0;
    qint64 highest = 1;
    qint64 step = 1;

    [[nodiscard]] qreal x(qint64 round) const { return map({static_cast<qreal>(round), 0}).x(); }
    [[nodiscard]] qreal y(qint64 chips) const { return map({0, static_cast<qreal>(chips)}).y(); }
    [[nodiscard]] QPointF map(QPointF point) const {
        return {box.left() +
                    (box.width() * (point.x() - static_cast<qreal>(first)) / static_cast<qreal>(rounds - first)),
                box.bottom() -
                    (box.height() * (point.y() - static_cast<qreal>(lowest)) / static_cast<qreal>(highest - lowest))};
    }
    [[nodiscard]] QPolygonF map(QPolygonF points) const {
        std::ranges::transform(points, points.begin(), [this](QPointF point) { return map(point); });
        return points;
    }
};

QString axisText(qint64 chips) {
    return chips < 0 ? signedChipsText(Money::chips(chips)) : chipsText(Money::chips(chips));
}

Axes axesFor(const QList<LinePlot::Line>& lines, QPolygonF all, const QRectF& room, const QFont& font) {
    for (const LinePlot::Line& line : lines) {
        all << line.points;
    }
    const qint64 first = qRound64(lines.first().points.first().x());
    const QRectF span = all.boundingRect();
    const qint64 step = roundStep(span.height(), std::clamp(qRound(room.height() / 45), 2, 6));
    const auto stepBelow = [step](qreal chips) {
        return step * qRound64(std::floor(chips / static_cast<qreal>(step)));
    };
    const qint64 lowest = stepBelow(span.top());
    const qint64 highest = std::max(-stepBelow(-span.bottom()), lowest + step);
    const qreal labels = std::max(theme::widthOf(axisText(lowest), font), theme::widthOf(axisText(highest), font)) + 10;
    return {.box = room.adjusted(labels, 0, 0, 0),
            .first = first,
            .rounds = std::max<qint64>(first + 1, qRound64(span.right())),
            .lowest = lowest,
            .highest = highest,
            .step = step};
}

void paintGrid(QPainter& painter, const Axes& axes, const QFont& font) {
    for (qint64 chips = axes.lowest; chips <= axes.highest; chips += axes.step) {
        const qreal y = std::round(axes.y(chips)) + 0.5;
        painter.setPen(theme::withAlpha(theme::cream, 0.1));
        painter.drawLine(QPointF(axes.box.left(), y), QPointF(axes.box.right(), y));
        painter.setPen(theme::quiet);
        theme::drawFitted(painter, {0, y - 8, axes.box.left() - 8, 16}, axisText(chips), font, Qt::AlignRight);
    }
    for (qint64 round = axes.first; round <= axes.rounds;
         round += roundStep(static_cast<double>(axes.rounds - axes.first), 6)) {
        theme::drawFitted(painter, {axes.x(round) - 50, axes.box.bottom() + 4, 100, 16}, QLocale().toString(round),
                          font);
    }
}

/// Each beside the end of its line, or as near as the others leave room for.
void paintFaces(QPainter& painter, QList<LinePlot::Line> lines, const Axes& axes) {
    std::ranges::sort(lines, std::greater(), [](const LinePlot::Line& line) { return line.points.back().y(); });
    const qreal side = std::min(22.0, (axes.box.height() + 22) / static_cast<qreal>(lines.size()));
    qreal y = -side;
    for (qsizetype after = lines.size(); const LinePlot::Line& line : std::as_const(lines)) {
        const QPointF end = axes.map(line.points.back());
        y = std::min(std::max(end.y(), y + side),
                     axes.box.bottom() + 11 - (side * (static_cast<qreal>(after--) - 0.5)));
        const QRectF box(end.x() + 10, y - (side / 2), side, side);
        painter.setPen(QPen(theme::withAlpha(line.colour, 0.6), 1));
        painter.drawLine(end, QPointF(box.left(), y));
        const QSize pixels = painter.deviceTransform().mapRect(box).size().toSize();
        painter.drawPixmap(box, line.face.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                           QRectF({}, pixels));
    }
}

/// At about twenty points, evenly spread from the first to the last.
QStringList linesInWords(const QList<LinePlot::Line>& lines, const QString& step) {
    constexpr qsizetype mostGaps = 20;
    const qsizetype last = lines.first().points.size() - 1;
    const qsizetype gaps = std::min(last, mostGaps);
    QStringList rows;
    for (qsizetype gap = 0; gap <= gaps; ++gap) {
        const qsizetype index = last * gap / std::max<qsizetype>(gaps, 1);
        QStringList values;
        for (const LinePlot::Line& line : lines) {
            const qreal value = line.points.at(index).y();
            values << QString(line.name + u' ' +
                              amountText(value, std::abs(value) < 10'000 && value != std::round(value) ? 2 : 0))
                          .trimmed();
        }
        rows << LinePlot::tr("%1: %2", "a round, a set or an hour, and the values there")
                    .arg(step.arg(amountText(lines.first().points.at(index).x(), 0)), clauses(values));
    }
    return rows;
}

} // namespace

LinePlot::LinePlot(QWidget* parent) : Figure("plot", parent) {
    setLeastSize(*this, {0, 110});
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LinePlot::setLines(const QString& title, const QString& step, QList<Line> lines) {
    m_title = title;
    m_lines = std::move(lines);
    setAccessibleName(title);
    setTextForm(m_lines.isEmpty() ? QStringList() : linesInWords(m_lines, step));
    update();
}

void LinePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect());
    if (m_lines.isEmpty()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF room = scaleToDesign(painter, rect());
    painter.setPen(theme::gold);
    theme::drawFitted(painter, {12, 6, room.width() - 24, 20}, m_title, theme::textFont(13), Qt::AlignLeft);

    const QFont font = theme::textFont(11);
    const Axes axes = axesFor(m_lines, m_spanned, room.adjusted(10, 40, -38, -26), font);
    paintGrid(painter, axes, font);

    const QPolygonF main = axes.map(m_lines.first().points);
    if (m_lines.size() == 1) {
        QLinearGradient glow(axes.box.topLeft(), axes.box.bottomLeft());
        glow.setStops({{0, theme::withAlpha(theme::feltLit, 0.55)}, {1, theme::withAlpha(theme::feltLit, 0.05)}});
        painter.setPen(Qt::NoPen);
        painter.setBrush(glow);
        painter.drawPolygon(QPolygonF(main) << QPointF(main.back().x(), axes.box.bottom())
                                            << QPointF(main.front().x(), axes.box.bottom()));
    }
    painter.setPen(QPen(theme::withAlpha(theme::cream, 0.45), 1, Qt::DashLine));
    painter.drawLine(main.front(), QPointF(axes.box.right(), main.front().y()));
    std::ranges::for_each(m_lines.crbegin(), m_lines.crend(), [&](const Line& line) {
        const QPolygonF points = axes.map(line.points);
        // One that lies on another lets it show between its dashes.
        const bool covers = std::ranges::any_of(&line + 1, m_lines.constData() + m_lines.size(),
                                                [&](const Line& under) { return under.points == line.points; });
        painter.setPen(QPen(line.colour, 2, covers ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
        painter.setBrush(line.colour);
        painter.drawEllipse(points.back(), 3, 3);
    });
    if (!m_lines.first().face.isNull()) {
        paintFaces(painter, m_lines, axes);
    }
}

} // namespace holecard
