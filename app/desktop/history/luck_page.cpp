#include "desktop/history/luck_page.h"

#include "common/odds_words.h"
#include "common/punctuation.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/line_plot.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/parts.h"

#include <algorithm>

#include <QBoxLayout>

namespace holecard {
namespace {

struct Part {
    QString key;
    QString name;
    QString meaning;
    QColor colour;
    double (*gainOf)(const Breakdown&) = nullptr;
};

/// The result, and then those that add up to it. The last is only for those who have made side bets.
QList<Part> parts() {
    return {{"result", LuckPage::tr("Result"), LuckPage::tr("won or lost in all"), theme::gold,
             [](const Breakdown& sums) { return sums.result; }},
            {"edge", LuckPage::tr("House edge"), LuckPage::tr("what the rules cost"), theme::cream,
             [](const Breakdown& sums) { return -sums.houseEdge; }},
            {"mistakes", LuckPage::tr("Mistakes"), LuckPage::tr("cost of wrong plays"), theme::lossBar,
             [](const Breakdown& sums) { return -sums.mistakes; }},
            {"luck", LuckPage::tr("Luck"), LuckPage::tr("how the cards fell"), theme::sky,
             [](const Breakdown& sums) { return sums.luck(); }},
            {"side-bets", LuckPage::tr("Side bets"), LuckPage::tr("apart from the game"), QColor(0xc9, 0xa6, 0xf2),
             [](const Breakdown& sums) { return -sums.sideBets; }}};
}

} // namespace

LuckPage::LuckPage(Store& store, const QString& player, QWidget* parent)
    : ReportPage(store, player, parent), m_verdict(makeLabel({}, theme::cream, this)), m_plot(new LinePlot(this)) {
    m_verdict->setObjectName("verdict");
    setType(*m_verdict, Type::Lead);
    m_verdict->setWordWrap(true);
    auto* sum = new QHBoxLayout;
    for (const Part& part : parts()) {
        if (!m_figures.isEmpty()) {
            m_lastSign = makeLabel(m_figures.size() == 1 ? "=" : "+", theme::quiet, this, Type::Figure);
            sum->addWidget(m_lastSign);
        }
        sum->addWidget(m_figures.emplace_back(new FigureCard("part-" + part.key, part.name, part.colour, this)), 1);
    }
    content().addWidget(m_verdict);
    content().addLayout(sum);
    content().addWidget(m_plot, 1);
    connect(this, &ReportPage::cardRead, this, &LuckPage::present);
    listPlayers();
}

void LuckPage::present(const ReportCard& card) {
    QList<LinePlot::Line> lines;
    for (const Part& part : parts()) {
        m_figures[lines.size()]->present(signedAmountText(part.gainOf(card.now().sums)), part.meaning);
        LinePlot::Line& line = lines.emplace_back(LinePlot::Line{.name = part.name, .colour = part.colour});
        for (const BreakdownPoint& point : card.plot) {
            line.points << QPointF(static_cast<qreal>(point.rounds), part.gainOf(point.sums));
        }
    }
    const bool hasSideBets =
        std::ranges::any_of(card.plot, [](const BreakdownPoint& point) { return point.sums.sideBets != 0; });
    m_lastSign->setVisible(hasSideBets);
    m_figures.last()->setVisible(hasSideBets);
    lines.resize(lines.size() - (hasSideBets ? 0 : 1));
    m_verdict->setText(verdictOn(card.now()));
    m_plot->setLines(tr("Each part after each round, in chips. Without betting, a bet counts as 1"), tr("Round %1"),
                     lines);
}

QString LuckPage::verdictOn(const BreakdownPoint& now) {
    const Breakdown& sums = now.sums;
    if (now.rounds == 0) {
        return tr("No round has been graded yet.");
    }
    const QString rounds = tr("Rounds played: %L1.").arg(now.rounds);
    if (sums.result >= 0) {
        return sentences({rounds, sums.luck() - sums.sideBets > 0
                                      ? tr("There is no loss to explain: the cards fell well.")
                                      : tr("There is no loss to explain: the odds were with the player.")});
    }
    if (sums.sideBets > std::max({-sums.luck(), sums.houseEdge, sums.mistakes})) {
        return sentences(
            {rounds, tr("The largest part of the loss was side bets, which you are free to leave alone.")});
    }
    if (-sums.luck() >= std::max(sums.houseEdge, sums.mistakes)) {
        return sentences(
            {rounds, tr("The largest part of the loss was bad luck, which says nothing about the next round.")});
    }
    return sentences(
        {rounds, sums.mistakes > sums.houseEdge
                     ? tr("The largest part of the loss was mistakes, which you can learn to avoid.")
                     : tr("The largest part of the loss was the house edge, which only other rules can lower.")});
}

} // namespace holecard
