#include "desktop/look/art.h"

#include "desktop/look/originals.h"
#include "formats/card_text.h"

#include <QtConcurrentRun>

#include <algorithm>

namespace holecard {
namespace {

constexpr int chipRotations = 3;
constexpr std::array iconSizes{16, 24, 32, 48, 64, 128, 256};

QString iconPath(int size) {
    return QString(":/icons/holecard-%1.png").arg(size);
}

QString chipPath(Money value, const QString& suffix) {
    return ":/chips/" + (value.isWhole() ? QString::number(value.wholeChips()) : QString("half")) + suffix + ".png";
}

QString stackedChipPath(Money value, int place) {
    return chipPath(value, "-tilted-" + QString::number(place % chipRotations));
}

QString backPath(CardBack back) {
    return QString(":/backs/%1.png").arg(cardBackKeys.at(static_cast<std::size_t>(back)));
}

QString facePath(Card face, bool large) {
    // Spades and hearts keep their colours in a four-colour deck.
    const bool recoloured = appearance().fourColour && (face.suit == Suit::Diamonds || face.suit == Suit::Clubs);
    const QString ifLarge = recoloured ? "large-four-colour/" : "large/";
    const QString otherwise = recoloured ? "four-colour/" : "";
    return ":/cards/" + (large ? ifLarge : otherwise) + codeOf(face) + ".png";
}

QString cardPath(std::optional<Card> face) {
    return face ? facePath(*face, appearance().largeIndex) : backPath(appearance().back);
}

QString picturePath(const QString& name) {
    return ":/" + name + ".png";
}

QString keyOf(const QString& path, int width, const QRect& part = {}) {
    return path + (part.isNull() ? u'@' : u'#') + QString::number(width);
}

QImage readScaled(const QString& path, int width, const QRect& part) {
    const QImage source = part.isNull() ? originalOf(path) : originalOf(path).copy(part);
    const int scaledWidth = std::max(1, width);
    const int scaledHeight = qRound(static_cast<qreal>(scaledWidth) * source.height() / std::max(1, source.width()));
    return source.scaled(scaledWidth, scaledHeight, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

Art::Art() {
    // It must not take the processor from the frames that it is meant to help. So no frame waits for it, either.
    m_reader.setMaxThreadCount(1);
    m_reader.setThreadPriority(QThread::IdlePriority);
}

Art::~Art() {
    for (auto& [key, image] : m_preparing) {
        image.cancel();
    }
}

QPixmap Art::card(std::optional<Card> face, int width) {
    return scaled(cardPath(face), width);
}

void Art::prepareCard(std::optional<Card> face, int width) {
    prepare(cardPath(face), width);
}

QPixmap Art::picture(const QString& name, int width) {
    return scaled(picturePath(name), width);
}

void Art::preparePicture(const QString& name, int width) {
    prepare(picturePath(name), width);
}

void Art::prepare(const QString& path, int width) {
    // Those that were never asked for, as when the window is resized, must not pile up.
    constexpr std::size_t mostPrepared = 64;
    const QString key = keyOf(path, width);
    if (!m_scaled.contains(key) && !m_preparing.contains(key)) {
        if (m_preparing.size() == mostPrepared) {
            m_preparing.clear();
        }
        m_preparing[key] = QtConcurrent::run(&m_reader, readScaled, path, width, QRect());
    }
}

QPixmap Art::back(CardBack back, int width) {
    return scaled(backPath(back), width);
}

QPixmap Art::cardIndex(Card face, int width) {
    return scaled(facePath(face, false), width, {12, 16, 101, 206});
}

QPixmap Art::chipFromAbove(Money value, int width) {
    return scaled(chipPath(value, {}), width);
}

QPixmap Art::stackedChip(Money value, int place, int width) {
    return scaled(stackedChipPath(value, place), width);
}

void Art::readFirstPictures(CardBack back) {
    QStringList paths;
    std::ranges::transform(iconSizes, std::back_inserter(paths), iconPath);
    for (const int chip : {100, 25, 5}) {
        for (int place = 0; place < chipRotations; ++place) {
            paths << stackedChipPath(Money::chips(chip), place);
        }
    }
    paths << picturePath(signName) << backPath(back) << picturePath(rackName);
    for (const int chip : {1, 5, 25, 100, 500}) {
        paths << chipPath(Money::chips(chip), {});
    }
    readAhead(paths);
}

QIcon Art::icon() {
    QIcon icon;
    for (const int size : iconSizes) {
        // A pixmap that reads its own file goes into Qt's cache, which then sets a timer.
        icon.addPixmap(QPixmap::fromImage(originalOf(iconPath(size))));
    }
    return icon;
}

QPixmap Art::scaled(const QString& path, int width, const QRect& part) {
    const QString key = keyOf(path, width, part);
    if (const QPixmap* cached = m_scaled.object(key)) {
        return *cached;
    }
    const auto prepared = m_preparing.extract(key);
    const bool ready = prepared && prepared.mapped().isFinished();
    if (prepared && !ready) {
        prepared.mapped().cancel();
    }
    QPixmap pixmap = QPixmap::fromImage(ready ? prepared.mapped().result() : readScaled(path, width, part));
    m_scaled.insert(key, new QPixmap(pixmap), qsizetype{4} * pixmap.width() * pixmap.height());
    return pixmap;
}

} // namespace holecard
