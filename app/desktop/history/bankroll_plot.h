#pragma once

#include "store/summaries.h"

#include <QWidget>

#include <vector>

namespace holecard {

/// A bankroll against the rounds played.
class BankrollPlot : public QWidget {
    Q_OBJECT

public:
    explicit BankrollPlot(QWidget* parent);

    void setPoints(const QString& title, std::vector<BankrollPoint> points);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_title;
    std::vector<BankrollPoint> m_points;
};

} // namespace holecard
