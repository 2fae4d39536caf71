#pragma once

#include "common/bet_draft.h"

#include <QWidget>

#include <vector>

namespace holecard {

class BarButton;
class BetField;

/// The controls that put a bet together: chips, a field to type in, Undo, Clear and ×2.
class BetPanel : public QWidget {
    Q_OBJECT

public:
    explicit BetPanel(QWidget* parent = nullptr);

    /// Picks the chips for a new game.
    void seat(const TableView& table);
    /// Puts the last bets down again.
    void open(const TableView& table);
    void selectSeat(std::size_t seat, std::optional<SideBet> side = std::nullopt);
    /// For the selected seat. Gives the reason if they are refused.
    QString setSideBets(const std::map<SideBet, Money>& stakes);
    /// False if the key is not one of the panel's.
    bool pressKey(int key);
    /// Takes what has been typed, if anything. False if it was refused.
    bool commitTypedBet();
    /// Takes the selected person's bet as final. True if it is sound and everyone has now confirmed theirs.
    bool confirmBet();
    [[nodiscard]] bool waitsForOthers() const { return m_draft.nextToConfirm().has_value(); }
    void setScale(qreal scale);

    [[nodiscard]] const PendingBets& bets() const { return m_draft.bets(); }
    /// With what is being typed, if the table could take it.
    [[nodiscard]] PendingBets betsAsTyped() const;

Q_SIGNALS:
    void betsChanged();
    /// By the player's own hand.
    void chipsMoved();
    void refused(const QString& reason);
    /// The keyboard can go back to the table.
    void typingEnded();

private:
    BarButton* addButton(const QString& text, const QString& key, const QString& name, int width);
    void selectNextSpot(bool forwards);
    void addChip(std::size_t index);
    void doubleBet();
    void clear();
    void undo();
    void changeTo(Money amount);
    void announceBet();
    void refresh();

    BetDraft m_draft;
    std::vector<Money> m_chips;
    std::vector<BarButton*> m_chipButtons;
    BetField* m_field;
    BarButton* m_undo = nullptr;
    BarButton* m_clear = nullptr;
    BarButton* m_double = nullptr;
};

} // namespace holecard
