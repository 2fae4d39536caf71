#include "coach/background_job.h"

#include "coach/background_threads.h"

#include <QtConcurrentRun>

namespace holecard {

void BackgroundJob::drop() {
    if (QFutureWatcher<void>* watcher = std::exchange(m_watcher, nullptr)) {
        watcher->disconnect();
        // Work that has not begun then never does.
        watcher->cancel();
        delete watcher;
    }
}

void BackgroundJob::run(std::function<void()> work, std::function<void()> finished) {
    drop();
    m_watcher = new QFutureWatcher<void>;
    QObject::connect(m_watcher, &QFutureWatcherBase::finished, m_watcher, [this, finished = std::move(finished)] {
        std::exchange(m_watcher, nullptr)->deleteLater();
        finished();
    });
    m_watcher->setFuture(QtConcurrent::run(&backgroundThreads(), std::move(work)));
}

} // namespace holecard
