#include "desktop/look/theme.h"

#include "common/language.h"
#include "desktop/look/typefaces.h"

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

QFont fontOfFamily(const QString& family, bool serif) {
    // A second family makes fontconfig sort all of the system's, so only the languages that need one name it.
    QFont font(QStringList(family) + eastAsianFamilies(serif), -1, QFont::Normal);
    // Sharp at small sizes, with the letters spaced as they were drawn, whatever the desktop prefers.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QFont paintedAt(QFont font, qreal pixelSize, QFont::Weight weight) {
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setWeight(weight);
    // The felt is painted over images and in motion, where coloured fringes would show.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

QColor withAlpha(QColor colour, qreal alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

void fitFontToLanguage() {
    QFont font = fontOfFamily(typefaces::text(), false);
    // Only the size is the system's, since a player may have raised it.
    const QFont system = QApplication::font();
    if (system.pixelSize() > 0) {
        font.setPixelSize(system.pixelSize());
    } else {
        font.setPointSizeF(system.pointSizeF());
    }
    if (font != system) {
        // Qt keeps a font by its first family alone, and would go on with the last language's forms.
        QFont::cleanup();
        // This also drops the fonts that a desktop names for menus, tips and lists.
        QApplication::setFont(font);
    }
}

QFont textFont(qreal pixelSize, QFont::Weight weight) {
    return paintedAt(fontOfFamily(typefaces::text(), false), pixelSize, weight);
}

QFont displayFont(qreal pixelSize) {
    QFont font = paintedAt(fontOfFamily(typefaces::display(), true), pixelSize, QFont::Bold);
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
    colours.setColor(QPalette::AlternateBase, panel);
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

QString shortened(const QString& name, const QFont& font, qreal width) {
    return name.size() > 9 ? QFontMetricsF(font).elidedText(name, Qt::ElideRight, 1.2 * width) : name;
}

void drawWrapped(QPainter& painter, const QRectF& box, const QString& text, QFont font) {
    const int smallest = font.pixelSize() * 3 / 4;
    while (font.pixelSize() > smallest && heightOf(text, font, box.width()) > box.height()) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    painter.setFont(font);
    painter.drawText(box, Qt::TextWordWrap, text);
}

qreal heightOf(const QString& text, const QFont& font, qreal width) {
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, text).height();
}

qreal widthOf(const QString& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

} // namespace holecard::theme
