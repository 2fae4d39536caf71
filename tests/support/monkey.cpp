#include "support/monkey.h"

#include "desktop/widgets/stage.h"
#include "support/waiting.h"
#include "table/entropy.h"

#include <QAction>
#include <QMenuBar>
#include <QProgressBar>
#include <QRegularExpression>
#include <QTest>
#include <QWindow>

#include <algorithm>
#include <limits>

namespace holecard::test {
namespace {

void clickIn(QWidget& front, QPoint point) {
    // A click in a menu could quit, and one in a list is judged by the real time since it opened.
    if (&front == QApplication::activePopupWidget()) {
        front.close();
    } else if (front.rect().adjusted(1, 1, 0, 0).contains(point)) {
        QTest::mouseClick(front.windowHandle(), Qt::LeftButton, {}, point);
    }
}

} // namespace

Monkey::Monkey(TestWindow& table, quint32 seed)
    : m_table(&table),
      m_random(seed),
      m_threads(backgroundThreads().maxThreadCount()),
      m_searchInterval(QApplication::keyboardInputInterval()) {
    finishBackgroundWork();
    replaceEntropy(&m_random);
    // One thread answers in the order of the questions.
    backgroundThreads().setMaxThreadCount(1);
    // A list would join the letters that come within some real time of each other.
    QApplication::setKeyboardInputInterval(std::numeric_limits<int>::max());
    holdBackgroundWork();
}

Monkey::~Monkey() {
    m_workMayGoOn->release();
    QApplication::setKeyboardInputInterval(m_searchInterval);
    backgroundThreads().setMaxThreadCount(m_threads);
    replaceEntropy(nullptr);
}

void Monkey::act() {
    giveInput();
    TestClock::instance().pass(std::chrono::milliseconds(below(4) == 0 ? below(150) : 0));
    if (below(4) == 0) {
        allowBackgroundWork();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Monkey::giveInput() {
    QWidget& front = frontWindow();
    Screen* screen = Stage::of(&m_table->window())->front();
    m_screensSeen.insert(screen != nullptr ? screen->metaObject()->className() : "");
    const int choice = m_roams ? below(100) : 11 + below(89);
    if (front.inherits("QFileDialog") || (choice < 4 && &front != &m_table->window())) {
        front.close();
    } else if (choice < 6 && screen != nullptr) {
        screen->reject();
    } else if (choice < 11) {
        pickFromAMenu();
    } else if (choice < 15) {
        front.resize(600 + below(900), 400 + below(600));
    } else if (choice < 42) {
        clickIn(front, aControlIn(front));
    } else if (choice < 50) {
        clickIn(front, {below(front.width()), below(front.height())});
    } else {
        pressAKey(front);
    }
}

void Monkey::holdBackgroundWork() {
    backgroundThreads().start([gate = m_workMayGoOn] { gate->acquire(); });
}

void Monkey::allowBackgroundWork() {
    // A simulation may be set to run for hours, so it is stopped before it ever begins.
    const QList<QProgressBar*> bars = m_table->window().findChildren<QProgressBar*>();
    if (std::ranges::all_of(bars, &QWidget::isHidden)) {
        m_workMayGoOn->release();
        backgroundThreads().waitForDone();
        holdBackgroundWork();
        QCoreApplication::processEvents();
    }
}

QWidget& Monkey::frontWindow() {
    for (QWidget* button : m_table->window().findChildren<QWidget*>("print")) {
        button->hide();
    }
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return *popup;
    }
    QWidget* chooser = QApplication::activeModalWidget();
    m_table->window().activateWindow();
    return chooser != nullptr ? *chooser : m_table->window();
}

void Monkey::pickFromAMenu() {
    QList<QAction*> items = m_table->window().findChildren<QAction*>(QRegularExpression("-"));
    items.removeIf([](const QAction* item) {
        return !item->isEnabled() || item->objectName() == "game-quit" || item->objectName() == "game-full-screen";
    });
    if (m_table->window().menuBar()->isEnabled() && QApplication::activePopupWidget() == nullptr) {
        items.at(below(items.size()))->trigger();
    }
}

QPoint Monkey::aControlIn(QWidget& front) {
    QList<QWidget*> controls = front.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* each) {
        return !each->isVisible() || !each->isEnabled() || each->window() != &front ||
               each->focusPolicy() == Qt::NoFocus;
    });
    if (controls.isEmpty()) {
        return front.rect().center();
    }
    const QWidget& control = *controls.at(below(controls.size()));
    return control.mapTo(&front, QPoint(below(control.width() + 1), below(control.height() + 1)));
}

void Monkey::pressAKey(QWidget& front) {
    constexpr std::array keys{Qt::Key_Tab,  Qt::Key_Backtab, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Up,
                              Qt::Key_Down, Qt::Key_Left,    Qt::Key_Right,  Qt::Key_End,       Qt::Key_Escape};
    const QString letters = "      hhssssdprynwkegucxb?12345990-.";
    if (front.inherits("QMenu")) {
        front.close();
    } else if (below(3) == 0) {
        QTest::keyClick(front.windowHandle(), keys.at(below(keys.size())));
    } else {
        QTest::keyClick(front.windowHandle(), letters.at(below(letters.size())).toLatin1());
    }
}

} // namespace holecard::test
