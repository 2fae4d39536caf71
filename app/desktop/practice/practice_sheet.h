#pragma once

#include "common/game_context.h"
#include "desktop/practice/manner.h"
#include "desktop/widgets/sheet.h"
#include "practice/practice_game.h"

class QCheckBox;

namespace holecard {

/// How the next practice is to go.
class PracticeSheet : public Sheet {
    Q_OBJECT

public:
    PracticeSheet(GameContext& game, QWidget* opener);

Q_SIGNALS:
    void chosen(const holecard::PracticeSetup& setup, const holecard::Manner& manner);
    void reportsWanted();

private:
    QComboBox* addList(const QString& name, const QString& label, const QStringList& choices, int chosen);
    NumberField* addNumber(const QString& name, const QString& label, Range range, int value);
    QCheckBox* addSwitch(const QString& name, const QString& text, bool on);
    void start();

    GameContext* m_game;
    /// Of the panel that is being made.
    QFormLayout* m_form = nullptr;
    NumberField* m_others = nullptr;
    NumberField* m_rounds = nullptr;
    QComboBox* m_pace = nullptr;
    NumberField* m_seconds = nullptr;
    QComboBox* m_asking = nullptr;
    QCheckBox* m_pitch = nullptr;
    QCheckBox* m_slips = nullptr;
    QCheckBox* m_hidesTotals = nullptr;
    QCheckBox* m_helps = nullptr;
};

/// So many of the computers' names, without that of the person.
QStringList othersBeside(const QString& person, int count);

} // namespace holecard
