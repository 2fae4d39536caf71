#pragma once

#include "desktop/widgets/screen.h"

namespace holecard {

/// A card over the screen that it was opened from, which waits until it is closed.
class Sheet : public Screen {
    Q_OBJECT

public:
    Sheet(const QString& title, QWidget* opener);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    /// A strip over the buttons under that felt, with no veil: it is for when the table must be read.
    Sheet(const QString& title, const QWidget* felt, QWidget* opener);

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void addCancelButton(const QString& text);
    /// At the scale of 1. It grows taller for what it holds, and by `spareHeight` more, as far as the window allows.
    void prefer(QSize size, int spareHeight = 0);

private:
    void place();

    QSize m_preferred{440, 0};
    int m_spareHeight = 0;
    /// Null for a card.
    const QWidget* m_felt;
};

} // namespace holecard
