#include "desktop/sound/mixer.h"
#include "desktop/sound/speaker.h"
#include "support/saved_table.h"
#include "support/test_window.h"
#include "support/waiting.h"

#include <QFile>
#include <QTemporaryDir>
#include <QtEndian>

#include <algorithm>

namespace holecard::test {
namespace {

int peakOf(const Samples& samples) {
    return std::abs(std::ranges::max(samples, {}, [](int sample) { return std::abs(sample); }));
}

class Listener {
public:
    explicit Listener(TestWindow& table) {
        QObject::connect(&table.window(), &MainWindow::sounded, &m_context, [this](Sound sound, int volume) {
            m_sounds.push_back(sound);
            m_volume = volume;
        });
    }

    std::vector<Sound> take() {
        QCoreApplication::processEvents();
        return std::exchange(m_sounds, {});
    }
    [[nodiscard]] int volume() const { return m_volume; }

private:
    QObject m_context;
    std::vector<Sound> m_sounds;
    int m_volume = 0;
};

TEST(Sound, EachIsAQuietWaveFileThatFollowsTheVolume) {
    for (int sound = 0; sound <= static_cast<int>(Sound::Blackjack); ++sound) {
        for (const QString& take : takesOf(static_cast<Sound>(sound))) {
            const QByteArray wave = contentsOf(":/sounds/" + take);
            ASSERT_EQ(wave.mid(8, 4) + wave.mid(36, 4), "WAVEdata") << take.toStdString();
            EXPECT_EQ(qFromLittleEndian<qint32>(wave.constData() + 24), samplesPerSecond);
            const Samples samples = recording(take, fullVolume);
            ASSERT_EQ(qFromLittleEndian<qint32>(wave.constData() + 40), 2 * std::ssize(samples));
            EXPECT_THAT(peakOf(samples), testing::AllOf(testing::Gt(3000), testing::Lt(13'000)));
            EXPECT_NEAR(peakOf(recording(take, 50)), peakOf(samples) / 4.0, 1);
        }
    }
}

TEST(Sound, ARoundIsHeardAsItIsShown) {
    using enum Sound;
    TestWindow table("5 6 6 T T 9", {}, Speed::Fast);
    Listener listener(table);
    table.type("1 ");
    table.waitUntilStill();
    EXPECT_THAT(listener.take(), ElementsAre(Chip, Sweep, Card, Card, Card, Card));
    table.type("d");
    table.waitUntilStill();
    EXPECT_THAT(listener.take(), ElementsAre(Chip, Card, Flip, Card, Win, Chips));
}

TEST(Sound, AtInstantSpeedOnlyTheResultIsHeard) {
    TestWindow table("A 9 K 9  T 9 8 9  T 9 7 9");
    Listener listener(table);
    table.type(" ");
    EXPECT_THAT(listener.take(), ElementsAre(Sound::Blackjack));
    for (const Sound result : {Sound::Push, Sound::Lose}) {
        table.type(" ");
        EXPECT_THAT(listener.take(), ElementsAre(Sound::Card));
        table.type("s");
        EXPECT_THAT(listener.take(), ElementsAre(result));
    }
}

TEST(Sound, FollowsTheVolumeAndTheMute) {
    TestWindow table("");
    Listener listener(table);
    table.choose("game-settings");
    table.widget("volume").setFocus();
    table.press(Qt::Key_Left);
    table.click("cancel");
    EXPECT_THAT(listener.take(), ElementsAre(Sound::Chips));
    EXPECT_EQ(listener.volume(), 65);
    table.choose("game-mute");
    table.type("1 ");
    EXPECT_THAT(listener.take(), IsEmpty());
}

TEST(Sound, ThoseHeardAtOnceAddUpAndNeverWrapAround) {
    Mixer mixer;
    mixer.add({1, 30'000, -30'000});
    mixer.add({2, 30'000, -30'000, 5, 6});
    Samples heard(4);
    mixer.fill(heard);
    EXPECT_THAT(heard, ElementsAre(3, 32'767, -32'768, 5));
    mixer.fill(heard);
    EXPECT_THAT(heard, ElementsAre(6, 0, 0, 0));
    EXPECT_TRUE(mixer.isSilent());
}

TEST(Sound, TheOldestGivesWayToTooMany) {
    Mixer mixer;
    mixer.add({100});
    for (std::size_t voice = 0; voice < Mixer::mostVoices; ++voice) {
        mixer.add({1});
    }
    Samples heard(1);
    mixer.fill(heard);
    EXPECT_THAT(heard, ElementsAre(Mixer::mostVoices));
}

TEST(Sound, ReachesTheDeviceSampleForSample) {
#ifdef Q_OS_WIN
    GTEST_SKIP() << "SDL lets nobody else read its file here, so the package's check listens once the game has ended.";
#endif
    // This driver of SDL's writes to a file what a loudspeaker would get.
    const QTemporaryDir folder;
    const QString device = folder.filePath("heard.raw");
    qputenv("SDL_AUDIODRIVER", "disk");
    qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(device));
    const Samples samples = recording("push.wav", 40);
    const QByteArray expected(reinterpret_cast<const char*>(samples.data()), 2 * std::ssize(samples));

    Speaker speaker;
    EXPECT_FALSE(QFile::exists(device));
    speaker.play(Sound::Push, 40);
    EXPECT_TRUE(
        QTest::qWaitFor([&] { return QFile::exists(device) && contentsOf(device).contains(expected); }, patience));
}

} // namespace
} // namespace holecard::test
