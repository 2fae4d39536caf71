#pragma once

#include "store/store.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;

namespace holecard {

class ChoiceBar;

/// A page of figures for this game or for all time.
class ScopedPage : public QWidget {
    Q_OBJECT

protected:
    ScopedPage(Store& store, QWidget* parent);

    [[nodiscard]] Store& store() const { return *m_store; }
    /// The row that the scope is chosen in.
    [[nodiscard]] QHBoxLayout& choices() const { return *m_choices; }
    /// Reads the history with the scope that is chosen.
    void read(const std::function<void(const History&, qint64 scope)>& reader);
    /// Shows `content`, or in its place a note that there is nothing to count.
    void showOrExplain(QWidget& content, bool hasFigures);

Q_SIGNALS:
    void scopeChanged();

private:
    Store* m_store;
    ChoiceBar* m_scope;
    QHBoxLayout* m_choices;
    QWidget* m_empty;
};

} // namespace holecard
