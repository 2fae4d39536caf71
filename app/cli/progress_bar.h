#pragma once

#include <QtGlobal>

namespace holecard {

/// Shows how far long work has come, on standard error if that is a terminal. While it lives, Ctrl-C only asks the work
/// to stop.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    /// From 0 to 1.
    void show(double share);
    [[nodiscard]] static bool wasInterrupted();

private:
    bool m_shown = false;
};

} // namespace holecard
