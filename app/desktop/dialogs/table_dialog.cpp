#include "desktop/dialogs/table_dialog.h"

#include "desktop/look/field_painting.h"
#include "desktop/look/theme.h"
#include "formats/input_error.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QSaveFile>
#include <QScreen>
#include <QSpinBox>
#include <QWheelEvent>

#include <algorithm>

namespace holecard {
namespace {

Qt::Alignment alignmentOf(int column) {
    return Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight);
}

/// A wheel that is scrolling past must not change it.
class NumberField : public QSpinBox {
public:
    explicit NumberField(QWidget* parent) : QSpinBox(parent) { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (hasFocus()) {
            QSpinBox::wheelEvent(event);
        } else {
            event->ignore();
        }
    }
};

} // namespace

TableDialog::TableDialog(const QString& title, QWidget* parent)
    : QDialog(parent),
      m_heading(makeLabel(title, theme::gold, this)),
      m_headingRow(new QHBoxLayout),
      m_body(new QVBoxLayout),
      m_message(makeNote({}, this)),
      m_sideButtons(new QHBoxLayout),
      m_buttons(new QHBoxLayout) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setFont(theme::textFont(13));
    m_heading->setObjectName("heading");
    m_heading->setFont(theme::displayFont(25));
    m_heading->setWordWrap(true);
    m_message->setObjectName("news");
    m_message->hide();

    m_headingRow->addWidget(m_heading, 1);
    m_buttons->addLayout(m_sideButtons);
    m_buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 14, 20, 14);
    column->setSpacing(10);
    column->addLayout(m_headingRow);
    column->addLayout(m_body, 1);
    column->addWidget(m_message);
    column->addLayout(m_buttons);
}

BarButton* TableDialog::addButton(const QString& name, const QString& text, const std::function<void()>& pressed,
                                  bool main) {
    BarButton* button = makeButton(name, text, this, main);
    button->setDefault(main);
    connect(button, &BarButton::clicked, this, pressed);
    m_buttons->addWidget(button);
    return button;
}

BarButton* TableDialog::addSideButton(const QString& name, const QString& text, const std::function<void()>& pressed) {
    BarButton* button = addButton(name, text, pressed);
    m_buttons->removeWidget(button);
    m_sideButtons->addWidget(button);
    return button;
}

void TableDialog::addCancelButton(const QString& text) {
    addButton("cancel", text, [this] { reject(); });
}

void TableDialog::showProblem(const QString& text) {
    showMessage(text, theme::warning);
}

void TableDialog::showNews(const QString& text) {
    showMessage(text, theme::paleGold);
}

// A dialog that grows with its rows would push its buttons off a small screen.
void TableDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    const QRect room = screen()->availableGeometry();
    if (const int over = frameGeometry().bottom() - room.bottom(); isVisible() && over > 0) {
        move(x(), std::max(room.top(), y() - over));
    }
}

void TableDialog::prefer(QSize size) {
    resize(size.boundedTo(screen()->availableSize() * 0.92));
}

void TableDialog::chooseFile(const QString& filter, const QString& suggestion,
                             const std::function<void(const QString&)>& chosen) {
    auto* chooser = new QFileDialog(this, {}, {}, filter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    if (suggestion.isEmpty()) {
        chooser->setFileMode(QFileDialog::ExistingFile);
    } else {
        chooser->setAcceptMode(QFileDialog::AcceptSave);
        chooser->setDefaultSuffix(suggestion.section(u'.', -1));
        chooser->selectFile(suggestion);
    }
    // Queued, so that the chooser has gone before a long export starts.
    connect(chooser, &QFileDialog::fileSelected, this, chosen, Qt::QueuedConnection);
    chooser->open();
}

bool TableDialog::saveFile(const QString& path, const std::function<bool(QIODevice&)>& write) {
    QSaveFile file(path);
    const bool opened = file.open(QIODevice::WriteOnly);
    if (opened && write(file) && file.commit()) {
        showNews(tr("Saved as %1.").arg(quotedPath(QDir::toNativeSeparators(path))));
        return true;
    }
    showProblem(file.error() == QFile::NoError
                    ? tr("Nothing was saved.")
                    : tr("Cannot write %1: %2.").arg(quotedPath(QDir::toNativeSeparators(path)), file.errorString()));
    return false;
}

void TableDialog::showMessage(const QString& text, const QColor& colour) {
    theme::setTextColour(*m_message, colour);
    m_message->setText(text);
    m_message->setVisible(!text.isEmpty());
}

QLabel* makeLabel(const QString& text, const QColor& colour, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    theme::setTextColour(*label, colour);
    return label;
}

QLabel* makeNote(const QString& text, QWidget* parent) {
    QLabel* note = makeLabel(text, theme::quiet, parent);
    note->setWordWrap(true);
    return note;
}

QLabel* makeEmptyNote(const QString& text, QWidget* parent) {
    QLabel* note = makeNote(text, parent);
    note->setAlignment(Qt::AlignCenter);
    note->setFont(theme::textFont(15));
    return note;
}

BarButton* makeButton(const QString& name, const QString& text, QWidget* parent, bool main) {
    const int width = std::max(main ? 120 : 44, qRound(theme::widthOf(text, theme::textFont(14, QFont::Bold))) + 30);
    auto* button = new BarButton(text, {}, main ? BarButton::Look::Main : BarButton::Look::Plain, {width, 38}, parent);
    button->setObjectName(name);
    return button;
}

QSpinBox* makeNumberField(const QString& name, int lowest, int highest, QWidget* parent) {
    auto* field = new NumberField(parent);
    field->setObjectName(name);
    field->setButtonSymbols(QSpinBox::NoButtons);
    field->setGroupSeparatorShown(true);
    field->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    field->setKeyboardTracking(false);
    field->setRange(lowest, highest);
    field->setFixedHeight(fieldHeight);
    return field;
}

QTableWidget* makeFigureTable(const QString& name, const QStringList& headings, QWidget* parent) {
    auto* table = new QTableWidget(0, static_cast<int>(headings.size()), parent);
    table->setObjectName(name);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setSelectionBehavior(QTableWidget::SelectRows);
    table->setSelectionMode(QTableWidget::NoSelection);
    table->setPalette(theme::listPalette());
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(26);
    table->setHorizontalHeaderLabels(headings);
    QHeaderView* header = table->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    header->setMinimumSectionSize(72);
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

} // namespace holecard
