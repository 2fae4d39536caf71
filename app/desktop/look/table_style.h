#pragma once

#include <QProxyStyle>

namespace holecard {

/// Fusion, with menus and fields in the table's colours. A menu item made by `describedItem` is set on two lines,
/// with its aside at the end of the first.
class TableStyle : public QProxyStyle {
public:
    TableStyle();

    /// Sets the style, palette and icon of the application.
    static void install();

    /// Reads as one line in a menu that the system draws, and to a screen reader.
    static QString describedItem(const QString& name, const QString& description, const QString& aside = {});

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override;
};

} // namespace holecard
