#include "desktop/look/originals.h"

#include <QHash>
#include <QImageReader>
#include <QMutex>
#include <QThreadPool>

#include <future>

namespace holecard {
namespace {

/// Decoded by the first thread that asks for it.
using Original = std::shared_future<QImage>;

struct Shelf {
    QMutex lock;
    QHash<QString, Original> originals;
};

Shelf& shelf() {
    static Shelf one;
    return one;
}

QImage decoded(const QString& path) {
    QImageReader reader(path, "png");
    // Or Qt would load its plugin for every other format.
    reader.setAutoDetectImageFormat(false);
    // Scaling straight colours would pull the hidden colour of the clear corners into the edge.
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

Original fromShelf(const QString& path) {
    const QMutexLocker locked(&shelf().lock);
    return shelf().originals.value(path);
}

} // namespace

void readAhead(const QStringList& paths) {
    const QMutexLocker locked(&shelf().lock);
    QList<Original> originals;
    for (const QString& path : paths) {
        originals << std::async(std::launch::deferred, decoded, path).share();
        shelf().originals[path] = originals.last();
    }
    // One job for all, which leaves a core to the window.
    QThreadPool::globalInstance()->start([originals] {
        for (const Original& original : originals) {
            original.wait();
        }
    });
}

void forgetWhatWasReadAhead() {
    const QMutexLocker locked(&shelf().lock);
    shelf().originals.clear();
}

QImage originalOf(const QString& path) {
    const Original original = fromShelf(path);
    // An idle thread must not start on one that the window may then have to wait for.
    const bool mayStart = QThread::currentThread()->priority() != QThread::IdlePriority;
    const bool isShared =
        original.valid() && (mayStart || original.wait_for(std::chrono::seconds(0)) == std::future_status::ready);
    return isShared ? original.get() : decoded(path);
}

} // namespace holecard
