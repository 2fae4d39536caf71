#pragma once

#include "common/game_context.h"
#include "store/report_cards.h"

#include <QWidget>

#include <optional>

class QComboBox;
class QLabel;

namespace holecard {

class BarButton;

/// A band over the table that takes the last game's result apart, once it is left or lost. It stands in nobody's way,
/// and goes at the next deal.
class SessionSummary : public QWidget {
    Q_OBJECT

public:
    SessionSummary(GameContext& game, QWidget* parent);

Q_SIGNALS:
    void historyWanted(const QString& person);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Ended {
        qint64 game = 0;
        qint64 lastRound = 0;
        TableView table;
    };

    void hear(const Event& event);
    void see(const TableView& view);
    void sumUp(const TableView& table);
    void showOnceGraded();
    void showChosen();
    void showMistakes();
    void dismiss();

    GameContext* m_game;
    TableView m_before;
    /// While its rounds are being graded.
    std::optional<Ended> m_ended;
    bool m_isOver;

    /// In the order of `m_people`.
    std::vector<std::pair<QString, ReportCard>> m_cards;
    QComboBox* m_people;
    QLabel* m_words;
    BarButton* m_mistakes;
};

} // namespace holecard
