#include "support/every_screen.h"

#include "common/language.h"
#include "common/table_words.h"
#include "desktop/coach/felt_screen.h"
#include "desktop/contests/calendar.h"
#include "support/contest_playing.h"
#include "support/test_window.h"
#include "support/waiting.h"
#include "table/entropy.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QMenu>
#include <QMenuBar>
#include <QRandomGenerator>
#include <QScopeGuard>

#include <set>
#include <stdexcept>
#include <typeindex>
#include <utility>

namespace holecard::test {
namespace {

class Tour {
public:
    using Visit = std::function<void(TestWindow& table, QWidget& window)>;
    using Part = void (Tour::*)();

    Tour(QString language, QSize size, Visit visit)
        : m_language(std::move(language)), m_size(size), m_visit(std::move(visit)) {}

    /// Each has a window of its own.
    static std::vector<Part> parts() {
        return {&Tour::seeOwnGame,  &Tour::seePractice, &Tour::seeMatch,     &Tour::seeCourse,
                &Tour::seeContests, &Tour::seeSideBets, &Tour::seeOtherGames};
    }

private:
    void seeOwnGame() {
        TestWindow table("8 A 8 6 3 T K 2 T 7 6 T T 5", {.preset = "atlantic-city", .set = "decks=1 penetration=25"});
        enter(table);
        seeTable(table);
        seeMenus(table);
        seeHistory(table);
        seeSetup(table);
        seeTraining(table);
    }

    void enter(TestWindow& table) {
        m_table = &table;
        table.window().resize(m_size);
    }

    void see(const QString& name, QWidget& window) {
        finishBackgroundWork();
        finishBackgroundWork();
        SCOPED_TRACE(m_language.toStdString() + ", " + name.toStdString());
        if (const QString folder = qEnvironmentVariable("HOLECARD_SCREENSHOTS"); !folder.isEmpty()) {
            EXPECT_TRUE(window.grab().save(
                QDir(folder).filePath(QString("%1-%2-%3.png").arg(m_language).arg(m_size.width()).arg(name))));
        }
        m_visit(*m_table, window);
    }

    static Screen& front(const QString& name) {
        if (TestWindow::front() == nullptr) {
            throw std::runtime_error("no screen is open for " + name.toStdString());
        }
        return *TestWindow::front();
    }

    void seeFront(const QString& name) { see(name, *front(name).window()); }

    static void goBack() {
        front("closing").reject();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
    }

    void seeAndClose(TestWindow& table, const QString& item) {
        table.choose(item);
        seeFront(item);
        goBack();
    }

    /// Then closes it, and the one that opened it.
    void seeInner(const QString& name) {
        seeFront(name);
        goBack();
        goBack();
    }

    void seeTable(TestWindow& table) {
        see("betting", table.window());
        table.type(" ");
        see("insurance", table.window());
        for (const char* item : {"coach-odds", "coach-explain", "train-show-count", "train-grade-bets"}) {
            table.choose(item);
        }
        table.type("yp");
        table.click("hint");
        see("split", table.window());
        table.click("show-chart");
        see("docked", table.window());
        table.click("show-chart");
        table.type("dhs");
        see("result", table.window());
        for (const char* item : {"coach-odds", "train-show-count", "train-grade-bets"}) {
            table.choose(item);
        }
        table.choose("game-computers");
        table.type(" ");
        playOut(table);
        see("full-table", table.window());
    }

    static void playOut(TestWindow& table) {
        EXPECT_TRUE(QTest::qWaitFor(
            [&] {
                table.type(table.core().offer ? "n" : "s");
                return !table.core().isInRound();
            },
            patience));
    }

    void seeMenus(TestWindow& table) {
        int number = 0;
        for (QMenu* menu : table.window().menuBar()->findChildren<QMenu*>()) {
            if (!menu->isEmpty()) {
                menu->popup({});
                see(QString("menu-%1").arg(++number), *menu);
                menu->close();
            }
        }
    }

    void seeHistory(TestWindow& table) {
        for (const char* page : {"log", "statistics", "luck", "fairness", "shoes"}) {
            seeAndClose(table, QString("history-") + page);
        }
        table.choose("history-rounds");
        seeFront("history-rounds");
        table.click("replay");
        // To its end, or it would change while it is looked at.
        for (auto& next = table.widget<QAbstractButton>("next"); next.isEnabled();) {
            next.click();
        }
        seeInner("replay");

        table.choose("history-mistakes");
        seeFront("history-mistakes");
        table.click("play-again");
        seeInner("play-again");
    }

