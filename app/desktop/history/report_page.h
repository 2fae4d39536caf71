#pragma once

#include "desktop/history/scoped_page.h"

class QComboBox;
class QLabel;
class QVBoxLayout;

namespace holecard {

/// A page about one player's report card, which keeps up as rounds are graded.
class ReportPage : public ScopedPage {
    Q_OBJECT

protected:
    /// It opens on the player of that name, if they have played.
    ReportPage(Store& store, QString player, QWidget* parent);

    /// For the end of a subclass's constructor.
    void listPlayers();
    [[nodiscard]] QVBoxLayout& content() const { return *m_column; }
    [[nodiscard]] Standard standard() const;

Q_SIGNALS:
    void cardRead(const holecard::ReportCard& card);

private:
    void refresh();

    QString m_firstChoice;
    QWidget* m_content;
    QVBoxLayout* m_column;
    QComboBox* m_player;
    QComboBox* m_standard;
    QLabel* m_progress;
};

} // namespace holecard
