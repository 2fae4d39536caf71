#include "support/test_window.h"
#include "support/waiting.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>
#include <QWindow>

#include <set>

namespace holecard::test {
namespace {

/// Clicks, types, resizes and picks from the menus at random. It leaves the printer and the player's files alone.
class Monkey {
public:
    Monkey(TestWindow& table, quint32 seed) : m_table(&table), m_random(seed) {}

    void act() {
        QWidget& front = frontWindow();
        m_windowsSeen.insert(front.metaObject()->className());
        const int choice = below(100);
        if (front.inherits("QFileDialog") || (choice < 4 && &front != &m_table->window())) {
            front.close();
        } else if (choice < 12) {
            pickFromAMenu();
        } else if (choice < 15) {
            front.resize(600 + below(900), 400 + below(600));
        } else if (choice < 42) {
            click(front, aControlIn(front));
        } else if (choice < 50) {
            click(front, {below(front.width()), below(front.height())});
        } else {
            pressAKey(front);
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    [[nodiscard]] std::size_t windowsSeen() const { return m_windowsSeen.size(); }

private:
    int below(qsizetype bound) { return m_random.bounded(static_cast<int>(bound)); }

    QWidget& frontWindow() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            return *popup;
        }
        QList<QWidget*> windows = QApplication::topLevelWidgets();
        windows.removeIf([](const QWidget* each) { return !each->isVisible() || !each->inherits("QDialog"); });
        const bool beside = !windows.isEmpty() && below(5) == 0;
        QWidget* front = beside ? m_table->window().findChildren<QDialog*>().last() : nullptr;
        front = front != nullptr && front->isVisible() ? front : &m_table->window();
        front = TestWindow::dialog() != nullptr ? TestWindow::dialog() : front;
        for (QWidget* button : m_table->window().findChildren<QWidget*>("print")) {
            button->hide();
        }
        front->activateWindow();
        return *front;
    }

    void pickFromAMenu() {
        QList<QAction*> items = m_table->window().findChildren<QAction*>(QRegularExpression("-"));
        items.removeIf([](const QAction* item) { return !item->isEnabled() || item->objectName() == "game-quit"; });
        if (TestWindow::dialog() == nullptr && QApplication::activePopupWidget() == nullptr) {
            items.at(below(items.size()))->trigger();
        }
    }

    QPoint aControlIn(QWidget& front) {
        QList<QWidget*> controls = front.findChildren<QWidget*>();
        controls.removeIf([&](const QWidget* each) {
            return !each->isVisible() || each->window() != &front || each->focusPolicy() == Qt::NoFocus;
        });
        if (controls.isEmpty()) {
            return front.rect().center();
        }
        const QWidget& control = *controls.at(below(controls.size()));
        return control.mapTo(&front, QPoint(below(control.width() + 1), below(control.height() + 1)));
    }

    static void click(QWidget& front, QPoint point) {
        // A click in a menu could quit.
        if (front.inherits("QMenu")) {
            front.close();
        } else if (front.rect().adjusted(1, 1, 0, 0).contains(point)) {
            QTest::mouseClick(front.windowHandle(), Qt::LeftButton, {}, point);
        }
    }

    void pressAKey(QWidget& front) {
        constexpr std::array keys{Qt::Key_Tab,  Qt::Key_Backtab, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Up,
                                  Qt::Key_Down, Qt::Key_Left,    Qt::Key_Right,  Qt::Key_End,       Qt::Key_Escape};
        const QString letters = "      hhssssdpryngucxb?12345990-.";
        if (front.inherits("QMenu")) {
            front.close();
        } else if (below(3) == 0) {
            QTest::keyClick(front.windowHandle(), keys.at(below(keys.size())));
        } else {
            QTest::keyClick(front.windowHandle(), letters.at(below(letters.size())).toLatin1());
        }
    }

    TestWindow* m_table;
    QRandomGenerator m_random;
    std::set<std::string> m_windowsSeen;
};

TEST(Monkey, BreaksNothingAndWhatItPlayedIsSaved) {
    const int steps = qEnvironmentVariableIntValue("HOLECARD_MONKEY_STEPS");
    const QTemporaryDir folder;
    TableView played;
    {
        TestWindow table(setupFor("", {.preset = "atlantic-city"}), Speed::Fast, folder.path());
        Monkey monkey(table, qEnvironmentVariableIntValue("HOLECARD_MONKEY_SEED"));
        for (int step = 0; step < std::max(steps, 1000) && !testing::Test::HasFailure(); ++step) {
            monkey.act();
        }
        EXPECT_GE(monkey.windowsSeen(), 4U);
        EXPECT_FALSE(table.store().problem());
        played = table.core();
    }
    finishBackgroundWork();
    Store store(folder.path());
    Table resumed;
    ASSERT_TRUE(store.attach(resumed));
    EXPECT_THAT(store.takeFilesSetAside(), IsEmpty());
    EXPECT_EQ(resumed.view(), played);
}

} // namespace
} // namespace holecard::test
