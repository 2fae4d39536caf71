#pragma once

#include "common/outlook_words.h"
#include "common/simulation_runner.h"
#include "common/tables_on_offer.h"
#include <QWidget>

class QComboBox;
class QFormLayout;
class QStackedLayout;

namespace holecard {

class NumberField;

/// What is to be simulated, on four pages.
class SimulatorForm : public QWidget {
    Q_OBJECT

public:
    SimulatorForm(const Training& training, const Rules& rules, Store& store, QWidget* parent);

    void setTraining(const Training& training);

    [[nodiscard]] Rules rules() const;
    [[nodiscard]] QString tableName() const;
    /// With the system and the unit that are chosen here.
    [[nodiscard]] Training training() const;
    [[nodiscard]] SimulationRequest request() const;
    /// In chips. None unless a ramp is to be suggested.
    [[nodiscard]] std::optional<BetSizing> sizing() const;
    /// In units.
    [[nodiscard]] BetRamp rampFor(const Takings& takings) const;
    [[nodiscard]] Means means() const;

Q_SIGNALS:
    /// The rounds would go otherwise.
    void gameChanged();
    /// The same rounds would come to other money, unless they are to have other hands.
    void moneyChanged();

private:
    enum class Betting : std::uint8_t { Spread, Kelly, Risk, OwnRamp, Flat };
    using Change = void (SimulatorForm::*)();

    void addGamePage();
    void addBetsPage();
    void addEntryPage();
    void addTripPage();
    void beginPage(const QString& note = {});
    QComboBox* addList(const QString& name, const QString& label, const QStringList& choices, Change changed);
    NumberField* addNumber(const QString& name, const QString& label, Range range, int value, Change changed);
    NumberField* addOptional(const QString& name, const QString& label, Range range, const QString& unset,
                             Change changed);
    NumberField* add(NumberField* field, const QString& label, Change changed);
    void followTable();
    void enableWhatApplies();
    [[nodiscard]] Betting betting() const;
    [[nodiscard]] HandsByCount hands() const;
    [[nodiscard]] BackCounting backCounting() const;

    Training m_training;
    QList<TableOnOffer> m_tables;
    QStackedLayout* m_pages;
    /// Of the page that is being made.
    QFormLayout* m_form = nullptr;
    QComboBox* m_table = nullptr;
    QComboBox* m_system = nullptr;
    QComboBox* m_play = nullptr;
    QComboBox* m_rounds = nullptr;
    QComboBox* m_betting = nullptr;
    NumberField* m_penetration = nullptr;
    NumberField* m_seats = nullptr;
    NumberField* m_pace = nullptr;
    NumberField* m_spread = nullptr;
    NumberField* m_unit = nullptr;
    NumberField* m_bankroll = nullptr;
    NumberField* m_kelly = nullptr;
    NumberField* m_risk = nullptr;
    NumberField* m_twoHands = nullptr;
    NumberField* m_enter = nullptr;
    NumberField* m_leave = nullptr;
    NumberField* m_walk = nullptr;
    NumberField* m_walkRounds = nullptr;
    NumberField* m_hours = nullptr;
    NumberField* m_tripMoney = nullptr;
    NumberField* m_goal = nullptr;
};

} // namespace holecard
