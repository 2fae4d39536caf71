#pragma once

#include "store/store.h"

#include <QWidget>

namespace holecard {

/// The list of past rounds, newest first. Any of them can be replayed.
class RoundsPage : public QWidget {
    Q_OBJECT

public:
    RoundsPage(Store& store, QWidget* parent);
};

} // namespace holecard
