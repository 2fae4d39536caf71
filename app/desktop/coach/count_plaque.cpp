#include "desktop/coach/count_plaque.h"

#include "desktop/look/scale.h"
#include "desktop/look/surfaces.h"
#include "desktop/look/theme.h"

#include <QPainter>
#include <QRegularExpression>

namespace holecard {

CountPlaque::CountPlaque(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    whenScaled(*this, [this] { setContentsMargins(px(7), px(4), px(7), px(4)); });
}

void CountPlaque::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect(), 0.3);
    static const QRegularExpression endsInAFigure(R"(^(.*?)\s*([+−-]?\d[\d\s.,]*\D*)?$)");
    const QStringList lines = text().split(u'\n');
    QRectF line = contentsRect();
    line.setHeight(line.height() / static_cast<qreal>(lines.size()));
    for (const QString& words : lines) {
        const QRegularExpressionMatch parts = endsInAFigure.match(words);
        const QString figure = parts.captured(2);
        painter.setPen(theme::cream);
        theme::drawFitted(painter, line.adjusted(0, 0, -theme::widthOf(figure, font()) - px(2), 0), parts.captured(1),
                          theme::textFont(font().pixelSize()), Qt::AlignLeft);
        painter.setPen(theme::paleGold);
        theme::drawFitted(painter, line, figure, font(), Qt::AlignRight);
        line.translate(0, line.height());
    }
}

} // namespace holecard
