#pragma once

#include <QButtonGroup>
#include <QWidget>

#include <functional>

class QPainter;

namespace holecard {

/// Small pictures side by side, of which one is chosen. Each is a button named "<name>-<index>".
class SwatchRow : public QWidget {
    Q_OBJECT

public:
    using Painting = std::function<void(QPainter&, const QRectF& room, int index)>;

    SwatchRow(const QString& name, const QStringList& choices, QSize size, const Painting& painting, QWidget* parent);

    void choose(int index);

Q_SIGNALS:
    void chosen(int index);

private:
    QButtonGroup m_buttons;
};

} // namespace holecard
