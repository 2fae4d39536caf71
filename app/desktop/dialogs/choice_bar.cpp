#include "desktop/dialogs/choice_bar.h"

#include "desktop/dialogs/table_dialog.h"

#include <QHBoxLayout>

namespace holecard {

ChoiceBar::ChoiceBar(const QString& name, const QStringList& choices, QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->setSizeConstraint(QLayout::SetFixedSize);
    for (int index = 0; index < choices.size(); ++index) {
        BarButton* button = makeButton(name + u'-' + QString::number(index), choices[index], this);
        button->setCheckable(true);
        button->setChecked(index == 0);
        m_buttons.addButton(button, index);
        row->addWidget(button);
    }
    connect(&m_buttons, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked) {
            Q_EMIT chosen(index);
        }
    });
}

void ChoiceBar::choose(int index) {
    m_buttons.button(index)->setChecked(true);
}

} // namespace holecard
