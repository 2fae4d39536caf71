#pragma once

#include "coach/background_job.h"
#include "desktop/widgets/sheet.h"
#include "game/table_view.h"

#include <functional>
#include <map>

namespace holecard {

class NumberField;

/// Every side bet on offer, with its pay table and its edge, and between rounds a field for its stake.
class SideBetsSheet : public Sheet {
    Q_OBJECT

public:
    /// Puts them down, or gives the reason why they cannot be.
    using Placing = std::function<QString(const std::map<SideBet, Money>&)>;

    /// With no `place`, the stakes are only shown.
    SideBetsSheet(const Rules& rules, const std::vector<SideBetView>& staked, const Placing& place, QWidget* opener);

private:
    QWidget* makeCard(const Rules& rules, SideBet bet);

    std::map<SideBet, NumberField*> m_stakes;
    std::map<SideBet, QLabel*> m_edges;
    BackgroundJob m_findingEdges;
};

} // namespace holecard
