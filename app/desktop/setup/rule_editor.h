#pragma once

#include "common/tables_on_offer.h"
#include "desktop/widgets/screen.h"

class QComboBox;
class QLineEdit;

namespace holecard {

class EdgeLabel;
class PictureBox;
class RuleForm;

/// Every rule in plain words and in shorthand, and the player's own tables: named, kept, exported and imported.
class RuleEditor : public Screen {
    Q_OBJECT

public:
    RuleEditor(const TableView& table, Store& store, QWidget* parent);

    void importFrom(const QString& path);
    void exportTo(const QString& path);

Q_SIGNALS:
    void rulesChosen(const holecard::Rules& rules);

private:
    QWidget* makeSummary();
    void listTables(const Rules& selected);
    void startFrom(int index);
    void readShorthand(const QString& text);
    /// What follows from the rules in the fields.
    void showChoices();
    [[nodiscard]] Rules rules() const;
    /// None, with the reason shown, if they make no game.
    std::optional<Rules> consistentRules();
    void refresh();
    void keep();
    void forget();
    void play();

    Store* m_store;
    QList<TableOnOffer> m_tables;
    QComboBox* m_start;
    SummaryField* m_shorthand;
    /// About the shorthand or the limits, until the rules change.
    QString m_warning;
    QLineEdit* m_name;
    EdgeLabel* m_edge;
    PictureBox* m_picture;
    RuleForm* m_form;
    BarButton* m_forget = nullptr;
};

} // namespace holecard
