#include "desktop/lab/count_bars.h"

#include "common/counting_words.h"
#include "common/odds_words.h"
#include "desktop/look/theme.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

struct CountBars {
    Q_DECLARE_TR_FUNCTIONS(CountBars)
};

constexpr qreal lineHeight = 16;
/// Narrower bars share a label.
constexpr qreal labelWidth = 28;

void paintPanel(QPainter& painter, QRectF room, const std::vector<CountOutlook>& counts, const QString& title,
                double CountOutlook::* figure) {
    painter.setPen(theme::gold);
    theme::drawFitted(painter, {room.topLeft(), QSizeF(room.width(), 20)}, title, theme::textFont(13), Qt::AlignLeft);
    const QRectF axis(room.left(), room.bottom() - lineHeight, room.width(), lineHeight);
    const double highest = std::max(0.0, std::ranges::max(counts, {}, figure).*figure);
    const double lowest = std::min(0.0, std::ranges::min(counts, {}, figure).*figure);
    room.adjust(0, 22 + lineHeight, 0, lowest < 0 ? -2 * lineHeight : -lineHeight);
    const auto y = [&](double value) {
        return room.top() + (room.height() * (highest - value) / std::max(highest - lowest, 1e-9));
    };
    const qreal width = room.width() / (counts.back().count - counts.front().count + 1);
    const auto labelEvery = static_cast<int>(std::ceil(labelWidth / width));
    const bool isEdge = figure == &CountOutlook::mean;

    // A count that hardly ever comes up has its place, but no bar.
    const auto middleOf = [&](int count) { return room.left() + (width * (count - counts.front().count + 0.5)); };
    const auto label = [&](int count, qreal top, const QString& text, const QColor& colour) {
        if (count % labelEvery == 0) {
            painter.setPen(colour);
            theme::drawFitted(painter, {middleOf(count) - labelWidth, top, 2 * labelWidth, lineHeight}, text,
                              theme::textFont(10));
        }
    };
    for (int count = counts.front().count; count <= counts.back().count; ++count) {
        label(count, axis.top(), countText(count), theme::quiet);
    }
    for (const CountOutlook& at : counts) {
        const qreal middle = middleOf(at.count);
        const double value = at.*figure;
        const qreal half = std::min(0.42 * width, 24.0);
        const QRectF bar = QRectF(QPointF(middle - half, y(value)), QPointF(middle + half, y(0))).normalized();
        const QColor ofEdge = value < 0 ? theme::lossBar : theme::gainBar;
        painter.fillRect(bar, isEdge ? ofEdge : theme::deepGold);
        label(at.count, value < 0 ? bar.bottom() : bar.top() - lineHeight,
              isEdge ? signedAmountText(100 * value, 1) : amountText(100 * value, 1), theme::cream);
    }
}

} // namespace

void paintCountBars(QPainter& painter, const QRectF& room, std::vector<CountOutlook> counts,
                    const QString& nameOfCount) {
    painter.fillRect(room, theme::night);
    std::erase_if(counts, [](const CountOutlook& at) { return at.isRare(); });
    if (counts.empty()) {
        return;
    }
    const QRectF upper(room.left() + 12, room.top() + 6, room.width() - 24, (0.44 * room.height()) - 6);
    paintPanel(painter, upper, counts, CountBars::tr("%1: its share of the rounds, in percent").arg(nameOfCount),
               &CountOutlook::frequency);
    paintPanel(painter, {QPointF(upper.left(), upper.bottom() + 6), QPointF(upper.right(), room.bottom() - 6)}, counts,
               CountBars::tr("The player's edge at each, in percent"), &CountOutlook::mean);
}

} // namespace holecard
