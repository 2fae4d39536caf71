#pragma once

#include <QColor>
#include <QList>
#include <QPolygonF>
#include <QWidget>

namespace holecard {

/// Chips against the rounds played.
class LinePlot : public QWidget {
    Q_OBJECT

public:
    struct Line {
        QColor colour;
        /// Rounds across, and chips up. There must be one.
        QPolygonF points;
    };

    explicit LinePlot(QWidget* parent);

    /// The first is the main line, whose start is marked right across. `summary` is for those who cannot see it.
    void setLines(const QString& title, const QString& summary, QList<Line> lines);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_title;
    QList<Line> m_lines;
};

} // namespace holecard
