#pragma once

#include "desktop/widgets/parts.h"

#include <QVBoxLayout>

#include <functional>

class QScrollArea;

namespace holecard {

/// Fills the window, over the table: a way back and a heading, a body, a line for news and a row of buttons. It deletes
/// itself when it is closed.
class Screen : public QWidget {
    Q_OBJECT

public:
    /// `opener` is any widget of the window.
    Screen(const QString& title, QWidget* opener);
    ~Screen() override;

    /// The one that holds the widget, if any does.
    static Screen* around(QWidget* widget);

    void open();
    void accept();
    void reject();

    void showProblem(const QString& text);
    /// If it is still on show.
    void withdraw(const QString& problem);

Q_SIGNALS:
    void accepted();
    void rejected();
    void finished();

protected:
    /// A strip has its heading, its body and its buttons side by side.
    enum class Shape : std::uint8_t { Whole, Card, Strip };

    Screen(const QString& title, Shape shape, QWidget* opener);

    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

    /// All but the backdrop.
    [[nodiscard]] QWidget& frame() const { return *m_frame; }
    [[nodiscard]] QVBoxLayout& body() const { return *m_body; }
    [[nodiscard]] QHBoxLayout& headingRow() const { return *m_headingRow; }
    [[nodiscard]] int heightForWhole(int width) const;
    /// The left-hand end of the row of buttons.
    [[nodiscard]] QHBoxLayout& sideRow() const { return *m_sideButtons; }
    void setHeading(const QString& text);
    /// For a felt, which reaches the window's edges.
    void removeMargins();
    /// Closing it then only puts it out of sight.
    void keepWhenClosed() { m_kept = true; }

    /// Buttons are set from left to right, at the right-hand end. Return presses the main one, which acts only
    /// once `commitFieldsIn` has succeeded.
    BarButton* addButton(const QString& name, const QString& text, const std::function<void()>& pressed,
                         bool main = false);
    /// One at the left-hand end.
    BarButton* addSideButton(const QString& name, const QString& text, const std::function<void()>& pressed);
    /// One beside the heading.
    BarButton* addTool(const QString& name, const QString& text, const std::function<void()>& pressed);
    /// A line or two beside the heading.
    QLabel* addCaption();
    /// A tool that opens the text forms of the figures that are on show.
    BarButton* addTextButton();

    void showNews(const QString& text);
    /// It is shown again whenever a problem is withdrawn.
    void setStandingNews(const QString& text);
    /// Writes the whole file or none of it, and says so if it fails. `write` returns false to give up.
    bool saveFile(const QString& path, const std::function<bool(QIODevice&)>& write);

private:
    void arrange(Shape shape);
    void finish();
    void showMessage(const QString& text, const QColor& colour);

    QWidget* m_frame;
    QWidget* m_header;
    QLabel* m_heading;
    QHBoxLayout* m_headingRow;
    QScrollArea* m_scroller;
    QVBoxLayout* m_body = nullptr;
    QWidget* m_footer;
    QLabel* m_message;
    QString m_standingNews;
    QHBoxLayout* m_sideButtons;
    QHBoxLayout* m_buttons;
    bool m_kept = false;
};

} // namespace holecard
