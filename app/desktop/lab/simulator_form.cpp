#include "desktop/lab/simulator_form.h"

#include "common/counting_words.h"
#include "desktop/widgets/parts.h"
#include "desktop/widgets/remembering.h"
#include "formats/ramp_text.h"
#include "sim/outlook.h"
#include "table/game_setup.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QThread>
#include <QUuid>

#include <algorithm>

namespace holecard {
namespace {

constexpr std::array<std::int64_t, 3> roundChoices{10'000'000, 100'000'000, 1'000'000'000};

QStringList namesOf(const QList<TableOnOffer>& tables) {
    QStringList names;
    for (const TableOnOffer& table : tables) {
        names << table.name;
    }
    return names;
}

QStringList systemsWith(const Tags& own) {
    QStringList names;
    for (const CountingSystem& system : countingSystems) {
        names << nameOf(system.tags);
    }
    names << nameOf(own);
    names.removeDuplicates();
    return names;
}

} // namespace

SimulatorForm::SimulatorForm(const Training& training, const Rules& rules, Store& store, QWidget* parent)
    : QWidget(parent),
      m_training(training),
      m_tables(tablesOnOffer(store, rules)),
      m_form(makeForm()),
      m_table(addList("table", tr("Table"), namesOf(m_tables), &SimulatorForm::followTable)),
      m_penetration(addNumber("penetration", tr("Shuffled after"), penetrationRange, 0, &SimulatorForm::gameChanged)),
      m_seats(
          addNumber("seats", tr("Seats in play"), {.lowest = 1, .highest = mostSeats}, 1, &SimulatorForm::gameChanged)),
      m_system(addList("system", tr("Count"), systemsWith(training.method.tags), &SimulatorForm::gameChanged)),
      m_play(addList("play", tr("Play by"), {tr("My index plays"), tr("Basic strategy")}, &SimulatorForm::gameChanged)),
      m_rounds(addList("rounds", tr("Rounds"), {tr("10 million"), tr("100 million"), tr("1,000 million")},
                       &SimulatorForm::gameChanged)),
      m_betting(addList("betting", tr("Bets"),
                        {tr("The best for a spread"), tr("To suit my bankroll"), tr("My ramp"), tr("Flat")},
                        &SimulatorForm::moneyChanged)),
      m_spread(
          addNumber("spread", tr("Spread, 1 to"), {.lowest = 2, .highest = 1000}, 12, &SimulatorForm::moneyChanged)),
      m_unit(addNumber("unit", tr("One unit"), betRange, 1, &SimulatorForm::moneyChanged)),
      m_bankroll(addNumber("bankroll", tr("Bankroll"), {.lowest = 1, .highest = 1'000'000'000}, 10'000,
                           &SimulatorForm::moneyChanged)),
      m_pace(addNumber("pace", tr("Rounds an hour"), {.lowest = 1, .highest = 10'000}, 100,
                       &SimulatorForm::moneyChanged)) {
    m_form->setContentsMargins({});
    setLayout(m_form);
    m_penetration->setReader(percentageIn);
    m_spread->setReader(ratioOfSpread);
    m_penetration->setSuffix("%");
    m_penetration->setSpecialValueText(tr("Each round"));
    m_table->setCurrentIndex(static_cast<int>(indexOf(m_tables, rules)));
    m_system->setCurrentText(nameOf(training.method.tags));

    // The table, its depth, the system and the unit start as the player's own.
    for (QComboBox* list : {m_play, m_rounds, m_betting}) {
        remember(*list, store, "simulator/" + list->objectName());
    }
    for (NumberField* field : {m_seats, m_spread, m_bankroll, m_pace}) {
        remember(*field, store, "simulator/" + field->objectName());
    }
    const auto followBetting = [this] { m_spread->setEnabled(betting() <= Betting::ForBankroll); };
    connect(m_betting, &QComboBox::activated, this, followBetting);
    followBetting();
    followTable();
}

Rules SimulatorForm::rules() const {
    Rules rules = m_tables.at(m_table->currentIndex()).rules;
    rules.penetration = m_penetration->value();
    return rules;
}

Training SimulatorForm::training() const {
    Training training = m_training;
    if (m_system->currentIndex() < std::ssize(countingSystems)) {
        training.method.tags = countingSystems.at(m_system->currentIndex()).tags;
    }
    training.unit = m_unit->value();
    return training;
}

Simulation SimulatorForm::simulation() const {
    return {.rounds = roundChoices.at(m_rounds->currentIndex()),
            .seats = m_seats->value(),
            .counting = training().method,
            .seed = QUuid::createUuid().toString().toStdString(),
            .threads = QThread::idealThreadCount()};
}

bool SimulatorForm::usesIndexPlays() const {
    return m_play->currentIndex() == 0;
}

SimulatorForm::Betting SimulatorForm::betting() const {
    return static_cast<Betting>(m_betting->currentIndex());
}

BetRamp SimulatorForm::rampFor(const Takings& takings) const {
    const Range units{.lowest = 1, .highest = std::clamp(rules().maxBet / m_unit->value(), 1, m_spread->value())};
    switch (betting()) {
    case Betting::Spread: return suggestRamp(takings, units, std::nullopt);
    case Betting::ForBankroll: return suggestRamp(takings, units, bankroll() / m_unit->value());
    case Betting::OwnRamp: return training().rampAt(rules());
    case Betting::Flat: break;
    }
    return {};
}

double SimulatorForm::bankroll() const {
    return m_bankroll->value();
}

double SimulatorForm::roundsPerHour() const {
    return m_pace->value();
}

QComboBox* SimulatorForm::addList(const QString& name, const QString& label, const QStringList& choices,
                                  void (SimulatorForm::*changed)()) {
    QComboBox* list = makeList(name, choices, 0, this);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addField(*m_form, label, list);
    connect(list, &QComboBox::activated, this, changed);
    return list;
}

NumberField* SimulatorForm::addNumber(const QString& name, const QString& label, Range range, int value,
                                      void (SimulatorForm::*changed)()) {
    NumberField* field = makeNumberField(name, range.lowest, range.highest, this);
    field->setValue(value);
    addField(*m_form, label, field);
    connect(field, &QSpinBox::valueChanged, this, changed);
    return field;
}

void SimulatorForm::followTable() {
    Q_EMIT gameChanged();
    const Rules& rules = m_tables.at(m_table->currentIndex()).rules;
    m_penetration->setValue(rules.penetration);
    m_penetration->setEnabled(rules.decks.has_value());
    m_unit->setRange(rules.minBet, rules.maxBet);
    m_unit->setValue(m_training.unit.value_or(rules.minBet));
}

} // namespace holecard
