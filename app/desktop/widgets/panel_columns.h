#pragma once

#include <QWidget>

#include <array>

class QVBoxLayout;

namespace holecard {

/// Panels in their order, in as many columns of about one height as its width allows.
class PanelColumns : public QWidget {
public:
    /// `narrowest` is the least width of a column, at the scale of 1.
    PanelColumns(qreal narrowest, QWidget* parent);

    void add(QWidget* panel);

    /// The columns must not hold it open, or there would never be fewer.
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, QWidget::minimumSizeHint().height()}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    qreal m_narrowest;
    int m_columnsInUse = 0;
    QList<QWidget*> m_panels;
    std::array<QVBoxLayout*, 3> m_columns{};
};

} // namespace holecard
