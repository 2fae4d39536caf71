#include "desktop/felt/cloth.h"

#include "desktop/look/theme.h"

#include <QPainter>
#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

// The pixels are looked up in a table. QPainter's radial gradient and texture would take a quarter of the launch.

namespace holecard {
namespace {

constexpr int lampSteps = 512;
constexpr int tileSide = 192;
/// How much lighter or darker a fibre can be.
constexpr int mostLight = 10;

/// A row for each lightness of fibre, from under the lamp at the left to the far shade at the right.
QImage coloursOf(const Cloth& cloth) {
    QImage colours(lampSteps, (2 * mostLight) + 1, QImage::Format_RGB32);
    QLinearGradient lamp(0, 0, lampSteps, 0);
    lamp.setStops({{0, cloth.lit}, {0.22, cloth.lit.darker(104)}, {0.58, cloth.middle}, {1, cloth.shade}});
    QPainter painter(&colours);
    painter.fillRect(colours.rect(), lamp);
    for (int light = -mostLight; light <= mostLight; ++light) {
        painter.fillRect(0, light + mostLight, lampSteps, 1,
                         light > 0 ? QColor(170, 170, 170, light) : QColor(0, 0, 0, -2 * light));
    }
    return colours;
}

/// Specks over a basket pattern, as rows of those colours. They also hide the steps of the lamp.
std::vector<std::uint8_t> weaveTile() {
    std::vector<std::uint8_t> tile;
    QRandomGenerator fibres(21);
    for (int y = 0; y < tileSide; ++y) {
        for (int x = 0; x < tileSide; ++x) {
            const bool warpOnTop = (x / 2 + y / 2) % 2 == 0;
            const int thread = (warpOnTop ? x : y) % 2 == 0 ? 3 : -3;
            tile.push_back(static_cast<std::uint8_t>(mostLight + thread + fibres.bounded(-7, 8)));
        }
    }
    return tile;
}

/// For each of `count` pixels along one side, its squared distance from the lamp in the lamp's steps.
std::vector<float> squaredDistances(int count, qreal lampAt, qreal lampReach) {
    std::vector<float> squares;
    for (int pixel = 0; pixel < count; ++pixel) {
        const qreal steps = (((pixel + 0.5) / count) - lampAt) / lampReach * lampSteps;
        squares.push_back(static_cast<float>(steps * steps));
    }
    return squares;
}

} // namespace

QImage clothImage(QSize pixels, const Cloth& cloth, const Lamp& lamp) {
    QImage image(pixels, QImage::Format_RGB32);
    if (cloth.lit == cloth.shade || image.isNull()) {
        image.fill(cloth.lit);
        return image;
    }
    static const std::vector<std::uint8_t> weave = weaveTile();
    const QImage colours = coloursOf(cloth);
    const auto* table = reinterpret_cast<const QRgb*>(colours.constBits());
    const std::vector<float> across = squaredDistances(pixels.width(), lamp.at.x(), lamp.reach);
    const std::vector<float> down = squaredDistances(pixels.height(), lamp.at.y(), lamp.reach);
    std::vector<int> steps(across.size());
    for (int y = 0; y < pixels.height(); ++y) {
        // The weave hides that the lamp is the same over a few lines.
        if (y % 4 == 0) {
            std::ranges::transform(across, steps.begin(), [&](float square) {
                return std::min(static_cast<int>(std::sqrt(square + down[y])), lampSteps - 1);
            });
        }
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        const std::uint8_t* fibres = &weave[static_cast<std::size_t>(y % tileSide) * tileSide];
        for (std::size_t start = 0; start < steps.size(); start += tileSide) {
            for (std::size_t x = start; x < std::min(start + tileSide, steps.size()); ++x) {
                line[x] = table[(fibres[x - start] * lampSteps) + steps[x]];
            }
        }
    }

    QLinearGradient edge(0, 0, 0, 0.035 * pixels.height());
    edge.setStops({{0, theme::shadow(0.35)}, {1, theme::shadow(0)}});
    QPainter(&image).fillRect(QRectF(0, 0, pixels.width(), edge.finalStop().y()), edge);
    return image;
}

void paintCloth(QPainter& painter, const QRectF& area, const Cloth& cloth) {
    painter.drawImage(area, clothImage((area.size() * painter.device()->devicePixelRatioF()).toSize(), cloth));
}

} // namespace holecard
