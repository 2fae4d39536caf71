#pragma once

#include "desktop/widgets/figure.h"

#include <QColor>
#include <QList>
#include <QPixmap>
#include <QPolygonF>

namespace holecard {

/// Chips against the rounds played.
class LinePlot : public Figure {
    Q_OBJECT

public:
    struct Line {
        /// Empty for the only one.
        QString name;
        QColor colour;
        /// Rounds across, and chips up. There must be one.
        QPolygonF points;
        /// Whose it is, shown at its end. Either all the lines have one, or none.
        QPixmap face;
    };

    explicit LinePlot(QWidget* parent);

    /// The first is the main line, whose start is marked right across. All have the same steps across, which `step`
    /// names in the text form, as in "Round %1".
    void setLines(const QString& title, const QString& step, QList<Line> lines);
    /// Its axis takes in these values, whatever the lines do.
    void span(qreal lowest, qreal highest) { m_spanned = {QPointF(0, lowest), QPointF(0, highest)}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_title;
    QPolygonF m_spanned;
    QList<Line> m_lines;
};

} // namespace holecard
