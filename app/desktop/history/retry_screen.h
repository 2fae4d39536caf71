#pragma once

#include "common/coach.h"
#include "desktop/coach/felt_screen.h"
#include "game/replay.h"
#include "store/report_cards.h"
#include "store/round_rows.h"

#include <optional>

namespace holecard {

/// A past round from one of its mistakes on, to be played again with the same cards. Nothing is saved. The other seats
/// play basic strategy.
class RetryScreen : public FeltScreen {
    Q_OBJECT

public:
    RetryScreen(const PastRound& round, const Mistake& mistake, Standard standard, const Store& store, QWidget* parent);

private:
    void restart();
    void play(Action action);
    void follow();
    [[nodiscard]] bool isPlayersTurn(const TableView& view) const;

    RoundRecord m_record;
    int m_decision;
    StatusStrip* m_status;
    std::size_t m_seat = 0;
    std::optional<Redeal> m_round;
    Coach m_coach;
    BackgroundJob m_otherSeat;
};

} // namespace holecard
