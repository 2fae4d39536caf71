#pragma once

#include <QColor>
#include <QList>
#include <QRectF>
#include <QString>

#include <string>
#include <vector>

class QFont;
class QWidget;

namespace holecard::test {

/// A run of text as a widget paints it, in the widget's own coordinates.
struct PaintedText {
    QString text;
    QRectF box;
    /// What the painter lets through.
    QRectF clip;
    /// With the painter's opacity in its alpha.
    QColor ink;
};

/// Leaves out the widget's children.
QList<PaintedText> textPaintedBy(QWidget& widget);

/// As WCAG 2 defines it, from 1 to 21. The ink may be translucent.
double contrastOf(const QColor& ink, const QColor& ground);

/// Which of the program's own files the text is set from, run by run. A file is known by its table of names.
std::vector<std::string> facesOf(const QFont& font, const QString& text = "Blackjack 3:2 · Блэкджек −1½ ×2…");

} // namespace holecard::test