    void seeSetup(TestWindow& table) {
        for (const char* item :
             {"game-lobby", "game-friends", "game-back-up", "game-restore", "help-play", "coach-large-chart",
              "game-new", "game-players", "game-settings", "game-tictactoe", "table-edit", "help-about"}) {
            seeAndClose(table, item);
        }
    }

    void seeTraining(TestWindow& table) {
        for (const char* item :
             {"open", "counting", "indices", "ramp", "card", "reports", "drill-0", "drill-4", "drill-5"}) {
            seeAndClose(table, QString("train-") + item);
        }
        table.choose("train-counting");
        table.click("page-1");
        seeFront("counting-method");
        goBack();
        table.choose("train-drill-3");
        seeFront("train-drill-3");
        table.type(QString(cardsInDeck / 2 - 1, u' ') + "99");
        table.press(Qt::Key_Return);
        seeFront("countdown-answer");
        table.click("progress");
        seeInner("progress");

        table.choose("train-simulator");
        seeFront("simulator");
        table.widget<QComboBox>("rounds").setCurrentIndex(0);
        table.click("run");
        for (const auto& [page, view] :
             {std::pair{"page-3", "view-0"}, {"page-2", "view-4"}, {"page-1", "view-1"}, {"page-0", "view-2"}}) {
            finishBackgroundWork();
            QCoreApplication::processEvents();
            table.click(page);
            table.click(view);
            seeFront(QString("simulator-") + view);
        }
        table.click("as-text");
        seeInner("as-text");

        table.choose("train-ask-count");
        table.choose("table-vegas-strip");
        for (int round = 0; round < 100 && TestWindow::front() == nullptr; ++round) {
            table.type(" ");
            playOut(table);
        }
        seeFront("count-question");
        goBack();
    }

    void seePractice() {
        TestWindow table("", {.preset = "atlantic-city", .set = "decks=1 penetration=25"});
        enter(table);
        for (const auto& [key, value] : {std::pair{"rounds", "1"}, {"pace", "3"}, {"slips", "1"}, {"helps", "1"}}) {
            table.store().setSetting(QString("casino/") + key, value);
        }
        table.choose("train-practice");
        seeFront("practice-setup");
        table.click("start");
        seeFront("practice-bet");
        table.click("pause");
        seeFront("practice-paused");
        goBack();
        table.type("2 ");
        seeFront("practice-play");
        while (dynamic_cast<FeltScreen&>(front("practice")).shown().isInRound()) {
            table.type("ns");
        }
        seeFront("practice-settled");
        table.type(" ");
        seeFront("practice-question");
        table.type("55");
        table.press(Qt::Key_Return);
        finishBackgroundWork();
        seeFront("practice-report");
        for (const char* view : {"view-1", "view-2"}) {
            table.click(view);
            seeFront(QString("practice-") + view);
        }
    }

    void seeMatch() {
        TestWindow table("T T 9 9 8 7", {.preset = "party", .bankrolls = {100, 100}});
        enter(table);
        table.deal();
        table.choose("table-simple");
        seeFront("leave-match");
        goBack();
        table.type("ss");
        table.choose("game-end-match");
        QCoreApplication::processEvents();
        seeFront("match-end");
        goBack();
        see("game-over", table.window());
    }

    void seeCourse() {
        TestWindow table("T 7 6 T");
        enter(table);
        table.type(" s");
        table.choose("table-european");
        see("summary", table.window());
        table.click("see-mistakes");
        seeFront("summary-mistakes");
        goBack();

        table.click("learn");
        seeFront("lesson");
        table.type("   h");
        seeFront("lesson-correction");
        table.click("lessons");
        seeFront("course");
        table.click("family-1");
        seeFront("course-more");
        table.click("family-0");
        table.click("lesson-manners");
        seeFront("lesson-signal");
        table.click("lessons");
        table.click("lesson-tags");
        table.type("  ");
        seeFront("lesson-question");
        table.click("lessons");
        table.click("lesson-test");
        for (const LessonStep& hand : finalTest().steps) {
            if (hand.play == Action::Split) {
                table.type("s");
                finishBackgroundWork();
                table.type(" ");
            } else {
                takeStep(table, hand);
            }
        }
        finishBackgroundWork();
        seeFront("test-score");
        table.click("pocket-card");
        seeInner("pocket-card");
        seeAndClose(table, "profile-open");
    }

