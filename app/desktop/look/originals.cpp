#include "desktop/look/originals.h"

#include <QFuture>
#include <QHash>
#include <QMutex>
#include <QtConcurrentRun>

#include <optional>

namespace holecard {
namespace {

struct Shelf {
    QMutex lock;
    QHash<QString, QFuture<QImage>> images;
};

Shelf& shelf() {
    static Shelf one;
    return one;
}

QImage decoded(const QString& path) {
    // Scaling straight colours would pull the hidden colour of the clear corners into the edge.
    return QImage(path, "png").convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

std::optional<QImage> takeFromShelf(const QString& path) {
    QMutexLocker locked(&shelf().lock);
    if (!shelf().images.contains(path)) {
        return std::nullopt;
    }
    QFuture<QImage> image = shelf().images.take(path);
    locked.unlock();
    return image.takeResult();
}

} // namespace

void readAhead(const QStringList& paths) {
    const QMutexLocker locked(&shelf().lock);
    for (const QString& path : paths) {
        shelf().images[path] = QtConcurrent::run(decoded, path);
    }
}

QImage originalOf(const QString& path) {
    const std::optional<QImage> ready = takeFromShelf(path);
    return ready ? *ready : decoded(path);
}

} // namespace holecard
