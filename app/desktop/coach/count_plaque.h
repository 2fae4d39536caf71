#pragma once

#include <QLabel>

namespace holecard {

/// Lines of words that each end in a figure. The figures stand in a column.
class CountPlaque : public QLabel {
public:
    explicit CountPlaque(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace holecard