    void seeContests() {
        TestWindow table("");
        enter(table);
        table.choose("game-daily");
        // It is at the table with the most to say of its rules.
        table.window().findChild<Calendar*>()->turnTo({2026, 3, 9});
        seeFront("daily-unplayed");
        table.click("play");
        playContest(table, Habit::Timid, 3);
        seeFront("daily-play");
        playContest(table, Habit::Timid);
        seeFront("daily-score");
        goBack();
        seeFront("daily");
        goBack();

        table.choose("game-tour");
        seeFront("tour");
        table.click("stop-10");
        contestAtRest(table);
        seeFront("tour-bets");
        playContest(table, Habit::Steady, 1);
        seeFront("tour-play");
        goBack();
        table.click("stop-1");
        playContest(table, Habit::CopiesTheDealer);
        seeFront("tour-score");
        goBack();
        goBack();

        table.choose("game-friends");
        table.click("kind-2");
        seeFront("friends-party");
        table.click("kind-0");
        table.click("start");
        playContest(table, Habit::Steady);
        seeFront("tournament-score");
    }

    void seeSideBets() {
        TestWindow table("Qh 7h Qd K 4", {.preset = "london", .set = "side_bets=all"});
        enter(table);
        table.choose("coach-odds");
        table.press(Qt::Key_Up);
        table.type("2");
        table.press(Qt::Key_Up);
        table.type("1");
        see("side-bet", table.window());
        table.click("side-bets");
        seeFront("side-bets");
        goBack();
        table.type(" ");
        see("side-bets-paid", table.window());
        table.type("s");
        table.choose("history-luck");
        seeFront("luck-with-side-bets");
        goBack();
        table.choose("table-edit");
        table.pick("start-from", nameOf(PresetId::London));
        for (const int page : {1, 2, 3, 4, 5}) {
            table.click(QString("rules-page-%1").arg(page));
            seeFront(QString("rules-page-%1").arg(page));
        }
        table.click("side-bet-5");
        seeFront("rules-of-a-side-bet");
        goBack();
    }

    void seeOtherGames() {
        TestWindow table("8 5 K 8 5 9 3 2",
                         {.preset = "spanish", .set = "swap=true free_bets=true surrender=early-ten"});
        enter(table);
        table.type(" ");
        see("early-surrender", table.window());
        table.type("nn");
        table.click("show-chart");
        see("swap", table.window());
        table.type("kpd");
        table.click("hint");
        see("rescue", table.window());
        for (const char* item : {"game-lobby", "game-tour"}) {
            table.choose(item);
            table.click("family-1");
            seeFront(item + QString("-more"));
            goBack();
        }
    }

    QString m_language;
    QSize m_size;
    Visit m_visit;
    TestWindow* m_table = nullptr;
};

} // namespace

void forEveryScreen(const QString& language, QSize size, const std::function<void(QWidget&)>& visit) {
    useLanguage(language);
    QRandomGenerator sameCards(7);
    replaceEntropy(&sameCards);
    const QScopeGuard restore([] { replaceEntropy(nullptr); });
    Tour tour(language, size, [&](TestWindow& /*table*/, QWidget& window) { visit(window); });
    for (const Tour::Part part : Tour::parts()) {
        std::invoke(part, tour);
    }
}

void handOverEachKindOfScreen(const std::function<void(TestWindow&)>& takeOver) {
    struct HandedOver : std::exception {};
    std::set<std::type_index> kinds;
    Tour tour("en", {800, 600}, [&](TestWindow& table, QWidget& /*window*/) {
        const QWidget& front = TestWindow::front() != nullptr ? *TestWindow::front() : table.table();
        if (kinds.insert(typeid(front)).second) {
            SCOPED_TRACE(typeid(front).name());
            takeOver(table);
            throw HandedOver();
        }
    });
    const auto reachesItsEnd = [&tour](Tour::Part part) {
        QRandomGenerator sameCards(7);
        replaceEntropy(&sameCards);
        const QScopeGuard restore([] { replaceEntropy(nullptr); });
        try {
            std::invoke(part, tour);
            return true;
        } catch (const HandedOver&) {
            return false;
        }
    };
    for (const Tour::Part part : Tour::parts()) {
        while (!reachesItsEnd(part)) {
            finishBackgroundWork();
        }
    }
}

} // namespace holecard::test
