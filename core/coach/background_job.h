#pragma once

#include <QFutureWatcher>

#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

namespace holecard {

/// Does work on another thread, and hands the answer over on this one. Only the latest answer counts: starting again,
/// dropping and destroying all make an earlier one stale, and never wait for it.
class BackgroundJob {
public:
    BackgroundJob() = default;
    ~BackgroundJob() { drop(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// `work` may outlive this job, so it must own all that it uses.
    template <typename Work, typename Take>
    void start(Work work, Take take) {
        const auto answer = std::make_shared<std::invoke_result_t<Work>>();
        run([answer, work = std::move(work)] { *answer = work(); },
            [answer, take = std::move(take)] { take(std::move(*answer)); });
    }

    void drop();
    [[nodiscard]] bool isRunning() const { return m_watcher != nullptr; }

private:
    void run(std::function<void()> work, std::function<void()> finished);

    QFutureWatcher<void>* m_watcher = nullptr;
};

} // namespace holecard
