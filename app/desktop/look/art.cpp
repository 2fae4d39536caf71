#include "desktop/look/art.h"

#include "formats/card_text.h"

#include <algorithm>

namespace holecard {
namespace {

QString chipPath(Money value, const QString& suffix) {
    return ":/chips/" + (value.isWhole() ? QString::number(value.wholeChips()) : QString("half")) + suffix + ".png";
}

} // namespace

QPixmap Art::card(std::optional<Card> face, int width) {
    return scaled(":/cards/" + (face ? codeOf(*face) : QString("back")) + ".png", width);
}

QPixmap Art::cardIndex(Card face, int width) {
    return scaled(":/cards/" + codeOf(face) + ".png", width, {12, 16, 101, 206});
}

QPixmap Art::chipFromAbove(Money value, int width) {
    return scaled(chipPath(value, {}), width);
}

QPixmap Art::stackedChip(Money value, int place, int width) {
    constexpr int rotations = 3;
    return scaled(chipPath(value, "-tilted-" + QString::number(place % rotations)), width);
}

QIcon Art::icon() {
    QIcon icon;
    for (const int size : {16, 24, 32, 48, 64, 128, 256}) {
        icon.addFile(QString(":/icons/holecard-%1.png").arg(size), {size, size});
    }
    return icon;
}

QPixmap Art::scaled(const QString& path, int width, const QRect& part) {
    const QString key = path + (part.isNull() ? u'@' : u'#') + QString::number(width);
    if (const QPixmap* cached = m_scaled.object(key)) {
        return *cached;
    }
    // Scaling straight colours would pull the hidden colour of the clear corners into the edge.
    const QImage source = QImage(path).copy(part).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const int scaledWidth = std::max(1, width);
    const int scaledHeight = qRound(static_cast<qreal>(scaledWidth) * source.height() / std::max(1, source.width()));
    QPixmap pixmap =
        QPixmap::fromImage(source.scaled(scaledWidth, scaledHeight, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    m_scaled.insert(key, new QPixmap(pixmap), qsizetype{4} * scaledWidth * scaledHeight);
    return pixmap;
}

} // namespace holecard
