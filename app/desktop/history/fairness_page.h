#pragma once

#include "desktop/history/scoped_page.h"

class QLabel;
class QTableWidget;

namespace holecard {

/// How often each rank, blackjacks and dealer busts came up, beside what chance predicts.
class FairnessPage : public ScopedPage {
    Q_OBJECT

public:
    FairnessPage(Store& store, QWidget* parent);

private:
    void refresh();
    void addFrequency(const QString& name, const Frequency& frequency);

    QWidget* m_content;
    QTableWidget* m_table;
    QLabel* m_summary;
};

} // namespace holecard
