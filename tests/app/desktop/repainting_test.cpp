#include "coach/background_job.h"
#include "desktop/felt/scene_bounds.h"
#include "support/test_window.h"
#include "support/waiting.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QPaintEvent>
#include <QPainter>
#include <QSemaphore>
#include <QTest>

#include <atomic>
#include <cstring>

namespace holecard::test {
namespace {

class PaintWatcher : public QObject {
public:
    PaintWatcher() { QApplication::instance()->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        // Qt trims its caches of fonts and pictures by timers, which any earlier test in this process may have set.
        const bool isQtsCache = QByteArrayView(typeid(*watched).name()).endsWith("Cache");
        if (event->type() == QEvent::Paint || (event->type() == QEvent::Timer && !isQtsCache)) {
            m_stirrings << watched->metaObject()->className();
        }
        if (event->type() == QEvent::Paint && qobject_cast<FeltView*>(watched) != nullptr) {
            m_area += dynamic_cast<QPaintEvent&>(*event).region();
        }
        return false;
    }

    QRegion takeArea() { return std::exchange(m_area, {}); }
    [[nodiscard]] const QStringList& stirrings() const { return m_stirrings; }

private:
    QRegion m_area;
    QStringList m_stirrings;
};

/// Qt rounds a turned image a shade differently where a clip cuts it.
testing::AssertionResult looksLike(const QImage& one, const QImage& other) {
    for (int y = 0; y < one.height(); ++y) {
        const bool same = std::memcmp(one.scanLine(y), other.scanLine(y), one.bytesPerLine()) == 0;
        for (int x = 0; x < one.width() && !same; ++x) {
            if (std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 2) {
                return testing::AssertionFailure() << "they differ at " << x << ", " << y;
            }
        }
    }
    return testing::AssertionSuccess();
}

/// Rough scaling picks other pixels under another clip. A trail would still show once the card has moved on.
QImage withoutScaledCards(QImage picture, const Scene& scene) {
    QPainter painter(&picture);
    for (const auto& [key, card] : scene.cards) {
        if (card.isChangingSize() || card.lift > 0) {
            painter.fillRect(boundsOf(card), Qt::black);
        }
    }
    painter.end();
    return picture;
}

/// Keeps a picture up to date from the areas that the felt repaints, and compares it with the whole felt.
int expectEveryFrameWhole(TestWindow& table, const QString& keys) {
    PaintWatcher watcher;
    QImage screen = table.felt().grab().toImage();
    int partFrames = 0;
    const auto compare = [&] {
        watcher.takeArea();
        QCoreApplication::sendPostedEvents(&table.window(), QEvent::UpdateRequest);
        const QRegion area = watcher.takeArea();
        if (!area.isEmpty()) {
            table.felt().render(&screen, area.boundingRect().topLeft(), area);
        }
        partFrames += (QRegion(table.felt().rect()) - area).isEmpty() ? 0 : 1;
        if (!testing::Test::HasFailure()) {
            const Scene scene = table.felt().scene();
            EXPECT_TRUE(
                looksLike(withoutScaledCards(screen, scene), withoutScaledCards(table.felt().grab().toImage(), scene)));
        }
    };
    const QObject context;
    QObject::connect(&table.player(), &EventPlayer::progressed, &context, compare);
    QObject::connect(&table.player(), &EventPlayer::stepChanged, &context, compare);
    for (const QChar key : keys) {
        table.type(key);
        table.waitUntilStill();
    }
    return partFrames;
}

TEST(Repainting, AFrameThatPaintsOnlyWhatMovedLeavesNothingBehind) {
    TestWindow table("8 9 T A 8 2 T 6 3 T 5 T", {.set = "decks=1 penetration=20", .bankrolls = {2000, 500, 500}},
                     Speed::Fast);
    EXPECT_GT(expectEveryFrameWhole(table, "4321   ynnpdsds"), 10);
    EXPECT_EQ(table.core().roundsSettled, 1);
}

TEST(Repainting, ABlackjacksMomentLeavesNothingBehind) {
    TestWindow table("A 9 K 9  T 9 T 9", {}, Speed::Fast);
    EXPECT_GT(expectEveryFrameWhole(table, "  "), 10);
}

TEST(Repainting, NeverWaitsForWorkInTheBackground) {
    const TestWindow table("T 9 T 9");
    QSemaphore begun;
    QSemaphore painted;
    std::atomic<bool> waitedInVain = false;
    const int threads = QThread::idealThreadCount();
    std::vector<BackgroundJob> jobs(threads);
    for (BackgroundJob& job : jobs) {
        job.start(
            [&] {
                begun.release();
                return painted.tryAcquire(1, 60'000) || waitedInVain.exchange(true);
            },
            [](bool /*answer*/) {});
    }
    begun.acquire(threads);
    table.felt().resize(1500, 900);
    table.felt().grab();
    painted.release(threads);
    finishBackgroundWork();
    EXPECT_FALSE(waitedInVain);
}

TEST(Repainting, AtRestNothingIsPaintedAndNoTimerIsSet) {
    TestWindow table("T 9 T 9", {}, Speed::Fast);
    table.choose("coach-odds");
    for (const char* key : {"", " ", "s"}) {
        table.type(key);
        table.waitUntilStill();
        finishBackgroundWork();
        finishBackgroundWork();
        TestWindow::clock().pass(std::chrono::milliseconds(200));

        const PaintWatcher watcher;
        TestWindow::clock().pass(std::chrono::seconds(5));
        // A timer that the window does not own shows only by going off, in real time.
        QTest::qWait(500);
        EXPECT_THAT(watcher.stirrings(), IsEmpty());
        const QObjectList objects = table.window().findChildren<QObject*>() + QObjectList{&table.window()};
        for (QObject* object : objects) {
            EXPECT_THAT(QAbstractEventDispatcher::instance()->registeredTimers(object), testing::SizeIs(0))
                << object->metaObject()->className();
        }
    }
}

} // namespace
} // namespace holecard::test
