#pragma once

#include "desktop/look/art.h"
#include "store/store.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

#include <vector>

namespace holecard {

/// Past rounds from a given one backwards, read as the list is scrolled, so its cost does not depend on their number.
class RoundList : public QAbstractListModel {
    Q_OBJECT

public:
    RoundList(Store& store, QObject* parent) : QAbstractListModel(parent), m_store(&store) {}

    void startAt(qint64 newest);
    [[nodiscard]] const PastRound& round(int row) const { return m_rounds.at(row); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    /// The round in words, for a screen reader.
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    Store* m_store;
    std::vector<PastRound> m_rounds;
    qint64 m_next = 0;
};

/// Draws a round of a `RoundList`: the dealer's cards, then a line for each hand.
class RoundPainter : public QStyledItemDelegate {
    Q_OBJECT

public:
    RoundPainter(const RoundList& list, QObject* parent) : QStyledItemDelegate(parent), m_list(&list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const RoundList* m_list;
    mutable Art m_art;
};

} // namespace holecard
