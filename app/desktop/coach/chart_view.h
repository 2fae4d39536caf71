#pragma once

#include "coach/background_job.h"
#include "common/chart_layout.h"
#include "common/game_context.h"
#include "desktop/widgets/figure.h"
#include "strategy/playbook.h"

#include <optional>

namespace holecard {

/// The strategy chart for the table that is on show, with the player's index plays if they are graded by those. It
/// marks the hand in play.
class ChartView : public Figure {
    Q_OBJECT

public:
    ChartView(const GameContext& game, QWidget* parent);

    [[nodiscard]] QString title() const;
    /// The table, and any counting system.
    [[nodiscard]] QString subject() const;
    /// That, and the edge once it is known.
    [[nodiscard]] QString caption() const;
    /// None while it is being worked out.
    [[nodiscard]] const std::optional<Playbook>& playbook() const { return m_playbook; }

    [[nodiscard]] std::optional<ChartCell> mark() const { return m_marked; }

    /// Its text form stays whole.
    void showParts(const std::vector<ChartPart>& parts);
    /// Chooses among the chart's leaves. It is hidden while there is only one.
    QWidget* makeLeafList(QWidget* parent);
    /// Whether the leaf on show has hard hands, soft ones and pairs as its blocks.
    [[nodiscard]] bool hasParts() const;
    /// They need larger cells than letters do.
    [[nodiscard]] bool showsFigures() const;

Q_SIGNALS:
    void changed();
    void marked(const holecard::ChartCell& cell);
    void leafChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool showsIndexPlays() const { return m_game->coach().standard == Standard::Indices; }
    void workOut();
    void take(std::optional<Playbook> playbook);
    void see(const TableView& view);
    void turnToMark();
    void turnTo(std::size_t leaf);
    void describe();

    const GameContext* m_game;
    BackgroundJob m_charting;
    std::optional<Playbook> m_playbook;
    std::vector<ChartLeaf> m_leaves;
    std::size_t m_leaf = 0;
    std::optional<ChartCell> m_marked;
    std::vector<ChartPart> m_parts{allChartParts.begin(), allChartParts.end()};
};

} // namespace holecard
