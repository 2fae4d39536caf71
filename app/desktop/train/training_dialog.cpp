#include "desktop/train/training_dialog.h"

#include "desktop/look/theme.h"
#include "formats/input_error.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace holecard {

void TrainingDialog::addKeepButtons(const std::function<void()>& gather) {
    addCancelButton(tr("Cancel"));
    const auto keep = [this, gather] {
        // A number that is still being typed counts once its field has lost the focus.
        setFocus();
        try {
            gather();
        } catch (const InputError& error) {
            showProblem(error.message());
            return;
        }
        Q_EMIT trainingChosen(m_training);
        accept();
    };
    addButton("keep", tr("Keep"), keep, true);
}

QComboBox* makeList(const QString& name, const QStringList& choices, int chosen, QWidget* parent) {
    auto* list = new QComboBox(parent);
    list->setObjectName(name);
    list->addItems(choices);
    list->setCurrentIndex(chosen);
    return list;
}

QLineEdit* makeAnswerField(const QString& name, QWidget* parent) {
    auto* field = new QLineEdit(parent);
    field->setObjectName(name);
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("[-+−0-9.,]*"), field));
    return field;
}

void addField(QFormLayout& form, const QString& label, QWidget* field) {
    field->setAccessibleName(label);
    QLabel* name = makeLabel(label, theme::cream, field->parentWidget());
    name->setMinimumHeight(field->sizeHint().height());
    form.addRow(name, field);
}

} // namespace holecard
