#pragma once

#include "support/test_window.h"

#include <QRandomGenerator>
#include <QSemaphore>

#include <memory>
#include <set>
#include <string>

namespace holecard::test {

/// Clicks, types, resizes and picks from the menus at random. It leaves the printer and the player's files alone.
/// Its seed also settles the cards, when time passes and when other threads answer, so a failure can be had again.
class Monkey {
public:
    Monkey(TestWindow& table, quint32 seed);
    ~Monkey();
    Q_DISABLE_COPY_MOVE(Monkey)

    void act();
    /// It no longer closes a screen or leaves it by a menu, though it may still click a way out.
    void stayPut() { m_roams = false; }
    [[nodiscard]] std::size_t screensSeen() const { return m_screensSeen.size(); }

private:
    int below(qsizetype bound) { return m_random.bounded(static_cast<int>(bound)); }
    void giveInput();
    void holdBackgroundWork();
    void allowBackgroundWork();
    QWidget& frontWindow();
    void pickFromAMenu();
    QPoint aControlIn(QWidget& front);
    void pressAKey(QWidget& front);

    TestWindow* m_table;
    QRandomGenerator m_random;
    /// Shared with the thread that waits at it.
    std::shared_ptr<QSemaphore> m_workMayGoOn = std::make_shared<QSemaphore>();
    int m_threads;
    int m_searchInterval;
    bool m_roams = true;
    std::set<std::string> m_screensSeen;
};

} // namespace holecard::test
