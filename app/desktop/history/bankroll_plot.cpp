#include "desktop/history/bankroll_plot.h"

#include "common/round_words.h"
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
    qint64 rounds = 1;
    qint64 lowest = 0;
    qint64 highest = 1;
    qint64 step = 1;

    [[nodiscard]] qreal x(qint64 round) const {
        return box.left() + (box.width() * static_cast<qreal>(round) / static_cast<qreal>(rounds));
    }
    [[nodiscard]] qreal y(Money amount) const {
        return box.bottom() -
               (box.height() * (amount.inChips() - static_cast<qreal>(lowest)) / static_cast<qreal>(highest - lowest));
    }
};

Axes axesFor(const std::vector<BankrollPoint>& points, const QRectF& room, const QFont& font) {
    const auto [least, most] = std::ranges::minmax(points, {}, &BankrollPoint::bankroll);
    const qint64 step =
        roundStep((most.bankroll - least.bankroll).inChips(), std::clamp(qRound(room.height() / 45), 2, 6));
    const qint64 lowest = least.bankroll.wholeChips() / step * step;
    const qint64 highest = ((most.bankroll.wholeChips() / step) + 1) * step;
    const qreal labels = theme::widthOf(chipsText(Money::chips(highest)), font) + 10;
    return {.box = room.adjusted(labels, 0, 0, 0),
            .rounds = std::max<qint64>(1, points.back().rounds),
            .lowest = lowest,
            .highest = highest,
            .step = step};
}

void paintGrid(QPainter& painter, const Axes& axes, const QFont& font) {
    for (qint64 chips = axes.lowest; chips <= axes.highest; chips += axes.step) {
        const qreal y = std::round(axes.y(Money::chips(chips))) + 0.5;
        painter.setPen(theme::withAlpha(theme::cream, 0.1));
        painter.drawLine(QPointF(axes.box.left(), y), QPointF(axes.box.right(), y));
        painter.setPen(theme::quiet);
        theme::drawFitted(painter, {0, y - 8, axes.box.left() - 8, 16}, chipsText(Money::chips(chips)), font,
                          Qt::AlignRight);
    }
    for (qint64 round = 0; round <= axes.rounds; round += roundStep(static_cast<double>(axes.rounds), 6)) {
        theme::drawFitted(painter, {axes.x(round) - 50, axes.box.bottom() + 4, 100, 16}, QLocale().toString(round),
                          font);
    }
}

} // namespace

BankrollPlot::BankrollPlot(QWidget* parent) : QWidget(parent) {
    setObjectName("plot");
    setMinimumHeight(130);
}

void BankrollPlot::setPoints(const QString& title, std::vector<BankrollPoint> points) {
    m_title = title;
    m_points = std::move(points);
    setAccessibleName(title);
    setAccessibleDescription(
        m_points.empty()
            ? QString()
            : tr("From %1 to %2").arg(chipsText(m_points.front().bankroll), chipsText(m_points.back().bankroll)));
    update();
}

void BankrollPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::night);
    if (m_points.empty()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::gold);
    theme::drawFitted(painter, {12, 6, width() - 24.0, 20}, m_title, theme::textFont(13), Qt::AlignLeft);

    const QFont font = theme::textFont(11);
    const Axes axes = axesFor(m_points, QRectF(rect()).adjusted(10, 40, -38, -26), font);
    paintGrid(painter, axes, font);

    QPolygonF line;
    for (const BankrollPoint& point : m_points) {
        line << QPointF(axes.x(point.rounds), axes.y(point.bankroll));
    }
    QLinearGradient glow(axes.box.topLeft(), axes.box.bottomLeft());
    glow.setStops({{0, theme::withAlpha(theme::feltLit, 0.55)}, {1, theme::withAlpha(theme::feltLit, 0.05)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawPolygon(QPolygonF(line) << axes.box.bottomRight() << axes.box.bottomLeft());
    painter.setPen(QPen(theme::withAlpha(theme::cream, 0.45), 1, Qt::DashLine));
    painter.drawLine(line.front(), QPointF(axes.box.right(), line.front().y()));
    painter.setPen(QPen(theme::gold, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setBrush(theme::paleGold);
    painter.drawEllipse(line.back(), 3, 3);
}

} // namespace holecard
