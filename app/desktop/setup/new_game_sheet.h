#pragma once

#include "common/tables_on_offer.h"
#include "desktop/widgets/sheet.h"
#include "table/game_setup.h"

class QComboBox;
class QLineEdit;

namespace holecard {

class SeatingEditor;

class NewGameSheet : public Sheet {
    Q_OBJECT

public:
    NewGameSheet(const QString& title, const GameSetup& suggestion, const TableView& leaving, Store& store,
                 QWidget* parent);

Q_SIGNALS:
    /// The chips are yet to be made equal, since a round that is open may still change them.
    void gameChosen(const holecard::GameSetup& setup, bool withEqualChips);

protected:
    /// Both throw `InputError` if that game cannot start.
    virtual void begin(const GameSetup& setup);
    void choose(const GameSetup& setup, bool withEqualChips);

    [[nodiscard]] SeatingEditor& seating() const { return *m_seating; }
    /// Holds the list of tables at the one with these rules, or with none lets it go.
    void holdTable(const std::optional<Rules>& rules);
    /// What a new game does to the one in play, if anything.
    [[nodiscard]] const QString& caution() const { return m_caution; }

private:
    void start();

    QList<TableOnOffer> m_tables;
    QComboBox* m_table;
    SeatingEditor* m_seating;
    QLineEdit* m_seed;
    QString m_caution;
    /// What the list had before it was held.
    int m_freeChoice = 0;
};

} // namespace holecard
