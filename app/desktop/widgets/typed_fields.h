#pragma once

#include "formats/number_text.h"

#include <QLineEdit>
#include <QSpinBox>

#include <functional>

namespace holecard {

/// A field of a `Screen` that lets anything be typed, and reads it on Return or when the focus leaves. What it
/// cannot read stays in it to be corrected, and the screen shows the cause.
class TypedField {
public:
    virtual ~TypedField() = default;

    /// False if its text is refused.
    virtual bool commit() = 0;
};

/// A whole number, in the locale's notation.
class NumberField : public QSpinBox, public TypedField {
public:
    using Reader = std::function<TypedNumber(const QString&, Notation)>;

    explicit NumberField(QWidget* parent);

    bool commit() override;
    /// None while it shows its special text.
    [[nodiscard]] std::optional<int> valueIfSet() const {
        return value() == minimum() ? std::nullopt : std::optional(value());
    }
    /// For a number that has forms of its own, such as "4.5/6".
    void setReader(Reader reader) { m_reader = std::move(reader); }

protected:
    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& /*text*/) const override {}
    [[nodiscard]] int valueFromText(const QString& text) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void read();
    [[nodiscard]] QString withoutSuffix(const QString& text) const;
    [[nodiscard]] std::optional<std::int64_t> wholeIn(const QString& text) const;

    Reader m_reader = numberIn;
};

/// One line that stands for several other fields. Its reader fills them in, or throws `InputError`.
class SummaryField : public QLineEdit, public TypedField {
public:
    SummaryField(const QString& name, std::function<void(const QString&)> reader, QWidget* parent);

    bool commit() override;
    void showSummary(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    std::function<void(const QString&)> m_reader;
};

/// Has each `TypedField` on show there read its text. The first that cannot gets the focus.
bool commitFieldsIn(const QWidget& area);

} // namespace holecard
