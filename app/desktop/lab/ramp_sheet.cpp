#include "desktop/lab/ramp_sheet.h"

#include "common/counting_words.h"
#include "desktop/lab/ramp_picture.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/picture.h"
#include "formats/ramp_text.h"

#include <QFormLayout>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QSpinBox>

namespace holecard {
namespace {

constexpr int countColumn = 0;
constexpr int handsColumn = 1;
constexpr int betColumn = 2;
constexpr int chipsColumn = 3;
constexpr int mostUnits = 1000;

} // namespace

RampSheet::RampSheet(const Training& training, const Rules& rules, QWidget* parent)
    : TrainingSheet(tr("My Bet Ramp"), training, parent),
      m_rules(rules),
      m_unit(makeNumberField("unit", 0, betRange.highest, this)),
      m_line(new SummaryField(
          "all-steps", [this](const QString& text) { showRamp(readRamp(text, Notation::Local)); }, this)),
      m_steps(makeFigureTable(
          "steps",
          {tr("%1, from").arg(nameOfCount(training.method)), tr("Hands"), tr("Bet, in units"), tr("Bet, in chips")},
          this)),
      m_picture(new PictureBox(std::bind_front(&RampSheet::picture, this), this)) {
    headingRow().addWidget(makeLabel(nameOf(training.method.tags), theme::cream, this));
    body().addWidget(makeNote(tr("Each bet applies from its count until the next row. Bet 0 to sit out."), this));
    m_unit->setSpecialValueText(tr("The table's minimum"));
    m_unit->setValue(training.unit.value_or(0));
    whenScaled(*m_picture, [this] { m_picture->setFixedHeight(px(112)); });
    body().addWidget(m_picture);
    auto* fields = new QHBoxLayout;
    for (const auto& [label, field] :
         {std::pair<QString, QWidget*>{tr("One unit"), m_unit}, {tr("In one line"), m_line}}) {
        QFormLayout* form = makeForm();
        addField(*form, label, field);
        fields->addLayout(form, 1);
    }
    body().addLayout(fields);
    setRowHeight(*m_steps, 36);
    m_steps->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_steps->setAlternatingRowColors(false);
    m_steps->setFocusPolicy(Qt::NoFocus);
    body().addWidget(new Panel(m_steps), 1);

    showRamp(training.rampAt(rules));
    connect(m_unit, &QSpinBox::valueChanged, this, &RampSheet::showChips);
    addSideButton("add-step", tr("Add a Step"), [this] {
        const int last = m_steps->rowCount() - 1;
        addStep(
            {.from = last > 0 ? stepAt(last).from + 1 : 1, .bet = stepAt(last).bet + 1, .hands = stepAt(last).hands});
        m_steps->scrollToBottom();
    });
    addSideButton("remove-step", tr("Remove the Last"), [this] {
        m_steps->setRowCount(std::max(1, m_steps->rowCount() - 1));
        showChips();
    });
    // Through the text form, so that one place says what is wrong with a ramp.
    addKeepButtons([this] { this->training().planToChange(m_rules).ramp = parseRamp(stepsAsText()); });
    prefer({720, 550});
    m_unit->setFocus();
}

void RampSheet::showRamp(const BetRamp& ramp) {
    m_steps->setRowCount(0);
    for (const RampStep& step : ramp.allSteps()) {
        addStep(step);
    }
}

void RampSheet::addStep(const RampStep& step) {
    const int row = m_steps->rowCount();
    addRow(*m_steps, {row > 0 ? QString() : tr("Lower counts"), {}, {}, {}});
    const auto addNumber = [&](int column, const QString& name, Range range, int value) {
        QSpinBox* field = makeNumberField(name + QString::number(row), range.lowest, range.highest, m_steps);
        field->setAccessibleName(m_steps->horizontalHeaderItem(column)->text());
        field->setValue(value);
        auto* cell = new QWidget;
        auto* margins = new QHBoxLayout(cell);
        margins->setContentsMargins(px(3), px(2), px(3), px(2));
        margins->addWidget(field);
        m_steps->setCellWidget(row, column, cell);
        connect(field, &QSpinBox::valueChanged, this, &RampSheet::showChips);
        return field;
    };
    if (row > 0) {
        addNumber(countColumn, "count-", {.lowest = -largestCount, .highest = largestCount}, step.from);
    }
    addNumber(handsColumn, "hands-", {.lowest = 1, .highest = mostHandsOfARamp}, step.hands)
        ->setAlignment(Qt::AlignRight);
    addNumber(betColumn, "bet-", {.lowest = 0, .highest = std::max(step.bet, mostUnits)}, step.bet)
        ->setAlignment(Qt::AlignRight);
    showChips();
}

int RampSheet::numberAt(int row, int column) const {
    return m_steps->cellWidget(row, column)->findChild<QSpinBox*>()->value();
}

RampStep RampSheet::stepAt(int row) const {
    return {.from = row > 0 ? numberAt(row, countColumn) : -largestCount,
            .bet = numberAt(row, betColumn),
            .hands = numberAt(row, handsColumn)};
}

QString RampSheet::stepsAsText() const {
    QString text = codeOf(stepAt(0));
    for (int row = 1; row < m_steps->rowCount(); ++row) {
        text += QString(", %1:%2").arg(stepAt(row).from).arg(codeOf(stepAt(row)));
    }
    return text;
}

QPixmap RampSheet::picture(QSize size, qreal devicePixelRatio) const {
    std::vector<RampStep> steps(m_steps->rowCount());
    for (int row = 0; RampStep & step : steps) {
        step = stepAt(row++);
    }
    return rampPicture(steps, Money::chips(training().inChips({.base = 1}, m_rules).base), size, devicePixelRatio);
}

void RampSheet::showChips() {
    m_picture->refresh();
    m_line->showSummary(stepsAsText());
    training().unit = m_unit->value() > 0 ? std::optional(m_unit->value()) : std::nullopt;
    for (int row = 0; row < m_steps->rowCount(); ++row) {
        const int chips = training().inChips({.base = numberAt(row, betColumn)}, m_rules).base;
        m_steps->item(row, chipsColumn)
            ->setText(chips == 0 ? tr("Sit out") : betText({.bet = chips, .hands = stepAt(row).hands}));
    }
}

} // namespace holecard
