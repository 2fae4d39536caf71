#include "desktop/lab/simulator_form.h"

#include "common/counting_words.h"
#include "desktop/felt/table_picture.h"
#include "desktop/widgets/parts.h"
#include "desktop/widgets/picture.h"
#include "desktop/widgets/remembering.h"
#include "formats/ramp_text.h"
#include "table/game_setup.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QThread>
#include <QUuid>

#include "desktop/widgets/choice_bar.h"
#include <QBoxLayout>
#include <QLabel>
#include <QStackedLayout>
#include <algorithm>

namespace holecard {
namespace {

constexpr std::array<std::int64_t, 4> roundChoices{1'000'000, 10'000'000, 100'000'000, 1'000'000'000};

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

constexpr Range countRange{.lowest = -largestCount + 1, .highest = largestCount};
constexpr Range moneyRange{.lowest = 1, .highest = 1'000'000'000};

} // namespace

SimulatorForm::SimulatorForm(const Training& training, const Rules& rules, Store& store, QWidget* parent)
    : QWidget(parent), m_training(training), m_tables(tablesOnOffer(store, rules)), m_pages(new QStackedLayout) {
    auto* tabs = new ChoiceBar("page", {tr("Game"), tr("Bets"), tr("Entry", "back-counting"), tr("Trip")}, this,
                               ChoiceBar::Look::Tabs);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tabs);
    column->addLayout(m_pages);
    addGamePage();
    addBetsPage();
    addEntryPage();
    addTripPage();
    connect(tabs, &ChoiceBar::chosen, m_pages, &QStackedLayout::setCurrentIndex);
    tabs->choose(0);

    // The table, its depth, the system and the unit start as the player's own.
    m_table->setCurrentIndex(static_cast<int>(indexOf(m_tables, rules)));
    m_system->setCurrentText(nameOf(training.method.tags));
    m_rounds->setCurrentIndex(1);
    for (QComboBox* list : {m_play, m_rounds, m_betting}) {
        remember(*list, store, "simulator/" + list->objectName());
    }
    for (NumberField* field : {m_seats, m_pace, m_spread, m_bankroll, m_kelly, m_risk, m_twoHands, m_enter, m_leave,
                               m_walk, m_walkRounds, m_hours, m_tripMoney, m_goal}) {
        remember(*field, store, "simulator/" + field->objectName());
    }
    connect(this, &SimulatorForm::gameChanged, this, &SimulatorForm::enableWhatApplies);
    connect(this, &SimulatorForm::moneyChanged, this, &SimulatorForm::enableWhatApplies);
    followTable();
}

void SimulatorForm::setTraining(const Training& training) {
    const auto withoutRamp = [this] {
        Training plan = this->training().inForceAt(rules());
        plan.planToChange(rules()).ramp.reset();
        return plan;
    };
    const Training before = withoutRamp();
    if (std::exchange(m_training, training).method != training.method) {
        m_system->clear();
        m_system->addItems(systemsWith(training.method.tags));
        m_system->setCurrentText(nameOf(training.method.tags));
    }
    Q_EMIT before == withoutRamp() ? moneyChanged() : gameChanged();
}

QString SimulatorForm::tableName() const {
    return m_table->currentText();
}

Rules SimulatorForm::rules() const {
    Rules rules = m_tables.at(m_table->currentIndex()).rules;
    rules.penetration = m_penetration->value();
    return rules;
}

Training SimulatorForm::training() const {
    Training training = m_training;
    if (m_system->currentIndex() < std::ssize(countingSystems)) {
        training.method = training.method.withTags(countingSystems.at(m_system->currentIndex()).tags);
    }
    training.unit = m_unit->value();
    return training;
}

SimulationRequest SimulatorForm::request() const {
    return {.rules = rules(),
            .training = training(),
            .usesIndexPlays = m_play->currentIndex() == 0,
            .simulation = {.rounds = roundChoices.at(m_rounds->currentIndex()),
                           .seats = m_seats->value(),
                           .counting = training().method,
                           .seed = QUuid::createUuid().toString().toStdString(),
                           .threads = QThread::idealThreadCount(),
                           .hands = hands(),
                           .backCounting = backCounting()}};
}

std::optional<BetSizing> SimulatorForm::sizing() const {
    if (betting() > Betting::Risk) {
        return std::nullopt;
    }
    const int unit = m_unit->value();
    return BetSizing{
        .limits = {.lowest = unit, .highest = unit * std::clamp(rules().maxBet / unit, 1, m_spread->value())},
        .bankroll = betting() == Betting::Spread ? std::nullopt : means().bankroll,
        .kelly = m_kelly->value() / 100.0,
        .risk = betting() == Betting::Risk ? std::optional(m_risk->value() / 100.0) : std::nullopt};
}

BetRamp SimulatorForm::rampFor(const Takings& takings) const {
    std::optional<BetSizing> inUnits = sizing();
    if (!inUnits) {
        return betting() == Betting::OwnRamp ? training().rampAt(rules()) : BetRamp();
    }
    const int unit = m_unit->value();
    inUnits->limits = {.lowest = 1, .highest = inUnits->limits.highest / unit};
    if (inUnits->bankroll) {
        *inUnits->bankroll /= unit;
    }
    return suggestRamp(takings, *inUnits);
}

Means SimulatorForm::means() const {
    Means means{.roundsPerHour = static_cast<double>(m_pace->value()), .bankroll = m_bankroll->value()};
    if (const std::optional<int> hours = m_hours->valueIfSet()) {
        means.trip = {.hours = static_cast<double>(*hours),
                      .money = static_cast<double>(m_tripMoney->valueIfSet().value_or(m_bankroll->value())),
                      .goal = m_goal->valueIfSet()};
    }
    return means;
}

void SimulatorForm::addGamePage() {
    const Change changed = &SimulatorForm::gameChanged;
    beginPage();
    m_table = addList("table", tr("Table"), namesOf(m_tables), &SimulatorForm::followTable);
    m_penetration = addNumber("penetration", tr("Shuffled after"), penetrationRange, 0, changed);
    m_penetration->setReader(percentageIn);
    m_penetration->setSuffix(tr("%1%").arg(QString()));
    m_penetration->setSpecialValueText(tr("Each round"));
    m_seats = addNumber("seats", tr("Seats in play"), {.lowest = 1, .highest = mostSeats}, 1, changed);
    m_system = addList("system", tr("Count"), systemsWith(m_training.method.tags), changed);
    m_play = addList("play", tr("Play by"), {tr("My index plays"), tr("Basic strategy")}, changed);
    m_rounds = addList("rounds", tr("Rounds"),
                       {tr("1 million"), tr("10 million"), tr("100 million"), tr("1,000 million")}, changed);
    m_pace =
        addNumber("pace", tr("Rounds an hour"), {.lowest = 1, .highest = 10'000}, 100, &SimulatorForm::moneyChanged);
}

void SimulatorForm::addBetsPage() {
    const Change changed = &SimulatorForm::moneyChanged;
    beginPage();
    m_betting = addList(
        "betting", tr("Bets"),
        {tr("The best for a spread"), tr("Fraction of Kelly"), tr("By risk of ruin"), tr("My ramp"), tr("Flat")},
        changed);
    m_spread = addNumber("spread", tr("Spread, 1 to"), {.lowest = 2, .highest = 1000}, 12, changed);
    m_spread->setReader(ratioOfSpread);
    m_unit = addNumber("unit", tr("One unit"), betRange, 1, changed);
    m_bankroll = addNumber("bankroll", tr("Bankroll"), moneyRange, 10'000, changed);
    m_kelly = addNumber("kelly", tr("Kelly fraction"), {.lowest = 1, .highest = 100}, 50, changed);
    m_risk = addNumber("risk", tr("Risk of ruin"), {.lowest = 1, .highest = 99}, 5, changed);
    for (NumberField* share : {m_kelly, m_risk}) {
        share->setReader(percentageIn);
        share->setSuffix(tr("%1%").arg(QString()));
    }
    m_twoHands = addOptional("two-hands", tr("Two hands from"), countRange, tr("Never"), changed);
}

void SimulatorForm::addEntryPage() {
    const Change changed = &SimulatorForm::gameChanged;
    beginPage(tr("A back-counter watches until the count is good, and gets up when it falls. The first three fields "
                 "are counts. Empty one to turn it off."));
    m_enter = addOptional("enter", tr("Sit down from"), countRange, tr("The first round"), changed);
    m_leave = addOptional("leave", tr("Get up below"), countRange, tr("The same count"), changed);
    m_walk = addOptional("walk", tr("New shoe below"), countRange, tr("Never"), changed);
    m_walkRounds = addNumber("walk-rounds", tr("Rounds lost"), walkRange, BackCounting().roundsToWalk, changed);
}

void SimulatorForm::addTripPage() {
    const Change changed = &SimulatorForm::moneyChanged;
    beginPage(tr("The figures then begin with the risk of losing that money on the trip, and the chance of gaining the "
                 "goal first."));
    m_hours = addOptional("hours", tr("Hours"), {.lowest = 1, .highest = mostHoursOfATrip}, tr("No trip"), changed);
    m_tripMoney = addOptional("trip-money", tr("Money"), moneyRange, tr("The bankroll"), changed);
    m_goal = addOptional("goal", tr("Goal"), moneyRange, tr("None", "no goal"), changed);
}

void SimulatorForm::beginPage(const QString& note) {
    auto* page = new QWidget(this);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    m_form = makeForm();
    column->addLayout(m_form);
    if (!note.isEmpty()) {
        column->addWidget(makeNote(note, page, Type::Small));
    }
    // The table that is simulated, where the page leaves room for it.
    auto* picture = new PictureBox(
        [this](QSize room, qreal ratio) {
            const QSize size(room.width(), std::min(room.height(), room.width() * 3 / 4));
            return size.height() < px(70) ? QPixmap()
                                          : tablePicture(m_tables.at(m_table->currentIndex()).rules, size, ratio);
        },
        page);
    connect(this, &SimulatorForm::gameChanged, picture, &PictureBox::refresh);
    column->addWidget(picture, 1);
    m_pages->addWidget(page);
}

QComboBox* SimulatorForm::addList(const QString& name, const QString& label, const QStringList& choices,
                                  Change changed) {
    QComboBox* list = makeList(name, choices, 0, this);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addField(*m_form, label, list);
    connect(list, &QComboBox::activated, this, changed);
    return list;
}

NumberField* SimulatorForm::addNumber(const QString& name, const QString& label, Range range, int value,
                                      Change changed) {
    NumberField* field = makeNumberField(name, range.lowest, range.highest, this);
    field->setValue(value);
    return add(field, label, changed);
}

NumberField* SimulatorForm::addOptional(const QString& name, const QString& label, Range range, const QString& unset,
                                        Change changed) {
    return add(makeOptionalNumberField(name, range, unset, this), label, changed);
}

NumberField* SimulatorForm::add(NumberField* field, const QString& label, Change changed) {
    addField(*m_form, label, field);
    connect(field, &QSpinBox::valueChanged, this, changed);
    return field;
}

void SimulatorForm::followTable() {
    {
        const QSignalBlocker onlyOnce(this);
        const Rules& rules = m_tables.at(m_table->currentIndex()).rules;
        m_penetration->setValue(rules.penetration);
        m_penetration->setEnabled(rules.decks.has_value());
        m_unit->setRange(rules.minBet, rules.maxBet);
        m_unit->setValue(m_training.unit.value_or(rules.minBet));
    }
    Q_EMIT gameChanged();
}

void SimulatorForm::enableWhatApplies() {
    m_spread->setEnabled(betting() <= Betting::Risk);
    m_twoHands->setEnabled(betting() <= Betting::Risk);
    m_kelly->setEnabled(betting() == Betting::Kelly);
    m_risk->setEnabled(betting() == Betting::Risk);
}

SimulatorForm::Betting SimulatorForm::betting() const {
    return static_cast<Betting>(m_betting->currentIndex());
}

HandsByCount SimulatorForm::hands() const {
    if (const std::optional<int> count = m_twoHands->valueIfSet(); count && betting() <= Betting::Risk) {
        return {.steps = {{*count, 2}}};
    }
    return betting() == Betting::OwnRamp ? training().rampAt(rules()).hands : HandsByCount();
}

BackCounting SimulatorForm::backCounting() const {
    // An unset count is the lowest there is.
    const int enter = std::max(m_enter->value(), m_leave->value());
    return {.enter = enter,
            .leave = m_leave->valueIfSet().value_or(enter),
            .walk = m_walk->value(),
            .roundsToWalk = m_walkRounds->value()};
}

} // namespace holecard
