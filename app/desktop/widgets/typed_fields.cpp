#include "desktop/widgets/typed_fields.h"

#include "desktop/widgets/screen.h"
#include "formats/input_error.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPointer>

#include <utility>

namespace holecard {
namespace {

struct TypedFields {
    Q_DECLARE_TR_FUNCTIONS(TypedFields)
};

bool isReturn(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

/// A menu or another window takes the focus in the middle of typing.
bool endsTyping(const QFocusEvent& event) {
    return event.reason() != Qt::PopupFocusReason && event.reason() != Qt::ActiveWindowFocusReason;
}

/// A field keeps its refusal as its description, where a screen reader finds it too.
bool readReportingRefusal(QWidget& field, const std::function<void()>& read) {
    const QString before = field.accessibleDescription();
    QString refusal;
    try {
        read();
    } catch (const InputError& error) {
        refusal = error.message();
    }
    field.setAccessibleDescription(refusal);
    if (Screen* screen = Screen::around(&field)) {
        if (refusal.isEmpty()) {
            screen->withdraw(before);
        } else {
            screen->showProblem(refusal);
        }
    }
    return refusal.isEmpty();
}

} // namespace

NumberField::NumberField(QWidget* parent) : QSpinBox(parent) {
    constexpr int longestEntry = 60;
    setFocusPolicy(Qt::StrongFocus);
    lineEdit()->setMaxLength(longestEntry);
}

bool NumberField::commit() {
    return readReportingRefusal(*this, [this] { read(); });
}

void NumberField::read() {
    if (wholeIn(text())) {
        interpretText();
        return;
    }
    const QString typed = withoutSuffix(text());
    throw InputError(
        m_reader(typed, Notation::Local)
            .withDoubt(TypedFields::tr("%1 is not a whole number from %2 to %3.")
                           .arg(quoted(typed), QLocale().toString(minimum()), QLocale().toString(maximum()))));
}

// Qt would drop each key that does not fit, and so make 15 of 1.5 and 10 of 10k.
QValidator::State NumberField::validate(QString& text, int& /*position*/) const {
    return wholeIn(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

int NumberField::valueFromText(const QString& text) const {
    return static_cast<int>(wholeIn(text).value_or(value()));
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (isReturn(*event) && !commit()) {
        selectAll();
        return;
    }
    // Its words stand for no number, so typing replaces them.
    if (text() == specialValueText() && !event->text().isEmpty() && event->text().front().isPrint()) {
        selectAll();
    }
    QSpinBox::keyPressEvent(event);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    const QString typed = text();
    const bool isRead = endsTyping(*event) ? commit() : wholeIn(typed).has_value();
    QSpinBox::focusOutEvent(event);
    if (!isRead) {
        lineEdit()->setText(typed);
    }
}

// A wheel that is scrolling past must not change it.
void NumberField::wheelEvent(QWheelEvent* event) {
    if (hasFocus()) {
        QSpinBox::wheelEvent(event);
    } else {
        event->ignore();
    }
}

QString NumberField::withoutSuffix(const QString& text) const {
    return text.endsWith(suffix()) ? text.chopped(suffix().size()) : text;
}

std::optional<std::int64_t> NumberField::wholeIn(const QString& text) const {
    if (!specialValueText().isEmpty() && (text == specialValueText() || text.trimmed().isEmpty())) {
        return minimum();
    }
    return m_reader(withoutSuffix(text), Notation::Local).whole(minimum(), maximum());
}

SummaryField::SummaryField(const QString& name, std::function<void(const QString&)> reader, QWidget* parent)
    : QLineEdit(parent), m_reader(std::move(reader)) {
    setObjectName(name);
    setTextMargins(5, 0, 5, 0);
}

void SummaryField::showSummary(const QString& text) {
    setText(text);
    setCursorPosition(0);
    commit();
}

bool SummaryField::commit() {
    return readReportingRefusal(*this, [this] {
        if (isModified()) {
            m_reader(text());
        }
    });
}

// The first Return shows what was read, and only the next leaves the dialog.
void SummaryField::keyPressEvent(QKeyEvent* event) {
    if (!isReturn(*event) || !isModified()) {
        QLineEdit::keyPressEvent(event);
    } else if (commit()) {
        selectAll();
    }
}

void SummaryField::focusOutEvent(QFocusEvent* event) {
    if (endsTyping(*event)) {
        commit();
    }
    QLineEdit::focusOutEvent(event);
}

bool commitFieldsIn(const QWidget& area) {
    // Reading one field may rebuild others.
    QList<QPointer<QWidget>> widgets;
    std::ranges::copy(area.findChildren<QWidget*>(), std::back_inserter(widgets));
    return std::ranges::all_of(widgets, [&area](const QPointer<QWidget>& widget) {
        auto* field = dynamic_cast<TypedField*>(widget.data());
        if (field == nullptr || !widget->isEnabled() || !widget->isVisibleTo(&area) || field->commit()) {
            return true;
        }
        widget->setFocus(Qt::TabFocusReason);
        return false;
    });
}

} // namespace holecard
