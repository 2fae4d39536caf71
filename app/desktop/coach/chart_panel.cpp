#include "desktop/coach/chart_panel.h"

#include "common/chart_words.h"
#include "desktop/coach/chart_screen.h"
#include "desktop/coach/chart_view.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/choice_bar.h"
#include "desktop/widgets/parts.h"

#include <QGridLayout>
#include <QLabel>

namespace holecard {
namespace {

/// In pixels. Under this, the letters of the whole chart would be less than ten high.
constexpr int heightForTheWhole = 760;

/// Long hands are shown with the hard ones.
constexpr std::array partsOnTabs{ChartPart::Hard, ChartPart::Soft, ChartPart::Pairs};

} // namespace

ChartPanel::ChartPanel(const GameContext& game, QWidget* parent)
    : QWidget(parent),
      m_chart(new ChartView(game, this)),
      m_parts(new ChoiceBar("chart-part", {nameOf(partsOnTabs[0]), nameOf(partsOnTabs[1]), nameOf(partsOnTabs[2])},
                            this, ChoiceBar::Look::Tabs)) {
    QLabel* title = makeLabel({}, theme::gold, this, Type::Section);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    title->setWordWrap(true);
    BarButton* enlarge = makeTool("enlarge", tr("Enlarge"), this);
    connect(enlarge, &BarButton::clicked, this, [this, &game] { (new ChartScreen(game, this))->open(); });
    const auto follow = [this, title] {
        title->setText(m_chart->title());
        title->setToolTip(m_chart->caption().toHtmlEscaped().prepend("<p>"));
    };
    connect(m_chart, &ChartView::changed, title, follow);
    follow();
    const auto turnTo = [this](const ChartCell& cell) {
        m_parts->choose(cell.row.part == ChartPart::Long ? 0 : static_cast<int>(cell.row.part));
    };
    connect(m_chart, &ChartView::marked, m_parts, turnTo);
    turnTo(m_chart->mark().value_or(ChartCell()));
    connect(m_parts, &ChoiceBar::chosen, this, &ChartPanel::showPart);
    connect(m_chart, &ChartView::leafChanged, this, &ChartPanel::showPart);

    auto* grid = new QGridLayout(this);
    whenScaled(*grid, [grid] { grid->setContentsMargins(px(10), px(6), px(6), px(8)); });
    grid->addWidget(title, 0, 0);
    grid->addWidget(enlarge, 0, 1);
    grid->addWidget(m_chart->makeLeafList(this), 1, 0, 1, 2);
    grid->addWidget(m_parts, 2, 0, 1, 2, Qt::AlignHCenter);
    grid->addWidget(m_chart, 3, 0, 1, 2);
    grid->setColumnStretch(0, 1);
}

void ChartPanel::resizeEvent(QResizeEvent* /*event*/) {
    showPart();
}

void ChartPanel::showPart() {
    m_parts->setVisible((height() < heightForTheWhole || m_chart->showsFigures()) && m_chart->hasParts());
    const ChartPart part = partsOnTabs.at(m_parts->choice());
    std::vector<ChartPart> parts{part};
    if (m_parts->isHidden()) {
        parts.assign(allChartParts.begin(), allChartParts.end());
    } else if (part == ChartPart::Hard) {
        parts.push_back(ChartPart::Long);
    }
    m_chart->showParts(parts);
}

} // namespace holecard
