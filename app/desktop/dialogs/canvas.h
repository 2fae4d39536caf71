#pragma once

#include <QPainter>
#include <QWidget>

#include <functional>
#include <utility>

namespace holecard {

/// A widget that its owner paints.
class Canvas : public QWidget {
public:
    using Painting = std::function<void(QPainter&, const QRectF& room)>;

    Canvas(const QString& name, Painting painting, QWidget* parent) : QWidget(parent), m_painting(std::move(painting)) {
        setObjectName(name);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_painting(painter, rect());
    }

private:
    Painting m_painting;
};

} // namespace holecard
