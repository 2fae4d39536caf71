#include "support/test_window.h"

#include <QAction>
#include <QTest>

#include <map>
#include <stdexcept>

namespace holecard::test {

TestWindow::TestWindow(const GameSetup& setup, Speed speed) : m_window(setup) {
    m_window.resize(800, 600);
    m_window.show();
    m_window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&m_window));
    choose(speed == Speed::Instant ? "speed-instant" : "speed-fast");
    waitUntilStill();
}

void TestWindow::click(const QString& name) {
    clickAt(centreOf(name));
}

void TestWindow::clickAt(QPoint position) {
    QTest::mouseClick(m_window.windowHandle(), Qt::LeftButton, {}, position);
}

void TestWindow::doubleClickAt(QPoint position) {
    QTest::mouseDClick(m_window.windowHandle(), Qt::LeftButton, {}, position);
}

void TestWindow::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(m_window.windowHandle(), key, modifiers);
}

void TestWindow::repeat(Qt::Key key) {
    for (const bool down : {false, true}) {
        QTest::simulateEvent(m_window.windowHandle(), down, key, {}, {}, /*repeat=*/true);
    }
}

void TestWindow::type(const QString& text) {
    for (const QChar character : text) {
        QTest::sendKeyEvent(QTest::Click, m_window.windowHandle(), static_cast<Qt::Key>(character.toUpper().unicode()),
                            QString(character), {});
    }
}

void TestWindow::choose(const QString& name) {
    auto* action = m_window.findChild<QAction*>(name);
    ASSERT_NE(action, nullptr) << name.toStdString();
    action->trigger();
    QCoreApplication::processEvents();
}

void TestWindow::waitUntilStill() {
    EXPECT_TRUE(QTest::qWaitFor([this] { return !player().isMoving(); }, 120'000));
}

QPoint TestWindow::centreOf(const QString& name) const {
    return widget(name).mapTo(&m_window, widget(name).rect().center());
}

QString TestWindow::textOf(const QString& name) const {
    return widget(name).property("text").toString();
}

std::string TestWindow::buttons() const {
    std::map<int, QString> leftToRight;
    for (const QPushButton* button : m_window.centralWidget()->findChildren<QPushButton*>()) {
        const QString name = button->objectName();
        if (button->isVisible()) {
            leftToRight[centreOf(name).x()] = button->isEnabled() ? name : u'(' + name + u')';
        }
    }
    QStringList names;
    for (const auto& [x, name] : leftToRight) {
        names << name;
    }
    return names.join(u' ').toStdString();
}

TagSprite TestWindow::tag(std::size_t seat, std::size_t hand) const {
    return scene().tags.at({.seat = seat, .hand = hand});
}

QWidget& TestWindow::widget(const QString& name) const {
    auto* found = m_window.findChild<QWidget*>(name);
    if (found == nullptr) {
        throw std::runtime_error("no widget is named " + name.toStdString());
    }
    return *found;
}

} // namespace holecard::test
