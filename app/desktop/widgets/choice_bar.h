#pragma once

#include <QAbstractButton>
#include <QButtonGroup>
#include <QStringList>
#include <QWidget>

#include <cstdint>
#include <optional>

namespace holecard {

/// A few choices side by side, of which one is chosen. Each is named "<name>-<index>".
class ChoiceBar : public QWidget {
    Q_OBJECT

public:
    /// Tabs choose what is on show, and the segments of a switch choose how.
    enum class Look : std::uint8_t { Switch, Tabs };

    ChoiceBar(const QString& name, const QStringList& choices, QWidget* parent, Look look = Look::Switch);

    [[nodiscard]] int choice() const { return m_buttons.checkedId(); }
    /// An index that it lacks changes nothing.
    void choose(int index);
    /// A click leaves the focus where it was, unless this is called.
    void focusChoice() { m_buttons.checkedButton()->setFocus(); }

Q_SIGNALS:
    void chosen(int index);

protected:
    /// With no layout given, it sets its buttons in a row.
    explicit ChoiceBar(QWidget* parent, QLayout* arrangement = nullptr);
    void add(const QString& name, QAbstractButton* button);
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup m_buttons;
    std::optional<Look> m_look;
};

} // namespace holecard
