#pragma once

#include "coach/advice.h"
#include "coach/background_job.h"
#include "common/odds_words.h"
#include "desktop/widgets/figure.h"

#include <map>
#include <optional>

namespace holecard {

/// Beside the felt: bars for the value of each action, the ways that the dealer's hand can end, and the cards left.
class OddsPanel : public Figure {
    Q_OBJECT

public:
    explicit OddsPanel(QWidget* parent);

    /// Between turns it shows how often their dealer busts.
    void setRules(const Rules& rules);
    /// While bets are taken it shows what each side bet is worth, with the cards that are left.
    void see(const TableView& view);
    void present(const Advice& advice);
    /// The last figures stay, dimmed, so that they can be read after the play.
    void expire();
    void clear();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void describeWait();

    /// One for each up card.
    QList<DealerEnding> m_busts;
    BackgroundJob m_charting;
    std::map<SideBet, double> m_sideBets;
    BackgroundJob m_pricing;
    Unseen m_unseen;
    std::optional<Advice> m_advice;
    bool m_current = false;
};

} // namespace holecard
