#pragma once

#include "desktop/felt/felt_view.h"
#include "desktop/main_window.h"
#include "support/test_table.h"

#include <QImage>
#include <QPushButton>

namespace holecard::test {

/// The real window. Input enters where the window system's would, so focus, hit testing and filters all take part.
class TestWindow {
public:
    explicit TestWindow(const GameSetup& setup, Speed speed = Speed::Instant);
    explicit TestWindow(const QString& cards, const Scenario& scenario = {}, Speed speed = Speed::Instant)
        : TestWindow(setupFor(cards, scenario), speed) {}

    /// Clicks where the widget of that object name is, whatever is there by now.
    void click(const QString& name);
    void clickAt(QPoint position);
    /// Two clicks close enough in time to be one double click.
    void doubleClickAt(QPoint position);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// What a held key sends after its first press.
    void repeat(Qt::Key key);
    void type(const QString& text);
    /// Triggers the menu item of that object name.
    void choose(const QString& name);
    void waitUntilStill();

    [[nodiscard]] QPoint centreOf(const QString& name) const;
    [[nodiscard]] QString textOf(const QString& name) const;
    /// The object names of the buttons on show, from left to right, with the disabled ones in brackets.
    [[nodiscard]] std::string buttons() const;
    [[nodiscard]] QImage picture() { return m_window.grab().toImage(); }

    [[nodiscard]] MainWindow& window() { return m_window; }
    [[nodiscard]] FeltView& felt() const { return *m_window.findChild<FeltView*>(); }
    [[nodiscard]] const EventPlayer& player() const { return felt().player(); }
    [[nodiscard]] Scene scene() const { return felt().scene(); }
    /// What the core holds, which the felt may not have shown yet.
    [[nodiscard]] const TableView& core() const { return m_window.findChild<Table*>()->view(); }
    [[nodiscard]] TagSprite tag(std::size_t seat = 0, std::size_t hand = 0) const;

private:
    [[nodiscard]] QWidget& widget(const QString& name) const;

    MainWindow m_window;
};

} // namespace holecard::test
