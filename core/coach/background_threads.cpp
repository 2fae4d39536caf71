#include "coach/background_threads.h"

#include <QCoreApplication>

#include <mutex>

namespace holecard {

QThreadPool& backgroundThreads() {
    static QThreadPool pool;
    static std::once_flag registered;
    // A job may read the database, which needs the application.
    std::call_once(registered, qAddPostRoutine, [] { pool.waitForDone(); });
    return pool;
}

} // namespace holecard
