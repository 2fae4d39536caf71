#include "desktop/play/dock.h"

#include "desktop/coach/chart_panel.h"
#include "desktop/coach/odds_panel.h"
#include "desktop/look/scale.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/choice_bar.h"

#include <QGridLayout>

#include <utility>

namespace holecard {
namespace {

// At the scale of 1.
constexpr qreal chartWidth = 250;
constexpr qreal oddsWidth = 180;
constexpr qreal narrowestFelt = 580;

constexpr int chartTab = 0;
constexpr int oddsTab = 1;

} // namespace

Dock::Dock(const GameContext& game, QWidget* parent)
    : QWidget(parent),
      m_game(&game),
      m_tabs(new ChoiceBar("dock", {tr("Chart"), tr("Odds")}, this, ChoiceBar::Look::Tabs)),
      m_odds(new OddsPanel(this)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(1, 0, 0, 0);
    grid->setSpacing(0);
    grid->addWidget(m_tabs, 0, 0, 1, 2);
    grid->addWidget(m_odds, 1, 0);
    grid->setRowStretch(1, 1);
    connect(m_tabs, &ChoiceBar::chosen, this, &Dock::showPanels);
    connect(&game, &GameContext::tablesChanged, this, &Dock::followRules);
    connect(&game, &GameContext::shownChanged, this, [this](const TableView& view) {
        if (m_wanted.showsOdds) {
            m_odds->see(view);
        }
    });
    hide();
}

int Dock::fitInto(int tableWidth) {
    const CoachSettings before = std::exchange(m_wanted, m_game->coach());
    if (m_wanted.showsChart && m_chart == nullptr) {
        m_chart = new ChartPanel(*m_game, this);
        dynamic_cast<QGridLayout&>(*layout()).addWidget(m_chart, 1, 1);
    }
    if (m_wanted.showsChart != before.showsChart || m_wanted.showsOdds != before.showsOdds) {
        m_tabs->choose(m_wanted.showsChart && !before.showsChart ? chartTab : oddsTab);
        followRules();
    }
    const int chart = m_wanted.showsChart ? px(chartWidth) : 0;
    const int odds = m_wanted.showsOdds ? px(oddsWidth) : 0;
    m_tabbed = chart > 0 && odds > 0 && tableWidth - chart - odds < px(narrowestFelt);
    m_odds->setFixedWidth((m_tabbed ? chart : px(oddsWidth)) - 1);
    setFixedWidth(m_tabbed ? chart : chart + odds);
    showPanels();
    return width();
}

void Dock::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::night);
    painter.fillRect(0, 0, 1, height(), theme::withAlpha(theme::gold, 0.45));
}

void Dock::followRules() {
    if (m_wanted.showsOdds) {
        m_odds->setRules(m_game->shown().rules);
        m_odds->see(m_game->shown());
    }
}

void Dock::showPanels() {
    m_tabs->setVisible(m_tabbed);
    m_odds->setVisible(m_wanted.showsOdds && (!m_tabbed || m_tabs->choice() == oddsTab));
    if (m_chart != nullptr) {
        m_chart->setVisible(m_wanted.showsChart && (!m_tabbed || m_tabs->choice() == chartTab));
    }
    setVisible(m_wanted.showsChart || m_wanted.showsOdds);
}

} // namespace holecard
