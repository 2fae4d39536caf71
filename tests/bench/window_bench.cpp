#include "coach/background_threads.h"
#include "desktop/felt/felt_view.h"
#include "desktop/look/table_style.h"
#include "desktop/shell/main_window.h"
#include "desktop/sound/speaker.h"
#include "desktop/widgets/spare_memory.h"
#include "desktop/widgets/stage.h"
#include "strategy/basic_player.h"
#include "table/table.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QKeyEvent>
#include <QTemporaryDir>
#include <QTimer>
#include <benchmark/benchmark.h>

#include <algorithm>
#include <utility>

// The real window on a real display. desktop_peers.py runs it on one of its own.

namespace holecard::test {
namespace {

/// A frame is all that the window's thread does from the end of one repaint to the end of the next: input, saving,
/// layout, painting, and handing the pixels to the display.
class FrameTimer : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (receiver->thread() != thread() || std::exchange(m_busy, true)) {
            return QApplication::notify(receiver, event);
        }
        const bool repaints = event->type() == QEvent::UpdateRequest;
        QElapsedTimer clock;
        clock.start();
        const bool taken = QApplication::notify(receiver, event);
        m_sinceLastFrame += static_cast<double>(clock.nsecsElapsed()) / 1e6;
        if (repaints) {
            m_frames.push_back(std::exchange(m_sinceLastFrame, 0));
        }
        m_busy = false;
        return taken;
    }

    /// In milliseconds, since the last call.
    static std::vector<double> takeFrames() {
        auto& timer = dynamic_cast<FrameTimer&>(*instance());
        timer.m_sinceLastFrame = 0;
        return std::exchange(timer.m_frames, {});
    }

private:
    bool m_busy = false;
    double m_sinceLastFrame = 0;
    std::vector<double> m_frames;
};

class PlayedWindow {
public:
    PlayedWindow(int seats, QSize size, const std::vector<CardRequest>& topCards = {})
        : m_store(m_folder.path()), m_window(m_store, setupFor(seats, topCards), false) {
        QObject::connect(&m_window, &MainWindow::sounded,
                         [this](Sound sound, int volume) { m_speaker.play(sound, volume); });
        m_window.resize(size);
        m_window.show();
        QEventLoop untilShown;
        QTimer::singleShot(1500, &untilShown, &QEventLoop::quit);
        untilShown.exec();
    }

    void choose(const QString& item) { m_window.findChild<QAction*>(item)->trigger(); }
    [[nodiscard]] const TableView& table() const { return m_window.findChild<Table*>()->view(); }
    [[nodiscard]] QSize size() const { return m_window.size(); }

