#pragma once

#include "coach/background_threads.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

#include <functional>

namespace holecard::test {

/// Runs the event loop until it holds. False if it never does.
inline bool eventually(const std::function<bool()>& holds) {
    const QDeadlineTimer deadline(120'000);
    while (!holds() && !deadline.hasExpired()) {
        QCoreApplication::processEvents();
        QThread::msleep(1);
    }
    return holds();
}

/// Lets the work that is under way finish, and its answers arrive.
inline void finishBackgroundWork() {
    backgroundThreads().waitForDone();
    QCoreApplication::processEvents();
}

} // namespace holecard::test
