#pragma once

#include "store/store.h"

#include <QWidget>

#include <span>

class QLabel;
class QListWidget;

namespace holecard {

/// Any finished shoe, laid out in the order that it was dealt.
class ShoesPage : public QWidget {
    Q_OBJECT

public:
    ShoesPage(Store& store, QWidget* parent);

private:
    void layOut(int number);
    void addCards(const QString& caption, std::span<const Card> cards, bool dealt, qreal zoom);

    Store* m_store;
    QLabel* m_summary = nullptr;
    QListWidget* m_cards = nullptr;
};

} // namespace holecard
