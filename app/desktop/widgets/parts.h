#pragma once

#include "desktop/look/scale.h"
#include "desktop/widgets/bar_button.h"
#include "desktop/widgets/typed_fields.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableWidget>

#include "game/rules.h"
#include <optional>

class QFormLayout;
class QProgressBar;
class QScrollArea;

namespace holecard {

// The parts that screens are made of. Each grows with the window, and none takes its text for markup.
QLabel* makeLabel(const QString& text, const QColor& colour, QWidget* parent, std::optional<Type> type = {});
QLabel* makeNote(const QString& text, QWidget* parent, std::optional<Type> type = {});
BarButton* makeButton(const QString& name, const QString& text, QWidget* parent, bool main = false);
/// A smaller one, for a heading or a row of fields.
BarButton* makeTool(const QString& name, const QString& text, QWidget* parent);
QLineEdit* makeTextField(const QString& name, const QString& purpose, QWidget* parent);
/// It scrolls up and down, and lets the backdrop through.
QScrollArea* makeScroller(QWidget* content, QWidget* parent);
QProgressBar* makeProgressBar(const QString& purpose, QWidget* parent);
/// For what scrolls by itself, so that it takes the height that is left and asks for no more.
void letShrink(QAbstractScrollArea& view);
void setRowHeight(QTableWidget& table, qreal height);
/// Each row then takes as many lines as its words need.
void wrapRows(QTableWidget& table);
/// Keeps an input method from taking the digits, and the Space and Return that follow them.
void takeNumbersOnly(QWidget& field);
NumberField* makeNumberField(const QString& name, int lowest, int highest, QWidget* parent);
/// It starts unset, and is so again when it is emptied.
NumberField* makeOptionalNumberField(const QString& name, Range range, const QString& unset, QWidget* parent);
/// Names in the first column, and figures in the others.
QTableWidget* makeFigureTable(const QString& name, const QStringList& headings, QWidget* parent);
void addRow(QTableWidget& table, const QStringList& cells);

QComboBox* makeList(const QString& name, const QStringList& choices, int chosen, QWidget* parent);
/// It takes no letters, which may be the table's keys pressed a moment late.
QLineEdit* makeAnswerField(const QString& name, QWidget* parent);
/// Labels on the left, and fields that take the rest.
QFormLayout* makeForm();
/// Labels the field, also for a screen reader.
void addField(QFormLayout& form, const QString& label, QWidget* field);
/// Before `from` is disabled or hidden. Qt would pass the focus to its neighbour, for one key too many to act on.
void passFocus(const QWidget& from, QWidget& to);

} // namespace holecard
