#pragma once

#include "desktop/look/art.h"

#include <QPushButton>

#include <cstdint>
#include <optional>

namespace holecard {

/// A large button that shows its key. It ignores the second click of a double click, which may have been aimed at
/// whatever stood here before.
class BarButton : public QPushButton {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Main, Plain };

    /// `baseSize` is its size in the smallest window.
    BarButton(const QString& text, const QString& key, Look look, QSize baseSize, QWidget* parent = nullptr);

    /// For a button that people click in quick succession. A double click counts twice if both clicks are its own.
    void setCountsEveryClick() { m_countsEveryClick = true; }
    /// Shows the chip in place of a label.
    void setChip(Money value);
    void setScale(qreal scale);

    [[nodiscard]] QString key() const { return m_key; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void paintFace(QPainter& painter, const QRectF& face);
    void paintChip(QPainter& painter, const QRectF& face, Money chip);
    void paintKey(QPainter& painter, qreal bottom, const QColor& colour) const;
    [[nodiscard]] bool isHovered() const { return isEnabled() && underMouse(); }

    QString m_key;
    Look m_look;
    QSize m_baseSize;
    qreal m_scale = 1;
    std::optional<Money> m_chip;
    Art m_art;
    bool m_countsEveryClick = false;
    bool m_tookFirstClick = false;
};

inline constexpr int barButtonHeight = 58;

} // namespace holecard
