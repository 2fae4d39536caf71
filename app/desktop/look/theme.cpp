#include "desktop/look/theme.h"

#include "common/language.h"

#include <QApplication>
#include <QFontMetricsF>
#include <QPainter>
#include <QWidget>

#include <algorithm>

namespace holecard::theme {
namespace {

/// Left to itself Qt goes by the system's language, and would set Japanese in Chinese forms.
QStringList eastAsianFamilies(bool serif) {
    const QString language = languageInUse();
    if (language == "ja") {
        return serif ? QStringList{"Noto Serif CJK JP", "Hiragino Mincho ProN", "Yu Mincho", "Yu Gothic UI"}
                     : QStringList{"Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic UI"};
    }
    if (language == "ko") {
        return serif ? QStringList{"Noto Serif CJK KR", "Apple SD Gothic Neo", "Malgun Gothic"}
                     : QStringList{"Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic"};
    }
    if (language == "zh_CN") {
        return serif ? QStringList{"Noto Serif CJK SC", "Songti SC", "Microsoft YaHei UI"}
                     : QStringList{"Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei UI"};
    }
    return {};
}

} // namespace

QColor withAlpha(QColor colour, qreal alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

void fitFontToLanguage() {
    QFont font = QApplication::font();
    const QStringList families = QStringList(font.family()) + eastAsianFamilies(false);
    if (families != font.families()) {
        font.setFamilies(families);
        QApplication::setFont(font);
    }
}

QFont textFont(qreal pixelSize, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setWeight(weight);
    // The felt is painted over images and in motion, where coloured fringes would show.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QFont displayFont(qreal pixelSize) {
    QFont font = textFont(pixelSize, QFont::Bold);
    font.setFamilies(QStringList{"Palatino", "Palatino Linotype", "P052", "Noto Serif", "DejaVu Serif"} +
                     eastAsianFamilies(true));
    font.setStyleHint(QFont::Serif, QFont::NoSubpixelAntialias);
    return font;
}

QPalette palette() {
    QPalette colours(raised, panel);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colours.setColor(role, cream);
        colours.setColor(QPalette::Disabled, role, withAlpha(cream, 0.35));
    }
    colours.setColor(QPalette::Base, night);
    colours.setColor(QPalette::ToolTipBase, panel);
    colours.setColor(QPalette::PlaceholderText, quiet);
    colours.setColor(QPalette::Highlight, gold);
    colours.setColor(QPalette::HighlightedText, ink);
    colours.setColor(QPalette::Link, gold);
    return colours;
}

QPalette listPalette() {
    QPalette colours = palette();
    colours.setColor(QPalette::Highlight, raised);
    colours.setColor(QPalette::HighlightedText, paleGold);
    return colours;
}

void setTextColour(QWidget& widget, const QColor& colour) {
    QPalette colours = widget.palette();
    colours.setColor(QPalette::WindowText, colour);
    widget.setPalette(colours);
}

void drawFitted(QPainter& painter, const QRectF& box, const QString& text, QFont font, Qt::Alignment alignment) {
    const int smallest = std::max(std::min(font.pixelSize(), 8), font.pixelSize() * 3 / 5);
    while (font.pixelSize() > smallest && widthOf(text, font) > box.width()) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    for (int stretch = 95; stretch >= QFont::Condensed && widthOf(text, font) > box.width(); stretch -= 5) {
        font.setStretch(stretch);
    }
    const bool fits = widthOf(text, font) <= box.width();
    painter.setFont(font);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     fits ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
}

qreal widthOf(const QString& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

} // namespace holecard::theme