    /// And waits until the felt has shown all that comes of it.
    void press(Qt::Key key) {
        auto* felt = m_window.findChild<FeltView*>();
        QKeyEvent event(QEvent::KeyPress, key, {});
        QApplication::sendEvent(felt, &event);
        while (felt->player().isMoving()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// Opens a screen, lets it be worked out and painted, and closes it.
    void visit(const QString& item) {
        choose(item);
        backgroundThreads().waitForDone();
        QApplication::processEvents();
        m_window.repaint();
        Stage::of(&m_window)->returnToTable();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QApplication::processEvents();
    }

    void playOut() {
        while (table().isInRound()) {
            const bool low = !table().offer && handToPlay(table())->total.value < 13;
            const Qt::Key play = low ? Qt::Key_H : Qt::Key_S;
            press(table().offer ? Qt::Key_N : play);
        }
    }

    /// So that the next Space deals.
    void placeAllBetsButTheLast() {
        for (std::size_t seat = 1; seat < table().seats.size(); ++seat) {
            press(Qt::Key_Space);
        }
    }

private:
    static GameSetup setupFor(int seats, const std::vector<CardRequest>& topCards) {
        GameSetup setup{.seed = "bench", .topCards = topCards};
        for (int seat = 1; seat <= seats; ++seat) {
            setup.players.push_back({.name = QString("Player %1").arg(seat), .bankroll = Money::chips(100'000)});
        }
        return setup;
    }

    QTemporaryDir m_folder;
    Store m_store;
    Speaker m_speaker;
    MainWindow m_window;
};

constexpr QSize fullHd(1920, 1080);

void report(benchmark::State& state, const PlayedWindow& window, std::vector<double> frames) {
    if (window.size() != fullHd || frames.empty()) {
        state.SkipWithError("the display has no room for the window");
        return;
    }
    std::ranges::sort(frames);
    state.counters = {{"frames", static_cast<double>(frames.size())},
                      {"median_ms", frames[frames.size() / 2]},
                      {"p99_ms", frames[frames.size() * 99 / 100]},
                      {"worst_ms", frames.back()}};
}

/// From the key that deals until the first seat is asked, the first deal of all included.
void sevenSeatDeal(benchmark::State& state) {
    PlayedWindow window(mostSeats, fullHd);
    std::vector<double> frames;
    while (state.KeepRunning()) {
        window.placeAllBetsButTheLast();
        window.choose("speed-normal");
        QApplication::processEvents();
        FrameTimer::takeFrames();
        window.press(Qt::Key_Space);
        std::ranges::copy(FrameTimer::takeFrames(), std::back_inserter(frames));
        window.choose("speed-instant");
        window.playOut();
    }
    report(state, window, frames);
}

constexpr int celebrations = 4;

/// In each round the second and the fifth seat have a blackjack, the others 19, and the dealer 18.
std::vector<CardRequest> cardsToCelebrate() {
    using enum Rank;
    std::vector<CardRequest> cards;
    for (int round = 0; round < celebrations; ++round) {
        for (const Rank rank :
             {Ten, Ace, Jack, Queen, Ace, King, Ten, Eight, Nine, King, Nine, Nine, Queen, Nine, Nine, Jack}) {
            cards.push_back({.rank = rank, .suit = static_cast<Suit>(round)});
        }
    }
    return cards;
}

/// Whole rounds: the deal, every turn, the payouts and two blackjacks' celebration.
void sevenSeatCelebration(benchmark::State& state) {
    PlayedWindow window(mostSeats, fullHd, cardsToCelebrate());
    FrameTimer::takeFrames();
    while (state.KeepRunning()) {
        window.placeAllBetsButTheLast();
        window.press(Qt::Key_Space);
        window.playOut();
    }
    report(state, window, FrameTimer::takeFrames());
}

/// Linux alone says. Elsewhere this is 0.
double residentMegabytes() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QString();
    return text.section("VmRSS:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

/// What stays in memory once each screen has been open, after some play.
void everyScreen(benchmark::State& state) {
    PlayedWindow window(1, {1280, 800});
    window.choose("speed-instant");
    while (state.KeepRunning()) {
        for (int round = 0; round < 20; ++round) {
            window.press(Qt::Key_Space);
            window.playOut();
        }
        for (const char* screen :
             {"game-lobby",    "game-new",          "game-players",     "game-settings",  "game-tictactoe",
              "table-edit",    "coach-large-chart", "train-open",       "train-drill-0",  "train-drill-3",
              "train-drill-4", "train-drill-5",     "train-progress",   "train-counting", "train-indices",
              "train-ramp",    "train-card",        "train-simulator",  "history-rounds", "history-statistics",
              "history-luck",  "history-mistakes",  "history-fairness", "history-shoes",  "history-log",
              "help-play",     "help-about",        "learn-open",       "game-daily",     "game-tour",
              "game-friends",  "profile-open"}) {
            window.visit(screen);
        }
    }
    state.counters["MB"] = residentMegabytes();
}

/// Each decision is painted, saved and graded.
void tenThousandRounds(benchmark::State& state) {
    PlayedWindow window(1, {1280, 800});
    window.choose("speed-instant");
    window.choose("game-mute");
    while (state.KeepRunning()) {
        window.press(Qt::Key_Space);
        window.playOut();
        FrameTimer::takeFrames();
        if (const std::int64_t rounds = window.table().roundsSettled; rounds == 1000 || rounds % 2500 == 0) {
            state.counters[QString("MB_at_%1").arg(rounds, 5, 10, QChar('0')).toStdString()] = residentMegabytes();
        }
    }
}

} // namespace
} // namespace holecard::test

int main(int argc, char* argv[]) {
    holecard::keepNoFreedPictures();
    benchmark::Initialize(&argc, argv);
    const holecard::test::FrameTimer application(argc, argv);
    holecard::TableStyle::install();
    // First, before a larger window has raised the memory.
    benchmark::RegisterBenchmark("everyScreen", holecard::test::everyScreen)->Iterations(1);
    benchmark::RegisterBenchmark("sevenSeatDeal", holecard::test::sevenSeatDeal)->Iterations(8);
    benchmark::RegisterBenchmark("sevenSeatCelebration", holecard::test::sevenSeatCelebration)
        ->Iterations(holecard::test::celebrations);
    benchmark::RegisterBenchmark("tenThousandRounds", holecard::test::tenThousandRounds)->Iterations(10'000);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
}
