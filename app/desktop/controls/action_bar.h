#pragma once

#include "game/table_view.h"

#include <QWidget>

#include <map>
#include <optional>
#include <vector>

class QStackedLayout;

namespace holecard {

class BarButton;
class BetPanel;

/// The row of buttons under the felt. It holds no rule: the view's legal actions say what is enabled.
class ActionBar : public QWidget {
    Q_OBJECT

public:
    explicit ActionBar(QWidget* parent = nullptr);

    /// Leaves out the buttons that a new game's rules never allow.
    void seat(const TableView& table);
    /// After `seat`, for a learner who knows no other play yet.
    void offerOnlyHitAndStand();
    /// With `ready` false the felt is still catching up, and everything is disabled.
    void present(const TableView& table, bool ready);
    /// After `present`, where Deal only places one person's bet.
    void askToConfirm();
    void pointAt(std::optional<Action> advised);
    void offerNoHints();

    void setScale(qreal scale);

    [[nodiscard]] BetPanel& betPanel() const { return *m_betPanel; }

    bool eventFilter(QObject* watched, QEvent* event) override;

Q_SIGNALS:
    void actionChosen(holecard::Action action);
    void hintWanted();
    void newGameChosen();
    /// What the button does that the pointer or the keyboard has come to. Empty when it has left.
    void explained(const QString& text);

private:
    void addPage(const QList<QWidget*>& widgets);
    BarButton* hintButton();
    BarButton* buttonFor(Action action, bool main, int width);
    [[nodiscard]] BarButton& firstButtonFor(Action action) const { return *m_buttons.lower_bound(action)->second; }

    QStackedLayout* m_pages;
    BetPanel* m_betPanel;
    BarButton* m_newGame;
    /// An action that two phases offer has a button in each.
    std::multimap<Action, BarButton*> m_buttons;
    std::vector<BarButton*> m_hints;
    QPointF m_pointer;
};

} // namespace holecard
