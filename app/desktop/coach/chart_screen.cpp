#include "desktop/coach/chart_screen.h"

#include "common/table_words.h"
#include "desktop/coach/chart_painting.h"
#include "desktop/coach/chart_view.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/panel.h"

namespace holecard {

ChartScreen::ChartScreen(const GameContext& game, QWidget* opener)
    : PaperScreen({}, opener), m_chart(new ChartView(game, this)) {
    QLabel* caption = makeNote({}, this, Type::Lead);
    caption->setObjectName("chart-caption");
    theme::setTextColour(*caption, theme::cream);
    QLabel* rules = makeNote({}, this);
    auto* panel = new Panel({}, this);
    panel->content().addWidget(m_chart);

    body().addWidget(rules);
    body().addWidget(panel, 1);

    QWidget* leaves = m_chart->makeLeafList(this);
    setWidth(*leaves, 220);
    auto* line = new QHBoxLayout;
    line->addWidget(caption, 1);
    line->addWidget(leaves);
    body().insertLayout(0, line);

    QList<QWidget*> outputs = addPaperTools(tr("basic-strategy"));
    outputs << addTextButton();
    const auto follow = [this, &game, caption, rules, outputs] {
        setHeading(m_chart->title());
        caption->setText(m_chart->caption());
        // No rule is parted over two lines.
        QStringList parts = rulesInBrief(game.shown().rules).split(captionSeparator.toString());
        rules->setText(parts.replaceInStrings(u" ", u"\u00a0").join(captionSeparator));
        for (QWidget* button : outputs) {
            button->setEnabled(m_chart->playbook().has_value());
        }
    };
    connect(m_chart, &ChartView::changed, this, follow);
    follow();
}

bool ChartScreen::printOn(QPagedPaintDevice& paper) const {
    const std::optional<Playbook>& playbook = m_chart->playbook();
    return playbook && printChart(paper, *playbook, m_chart->subject());
}

} // namespace holecard
