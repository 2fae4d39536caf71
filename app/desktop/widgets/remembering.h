#pragma once

#include <QString>

class QAbstractButton;
class QComboBox;
class QSpinBox;

namespace holecard {

class ChoiceBar;
class Store;

// Each gives a control what was last chosen under that key, if it can take it, and saves each new choice. The store
// must outlive the control.

void remember(ChoiceBar& bar, Store& store, const QString& key);
void remember(QComboBox& list, Store& store, const QString& key);
void remember(QAbstractButton& box, Store& store, const QString& key);
void remember(QSpinBox& field, Store& store, const QString& key);

} // namespace holecard
