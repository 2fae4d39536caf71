#pragma once

#include "desktop/widgets/figure.h"
#include "practice/report.h"

namespace holecard {

/// For each skill of a practice: how much of it was right, and what the rest costs in an hour.
class SkillBars : public Figure {
    Q_OBJECT

public:
    explicit SkillBars(QWidget* parent);

    void present(const PracticeMarks& marks);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QString skill;
        QString right;
        QString cost;
        /// None if the skill never came up.
        std::optional<qreal> shareRight;
    };

    QList<Row> m_rows;
};

} // namespace holecard
