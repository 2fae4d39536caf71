#include "desktop/coach/chart_view.h"

#include "coach/chart_cache.h"
#include "common/chart_words.h"
#include "common/counting_words.h"
#include "common/figure_words.h"
#include "common/round_words.h"
#include "common/table_words.h"
#include "desktop/coach/chart_painting.h"
#include "desktop/look/scale.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/parts.h"
#include "formats/shorthand.h"
#include "strategy/basic_player.h"

#include <QComboBox>
#include <QPainter>

namespace holecard {

ChartView::ChartView(const GameContext& game, QWidget* parent) : Figure("chart", parent), m_game(&game) {
    setAccessibleName(tr("Strategy chart"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&game, &GameContext::tablesChanged, this, &ChartView::workOut);
    connect(&game, &GameContext::coachChanged, this, &ChartView::workOut);
    connect(&game, &GameContext::trainingChanged, this, &ChartView::workOut);
    connect(&game, &GameContext::shownChanged, this, &ChartView::see);
    workOut();
    see(game.shown());
}

QString ChartView::title() const {
    return showsIndexPlays() ? tr("My Index Plays") : tr("Basic Strategy");
}

QString ChartView::subject() const {
    const QString& table = m_game->tableInForce().name;
    return showsIndexPlays() ? table + captionSeparator.toString() + nameOf(m_game->training().method.tags) : table;
}

QString ChartView::caption() const {
    QStringList parts{subject()};
    if (const Rules& rules = m_game->shown().rules; presetWith(rules) == nullptr) {
        parts << shorthandOf(rules);
    }
    if (m_playbook) {
        parts << edgeText(m_playbook->chart().houseEdge());
    }
    return parts.join(captionSeparator);
}

void ChartView::showParts(const std::vector<ChartPart>& parts) {
    m_parts = parts;
    update();
}

QWidget* ChartView::makeLeafList(QWidget* parent) {
    QComboBox* list = makeList("chart-leaf", {}, 0, parent);
    list->setAccessibleName(tr("Part of the chart"));
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto follow = [this, list] {
        list->clear();
        for (const ChartLeaf& leaf : m_leaves) {
            list->addItem(nameOf(leaf));
        }
        list->setCurrentIndex(static_cast<int>(m_leaf));
        list->setVisible(m_leaves.size() > 1);
    };
    connect(this, &ChartView::leafChanged, list, follow);
    connect(list, &QComboBox::activated, this, &ChartView::turnTo, Qt::QueuedConnection);
    follow();
    return list;
}

bool ChartView::hasParts() const {
    return m_leaves.empty() || m_leaves[m_leaf].firstPage() == ChartPage::Main ||
           m_leaves[m_leaf].firstPage() == ChartPage::Swap;
}

bool ChartView::showsFigures() const {
    return !m_leaves.empty() && m_leaves[m_leaf].firstPage() == ChartPage::Swap;
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    if (!m_playbook) {
        return;
    }
    ChartLeaf leaf = m_leaves.at(m_leaf);
    std::erase_if(leaf.blocks, [this](const ChartBlock& block) {
        return hasParts() && std::ranges::count(m_parts, block.front().part) == 0;
    });
    if (!leaf.blocks.empty()) {
        QPainter painter(this);
        const QStringList sums =
            leaf.firstPage() == ChartPage::Swap ? swapSums(m_playbook->chart(), m_game->shown()) : QStringList();
        const QRect room = rect().adjusted(0, 0, 0, sums.isEmpty() ? 0 : -px(22));
        painter.setPen(theme::paleGold);
        theme::drawFitted(painter, QRectF(0, room.height(), width(), px(22)), sums.join(captionSeparator),
                          theme::textFont(px(12), QFont::DemiBold), Qt::AlignLeft);
        paintChart(painter, room, *m_playbook, leaf, m_marked ? m_playbook->chart().shownAs(*m_marked) : std::nullopt,
                   px(width() < px(400) ? 10 : 12));
    }
}

void ChartView::workOut() {
    const Rules rules = m_game->shown().rules;
    if (m_playbook && m_playbook->rules() != rules) {
        m_marked.reset();
        take(std::nullopt);
    }
    const auto work = [rules, byIndex = showsIndexPlays(), training = m_game->training()] {
        return std::optional(byIndex ? playbookFor(rules, training) : Playbook(*chartFor(rules)));
    };
    m_charting.start(work, [this](std::optional<Playbook> playbook) { take(std::move(playbook)); });
}

void ChartView::take(std::optional<Playbook> playbook) {
    m_playbook = std::move(playbook);
    m_leaves = m_playbook ? leavesOf(m_playbook->chart(), m_playbook->plays()) : std::vector<ChartLeaf>();
    turnTo(0);
    turnToMark();
    describe();
    Q_EMIT changed();
}

// The last hand stays marked until the table is cleared.
void ChartView::see(const TableView& view) {
    const std::optional<ChartCell> cell = isComputersTurn(view) ? std::nullopt : chartCellAt(view);
    // The sums of a swap go once it is answered.
    if (cell || view.dealer.cards.empty() || (m_marked && m_marked->row == swapRow)) {
        m_marked = cell;
        describe();
    }
    if (cell) {
        turnToMark();
        Q_EMIT marked(*cell);
    }
}

void ChartView::turnToMark() {
    if (!m_playbook || !m_marked) {
        return;
    }
    const ChartCell shown = m_playbook->chart().shownAs(*m_marked).value_or(*m_marked);
    const auto found = std::ranges::find_if(m_leaves, [shown](const ChartLeaf& leaf) { return leaf.holds(shown); });
    if (const auto index = static_cast<std::size_t>(found - m_leaves.begin());
        index != m_leaf && index < m_leaves.size()) {
        turnTo(index);
    }
}

void ChartView::turnTo(std::size_t leaf) {
    m_leaf = leaf < m_leaves.size() ? leaf : 0;
    update();
    Q_EMIT leafChanged();
}

void ChartView::describe() {
    QStringList lines = m_playbook ? swapSums(m_playbook->chart(), m_game->shown()) : QStringList();
    if (m_playbook && m_marked && m_marked->row != swapRow) {
        lines << tr("%1: %2", "a hand, and what to do")
                     .arg(nameOf(*m_marked), nameOf(m_playbook->chart().actionsAt(*m_marked).front(),
                                                    {.doubled = isForDoubled(m_marked->row.page)}));
    }
    setTextForm(m_playbook ? lines + chartInWords(*m_playbook) : lines);
    update();
}

} // namespace holecard
