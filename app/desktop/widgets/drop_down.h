#pragma once

#include <QComboBox>

namespace holecard {

/// Its rows look like a menu's. The wheel scrolls the screen, and never changes the choice.
class DropDown : public QComboBox {
public:
    explicit DropDown(QWidget* parent);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace holecard
