#include "desktop/widgets/remembering.h"

#include "desktop/widgets/choice_bar.h"
#include "store/store.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QSpinBox>

namespace holecard {
namespace {

int savedNumber(const Store& store, const QString& key, int otherwise) {
    bool isNumber = false;
    const int number = store.setting(key).toInt(&isNumber);
    return isNumber ? number : otherwise;
}

auto savingAs(Store& store, const QString& key) {
    return [&store, key](int number) { store.setSetting(key, QString::number(number)); };
}

} // namespace

void remember(ChoiceBar& bar, Store& store, const QString& key) {
    bar.choose(savedNumber(store, key, bar.choice()));
    QObject::connect(&bar, &ChoiceBar::chosen, &bar, savingAs(store, key));
}

void remember(QComboBox& list, Store& store, const QString& key) {
    if (const int index = savedNumber(store, key, -1); index >= 0 && index < list.count()) {
        list.setCurrentIndex(index);
    }
    QObject::connect(&list, &QComboBox::activated, &list, savingAs(store, key));
}

void remember(QAbstractButton& box, Store& store, const QString& key) {
    box.setChecked(savedNumber(store, key, box.isChecked() ? 1 : 0) != 0);
    QObject::connect(&box, &QAbstractButton::toggled, &box, savingAs(store, key));
}

void remember(QSpinBox& field, Store& store, const QString& key) {
    field.setValue(savedNumber(store, key, field.value()));
    QObject::connect(&field, &QSpinBox::valueChanged, &field, savingAs(store, key));
}

} // namespace holecard
