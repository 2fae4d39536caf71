#include "desktop/widgets/parts.h"

#include "common/punctuation.h"
#include "desktop/look/field_painting.h"
#include "desktop/look/focus_ring.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/drop_down.h"

#include <QApplication>
#include <QFormLayout>
#include <QHeaderView>
#include <QInputMethodQueryEvent>
#include <QProgressBar>
#include <QRegularExpressionValidator>
#include <QScrollArea>

#include <algorithm>

namespace holecard {
namespace {

Qt::Alignment alignmentOf(int column) {
    return Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight);
}

BarButton* growing(const QString& name, BarButton* button) {
    button->setObjectName(name);
    whenScaled(*button, [button] { button->setScale(uiScale()); });
    return button;
}

/// A line edit asks for the input method whatever WA_InputMethodEnabled says, so this answers in its place.
class InputMethodBar : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::InputMethodQuery) {
            return false;
        }
        dynamic_cast<QInputMethodQueryEvent&>(*event).setValue(Qt::ImEnabled, false);
        return true;
    }
};

} // namespace

QLabel* makeLabel(const QString& text, const QColor& colour, QWidget* parent, std::optional<Type> type) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    theme::setTextColour(*label, colour);
    if (type) {
        setType(*label, *type);
    }
    return label;
}

QLabel* makeNote(const QString& text, QWidget* parent, std::optional<Type> type) {
    QLabel* note = makeLabel(text, theme::quiet, parent, type);
    note->setWordWrap(true);
    return note;
}

BarButton* makeButton(const QString& name, const QString& text, QWidget* parent, bool main) {
    const int width = std::max(main ? 120 : 44, qRound(theme::widthOf(text, theme::textFont(14, QFont::Bold))) + 30);
    return growing(name,
                   new BarButton(text, {}, main ? BarButton::Look::Main : BarButton::Look::Plain, {width, 38}, parent));
}

BarButton* makeTool(const QString& name, const QString& text, QWidget* parent) {
    const int width = qRound(theme::widthOf(text, theme::textFont(12, QFont::Bold))) + 26;
    return growing(name, new BarButton(text, {}, BarButton::Look::Plain, {width, 32}, parent));
}

QLineEdit* makeTextField(const QString& name, const QString& purpose, QWidget* parent) {
    auto* field = new QLineEdit(parent);
    field->setObjectName(name);
    field->setAccessibleName(purpose);
    whenScaled(*field, [field] { field->setTextMargins(px(5), 0, px(5), 0); });
    return field;
}

QScrollArea* makeScroller(QWidget* content, QWidget* parent) {
    auto* scroller = new QScrollArea(parent);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    scroller->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    scroller->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    // By itself it follows only a Tab that was pressed inside it.
    QObject::connect(qApp, &QApplication::focusChanged, scroller, [scroller](QWidget* /*from*/, QWidget* to) {
        if (to != nullptr && scroller->isAncestorOf(to) && showsFocus(*to)) {
            scroller->ensureWidgetVisible(to, 0, px(12));
        }
    });
    return scroller;
}

QProgressBar* makeProgressBar(const QString& purpose, QWidget* parent) {
    auto* bar = new QProgressBar(parent);
    bar->setObjectName("progress");
    bar->setAccessibleName(purpose);
    bar->setTextVisible(false);
    whenScaled(*bar, [bar] { bar->setFixedHeight(px(10)); });
    return bar;
}

void letShrink(QAbstractScrollArea& view) {
    view.setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setLeastSize(view, {0, 70});
}

void setRowHeight(QTableWidget& table, qreal height) {
    whenScaled(table, [&table, height] {
        table.verticalHeader()->setMinimumSectionSize(px(height));
        table.verticalHeader()->setDefaultSectionSize(px(height));
    });
}

void wrapRows(QTableWidget& table) {
    table.setWordWrap(true);
    QObject::connect(table.horizontalHeader(), &QHeaderView::sectionResized, &table,
                     &QTableWidget::resizeRowsToContents, Qt::QueuedConnection);
    table.verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void takeNumbersOnly(QWidget& field) {
    field.installEventFilter(new InputMethodBar(&field));
}

NumberField* makeNumberField(const QString& name, int lowest, int highest, QWidget* parent) {
    auto* field = new NumberField(parent);
    field->setObjectName(name);
    takeNumbersOnly(*field);
    field->setButtonSymbols(QSpinBox::NoButtons);
    field->setGroupSeparatorShown(true);
    field->setKeyboardTracking(false);
    field->setRange(lowest, highest);
    whenScaled(*field, [field] { field->setFixedHeight(fieldHeight()); });
    return field;
}

NumberField* makeOptionalNumberField(const QString& name, Range range, const QString& unset, QWidget* parent) {
    NumberField* field = makeNumberField(name, range.lowest - 1, range.highest, parent);
    field->setSpecialValueText(unset);
    field->setValue(field->minimum());
    return field;
}

QTableWidget* makeFigureTable(const QString& name, const QStringList& headings, QWidget* parent) {
    auto* table = new QTableWidget(0, static_cast<int>(headings.size()), parent);
    table->setObjectName(name);
    table->setAccessibleName(listed(headings.filter(QRegularExpression("."))));
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setAlternatingRowColors(true);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setSelectionBehavior(QTableWidget::SelectRows);
    table->setSelectionMode(QTableWidget::NoSelection);
    table->setPalette(theme::listPalette());
    table->verticalHeader()->hide();
    setRowHeight(*table, 26);
    letShrink(*table);
    table->setHorizontalHeaderLabels(headings);
    QHeaderView* header = table->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    whenScaled(*header, [header] {
        header->setMinimumSectionSize(px(72));
        header->setFont(fontFor(Type::Body));
    });
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    for (int column = 0; column < headings.size(); ++column) {
        table->horizontalHeaderItem(column)->setTextAlignment(alignmentOf(column));
        table->horizontalHeaderItem(column)->setForeground(theme::gold);
    }
    return table;
}

void addRow(QTableWidget& table, const QStringList& cells) {
    const int row = table.rowCount();
    table.insertRow(row);
    for (int column = 0; column < cells.size(); ++column) {
        auto* item = new QTableWidgetItem(cells[column]);
        item->setTextAlignment(alignmentOf(column));
        table.setItem(row, column, item);
    }
}

QComboBox* makeList(const QString& name, const QStringList& choices, int chosen, QWidget* parent) {
    auto* list = new DropDown(parent);
    list->setObjectName(name);
    list->addItems(choices);
    list->setCurrentIndex(chosen);
    return list;
}

QLineEdit* makeAnswerField(const QString& name, QWidget* parent) {
    auto* field = new QLineEdit(parent);
    field->setObjectName(name);
    takeNumbersOnly(*field);
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([^\p{L} ]*)"), field));
    return field;
}

QFormLayout* makeForm() {
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    whenScaled(*form, [form] { form->setVerticalSpacing(px(5)); });
    return form;
}

void addField(QFormLayout& form, const QString& label, QWidget* field) {
    field->setAccessibleName(label);
    QLabel* name = makeLabel(label, theme::cream, field->parentWidget());
    whenScaled(*name, [name] { name->setMinimumHeight(fieldHeight()); });
    form.addRow(name, field);
}

void passFocus(const QWidget& from, QWidget& to) {
    if (from.hasFocus()) {
        to.setFocus(Qt::TabFocusReason);
    }
}

} // namespace holecard
