#include "desktop/lab/simulator_results.h"

#include "common/counting_words.h"
#include "common/figure_words.h"
#include "common/odds_words.h"
#include "common/outlook_words.h"
#include "common/punctuation.h"
#include "desktop/lab/count_bars.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/choice_bar.h"
#include "desktop/widgets/empty_note.h"
#include "desktop/widgets/figure.h"
#include "desktop/widgets/line_plot.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/parts.h"

#include <QHeaderView>
#include <QStackedLayout>

#include "common/table_words.h"
#include "desktop/lab/saved_runs.h"
#include <cmath>

namespace holecard {

SimulatorResults::SimulatorResults(Store& store, QWidget* parent)
    : QWidget(parent),
      m_answer(makeLabel({}, theme::cream, this)),
      m_ramp(makeNote({}, this)),
      m_details(new QWidget(this)),
      m_figures(makeFigureTable("figures", {tr("Chips ± standard error"), {}}, m_details)),
      m_counts(new Canvas(
          "counts",
          [this](QPainter& painter, const QRectF& room) {
              paintCountBars(painter, scaleToDesign(painter, room), m_byCount, nameOfCount(m_plan.method));
          },
          m_details)),
      m_fan(new LinePlot(m_details)),
      m_depths(new LinePlot(m_details)),
      m_noDepths(new EmptyNote("lab", {}, m_details)),
      m_runs(new SavedRuns(store, m_details)),
      m_hourly(new FigureCard("hourly", tr("Gain in an hour"), theme::gold, m_details)),
      m_swing(new FigureCard("swing", tr("Swing in an hour"), theme::sky, m_details)),
      m_needed(new FigureCard("needed", tr("Bankroll needed"), theme::cream, m_details)),
      m_invitation(new EmptyNote("lab", {}, this)) {
    m_answer->setObjectName("answer");
    m_answer->setWordWrap(true);
    m_ramp->setObjectName("ramp");
    wrapRows(*m_figures);
    m_depths->setObjectName("depths");
    m_depths->span(0, 0);
    m_counts->setAccessibleName(tr("Frequency and edge by count"));

    m_choice = new ChoiceBar("view", {tr("Figures"), tr("By Count"), tr("Bankroll"), tr("Penetration"), tr("Compare")},
                             m_details, ChoiceBar::Look::Tabs);
    auto* depths = new QWidget(m_details);
    auto* either = new QVBoxLayout(depths);
    either->setContentsMargins({});
    either->addWidget(m_depths);
    either->addWidget(m_noDepths);
    auto* pages = new QStackedLayout;
    for (QWidget* page :
         std::initializer_list<QWidget*>{new Panel(m_figures), new Panel(m_counts), m_fan, depths, m_runs}) {
        pages->addWidget(page);
    }
    connect(m_choice, &ChoiceBar::chosen, pages, &QStackedLayout::setCurrentIndex);
    connect(m_choice, &ChoiceBar::chosen, this, &SimulatorResults::viewChanged);
    m_choice->choose(0);

    auto* details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    auto* cards = new QHBoxLayout;
    for (FigureCard* card : {m_hourly, m_swing, m_needed}) {
        cards->addWidget(card, 1);
    }
    details->addLayout(cards);
    details->addWidget(m_answer);
    details->addWidget(m_ramp);
    details->addWidget(m_choice);
    details->addLayout(pages, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_invitation, 1);
    column->addWidget(m_details, 1);
}

void SimulatorResults::present(const Takings& takings, const Plan& plan) {
    const Outlook outlook(takings, plan.ramp);
    m_plan = plan;
    const std::optional<double> needed = outlook.bankrollFor(usualRisk);
    m_hourly->present(signedAmountText(outlook.mean * plan.means.roundsPerHour));
    m_swing->present(u'±' + amountText(outlook.deviation * std::sqrt(plan.means.roundsPerHour), 0));
    m_needed->present(needed ? amountText(*needed, 0) : "–");
    m_answer->setText(sentences({answerFor(outlook, plan), caveatOn(outlook, plan.sizing), plan.caveat}));
    m_ramp->setText(QString(tr("Bets: %1").arg(describe(plan.ramp)) + u'\n' + describe(plan.backCounting)).trimmed());
    QStringList title{plan.game, nameOf(plan.method.tags), describe(plan.ramp), describe(plan.backCounting)};
    title.removeAll(QString());
    m_runs->setCurrent({.title = title.join(captionSeparator),
                        .hourly = outlook.mean * plan.means.roundsPerHour,
                        .score = outlook.score().value_or(0),
                        .riskOfRuin = outlook.riskOfRuin(plan.means.bankroll.value_or(0))});
    m_figures->setRowCount(0);
    for (const NamedFigure& each : figuresOf(outlook, plan.means)) {
        addRow(*m_figures, {each.name, each.figure});
    }
    m_byCount = outlooksByCount(takings);
    m_counts->setTextForm(countsInWords(m_byCount, nameOfCount(plan.method)));
    m_counts->update();
    plotBankrolls(outlook, plan);
    m_invitation->hide();
    m_details->show();
}

QString SimulatorResults::answer() const {
    return m_answer->text();
}

void SimulatorResults::clear(const QString& invitation) {
    m_answer->clear();
    m_invitation->setText(invitation);
    m_invitation->show();
    m_details->hide();
}

bool SimulatorResults::showsDepths() const {
    return m_choice->choice() == 3;
}

void SimulatorResults::presentDepths(const QPolygonF& scores, const QString& otherwise) {
    m_depths->setVisible(!scores.isEmpty());
    m_noDepths->setVisible(scores.isEmpty());
    m_noDepths->setText(otherwise);
    if (!scores.isEmpty()) {
        m_depths->setLines(tr("SCORE by the percentage of the shoe that is dealt"), tr("%1%"),
                           {{.colour = theme::gold, .points = scores}});
    }
}

QString SimulatorResults::answerFor(const Outlook& outlook, const Plan& plan) {
    const QString hourly = amountText(std::abs(outlook.mean) * plan.means.roundsPerHour);
    const QString swing = amountText(outlook.deviation * std::sqrt(plan.means.roundsPerHour), 0);
    if (const std::optional<double> bankroll = outlook.bankrollFor(usualRisk)) {
        return tr("This earns %1 chips an hour on average, with swings of %2 either way. It needs a bankroll of %3 to "
                  "keep the risk of ruin to %4.")
            .arg(hourly, swing, amountText(*bankroll, 0), percentText(usualRisk));
    }
    return outlook.averageBet == 0
               ? tr("This ramp never gets to bet.")
               : tr("This loses %1 chips an hour on average, with swings of %2 either way. No bankroll lasts for ever.")
                     .arg(hourly, swing);
}

void SimulatorResults::plotBankrolls(const Outlook& outlook, const Plan& plan) {
    constexpr int hours = 1000;
    constexpr int hoursInAStep = 5;
    const QColor outer = theme::withAlpha(theme::sky, 0.45);
    QList<LinePlot::Line> lines;
    for (const auto& [share, colour] :
         {std::pair{0.5, theme::gold}, {0.25, theme::sky}, {0.75, theme::sky}, {0.05, outer}, {0.95, outer}}) {
        LinePlot::Line& line = lines.emplace_back(LinePlot::Line{
            .name = tr("%1 of players are below", "a bankroll follows").arg(percentText(share)), .colour = colour});
        for (int hour = 0; hour <= hours; hour += hoursInAStep) {
            line.points << QPointF(
                hour, outlook.bankrollAfter(hour * plan.means.roundsPerHour, plan.means.bankroll.value_or(0), share));
        }
    }
    m_fan->setLines(tr("Bankroll by hours played: the median, the middle 50% and the middle 90%"), tr("Hour %1"),
                    lines);
}

} // namespace holecard
