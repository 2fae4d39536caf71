#include "desktop/lab/ramp_sheet.h"

#include "common/counting_words.h"
#include "common/odds_words.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/panel.h"
#include "formats/ramp_text.h"

#include <QFormLayout>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QSpinBox>

namespace holecard {
namespace {

constexpr int countColumn = 0;
constexpr int betColumn = 1;
constexpr int chipsColumn = 2;
constexpr int mostUnits = 1000;

} // namespace

RampSheet::RampSheet(const Training& training, const Rules& rules, QWidget* parent)
    : TrainingSheet(tr("My Bet Ramp"), training, parent),
      m_rules(rules),
      m_unit(makeNumberField("unit", 0, betRange.highest, this)),
      m_line(new SummaryField(
          "all-steps", [this](const QString& text) { showRamp(readRamp(text, Notation::Local)); }, this)),
      m_steps(makeFigureTable(
          "steps", {tr("%1, from").arg(nameOfCount(training.method.tags)), tr("Bet, in units"), tr("Chips here")},
          this)) {
    headingRow().addWidget(makeLabel(nameOf(training.method.tags), theme::cream, this));
    body().addWidget(makeNote(tr("Each bet holds up to the next count. A bet of 0 sits out."), this));
    m_unit->setSpecialValueText(tr("The table's minimum"));
    m_unit->setValue(training.unit.value_or(0));
    auto* form = makeForm();
    addField(*form, tr("One unit"), m_unit);
    addField(*form, tr("In one line"), m_line);
    body().addLayout(form);
    setRowHeight(*m_steps, 36);
    m_steps->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_steps->setFocusPolicy(Qt::NoFocus);
    body().addWidget(new Panel(m_steps), 1);

    showRamp(training.rampAt(rules));
    connect(m_unit, &QSpinBox::valueChanged, this, &RampSheet::showChips);
    addSideButton("add-step", tr("Add a Step"), [this] {
        const int last = m_steps->rowCount() - 1;
        addStep(last > 0 ? numberAt(last, countColumn) + 1 : 1, numberAt(last, betColumn) + 1);
        m_steps->scrollToBottom();
    });
    addSideButton("remove-step", tr("Remove the Last"), [this] {
        m_steps->setRowCount(std::max(1, m_steps->rowCount() - 1));
        showChips();
    });
    // Through the text form, so that one place says what is wrong with a ramp.
    addKeepButtons([this] { this->training().planToChange(m_rules).ramp = parseRamp(stepsAsText()); });
    prefer({600, 480});
    m_unit->setFocus();
}

void RampSheet::showRamp(const BetRamp& ramp) {
    m_steps->setRowCount(0);
    addStep(std::nullopt, ramp.base);
    for (const auto& [count, bet] : ramp.steps) {
        addStep(count, bet);
    }
}

void RampSheet::addStep(std::optional<int> count, int bet) {
    const int row = m_steps->rowCount();
    addRow(*m_steps, {count ? QString() : tr("The lowest"), {}, {}});
    const auto addNumber = [&](int column, const QString& name, Range range, int value) {
        QSpinBox* field = makeNumberField(name + QString::number(row), range.lowest, range.highest, m_steps);
        field->setAccessibleName(m_steps->horizontalHeaderItem(column)->text());
        field->setValue(value);
        auto* cell = new QWidget;
        auto* margins = new QHBoxLayout(cell);
        margins->setContentsMargins(px(3), 0, px(3), 0);
        margins->addWidget(field);
        m_steps->setCellWidget(row, column, cell);
        connect(field, &QSpinBox::valueChanged, this, &RampSheet::showChips);
        return field;
    };
    if (count) {
        addNumber(countColumn, "count-", {.lowest = -largestCount, .highest = largestCount}, *count);
    }
    addNumber(betColumn, "bet-", {.lowest = 0, .highest = std::max(bet, mostUnits)}, bet)->setAlignment(Qt::AlignRight);
    showChips();
}

int RampSheet::numberAt(int row, int column) const {
    return m_steps->cellWidget(row, column)->findChild<QSpinBox*>()->value();
}

QString RampSheet::stepsAsText() const {
    QString text = QString::number(numberAt(0, betColumn));
    for (int row = 1; row < m_steps->rowCount(); ++row) {
        text += QString(", %1:%2").arg(numberAt(row, countColumn)).arg(numberAt(row, betColumn));
    }
    return text;
}

void RampSheet::showChips() {
    m_line->showSummary(stepsAsText());
    training().unit = m_unit->value() > 0 ? std::optional(m_unit->value()) : std::nullopt;
    for (int row = 0; row < m_steps->rowCount(); ++row) {
        const int chips = training().inChips({.base = numberAt(row, betColumn)}, m_rules).base;
        m_steps->item(row, chipsColumn)->setText(chips == 0 ? tr("Sit out") : amountText(chips, 0));
    }
}

} // namespace holecard
