#pragma once

#include "desktop/look/art.h"
#include "desktop/look/stamps.h"

#include <QPushButton>

#include <cstdint>
#include <optional>

namespace holecard {

/// A large button that shows its key, if it has one. A checked one looks like a main one.
class BarButton : public QPushButton {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Main, Plain, Back };

    /// `baseSize` is its size in the smallest window.
    BarButton(const QString& text, const QString& key, Look look, QSize baseSize, QWidget* parent = nullptr);

    /// A way back points to the left.
    void setLook(Look look);
    /// Cuts that side square, to meet a button that stands against it.
    void joinAt(Qt::Edge edge) { m_joined = edge; }
    /// Shows the chip in place of a label.
    void setChip(Money value);
    /// Rings it, as the one that the coach advises.
    void setAdvised(bool advised);
    [[nodiscard]] bool isAdvised() const { return m_advised; }
    void setScale(qreal scale);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintFace(QPainter& painter, const QRectF& face);
    void paintSlab(QPainter& painter, const QRectF& face, bool gold) const;
    void paintChip(QPainter& painter, const QRectF& face, Money chip);
    void paintAdvisedMark(QPainter& painter, const QRectF& face) const;
    void paintKey(QPainter& painter, qreal bottom, const QColor& colour) const;
    [[nodiscard]] qreal typeSize() const;
    [[nodiscard]] bool isHovered() const { return isEnabled() && underMouse(); }

    QString m_key;
    Look m_look;
    QSize m_baseSize;
    qreal m_scale = 1;
    bool m_advised = false;
    Qt::Edges m_joined;
    std::optional<Money> m_chip;
    Art m_art;
    Stamps m_stamps;
};

inline constexpr int barButtonHeight = 58;

} // namespace holecard
