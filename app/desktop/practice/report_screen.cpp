#include "desktop/practice/report_screen.h"

#include "common/odds_words.h"
#include "common/practice_words.h"
#include "desktop/look/theme.h"
#include "desktop/practice/error_misses.h"
#include "desktop/practice/skill_bars.h"
#include "desktop/widgets/announcer.h"
#include "desktop/widgets/choice_bar.h"
#include "desktop/widgets/empty_note.h"
#include "desktop/widgets/line_plot.h"
#include "desktop/widgets/panel.h"
#include "practice/saved_reports.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QStackedLayout>
#include <QTableWidget>

#include <algorithm>
#include <list>
#include <ranges>

namespace holecard {
namespace {

/// A list sorts without moving them. GCC 12 warns falsely where a vector's sort moves their variants.
std::vector<PracticeError> costliestFirst(const std::vector<PracticeError>& errors) {
    std::list<PracticeError> sorted(errors.begin(), errors.end());
    sorted.sort([](const PracticeError& one, const PracticeError& other) {
        return std::pair(-one.cost, one.round) < std::pair(-other.cost, other.round);
    });
    return {sorted.begin(), sorted.end()};
}

} // namespace

ReportScreen::ReportScreen(const Store& store, const QString& person, QWidget* opener)
    : Screen(tr("Practice Reports"), opener), m_reports(savedReports(store, person)) {
    const QString another = tr("New Practice…");
    const auto practise = [this] { Q_EMIT practiceWanted(); };
    if (m_reports.empty()) {
        auto* note = new EmptyNote("train", tr("Play a round of Casino Practice, and its report will be here."), this);
        body().addWidget(note, 1);
        BarButton* begin = addButton("practise", another, practise, true);
        note->offer(*begin);
        begin->setFocus();
        return;
    }
    addSideButton("practise", another, practise);
    for (PracticeReport& report : m_reports) {
        report.marks.errors = costliestFirst(report.marks.errors);
    }
    QStringList titles;
    for (const PracticeReport& report : std::views::reverse(m_reports)) {
        titles << titleOf(report);
    }
    QComboBox* list = makeList("report", titles, 0, this);
    list->setAccessibleName(tr("Practice", "one sitting"));
    headingRow().addWidget(list);
    arrange();
    connect(list, &QComboBox::activated, this, &ReportScreen::present);
    present(0);
    whenScaled(*m_errors, [this] { illustrateErrors(); });
    m_errors->setFocus();
}

void ReportScreen::arrange() {
    m_verdict = makeLabel({}, theme::cream, this, Type::Lead);
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    auto* cards = new QHBoxLayout;
    const auto addCard = [&](const QString& name, const QString& title, const QColor& colour) {
        auto* card = new FigureCard(name, title, colour, this);
        cards->addWidget(card, 1);
        return card;
    };
    m_accuracy = addCard("accuracy", tr("Right"), theme::cream);
    m_perfect = addCard("perfect", tr("Without errors"), theme::sky);
    m_cost = addCard("cost", tr("Your errors"), theme::lossBar);
    m_left = addCard("left", tr("With errors"), theme::gold);

    m_errors = makeFigureTable("errors", {tr("Error"), tr("Round"), tr("Count"), tr("Cost")}, this);
    m_errors->setSelectionMode(QTableWidget::SingleSelection);
    wrapRows(*m_errors);
    m_skills = new SkillBars(this);
    auto* tabs = new ChoiceBar("view", {tr("Errors"), tr("By Skill"), tr("Trend")}, this, ChoiceBar::Look::Tabs);
    auto* pages = new QStackedLayout;
    body().addWidget(m_verdict);
    body().addLayout(cards);
    body().addWidget(tabs);
    body().addLayout(pages, 1);
    for (QWidget* page : std::initializer_list<QWidget*>{new Panel(m_errors), new Panel(m_skills), makeTrend()}) {
        pages->addWidget(page);
    }
    addTextButton();
    m_again = addButton("deal-again", tr("Deal It Again"), [this] { dealAgain(); }, true);
    connect(m_errors, &QTableWidget::activated, this, &ReportScreen::dealAgain);
    connect(tabs, &ChoiceBar::chosen, this, [this, pages](int page) {
        pages->setCurrentIndex(page);
        m_again->setVisible(page == 0);
    });
    tabs->choose(0);
}

QWidget* ReportScreen::makeTrend() {
    if (m_reports.size() < 2) {
        return new EmptyNote("train", tr("After your second practice, the trend will be plotted here."), this);
    }
    LinePlot::Line cost{.colour = theme::lossBar};
    LinePlot::Line accuracy{.colour = theme::gainBar};
    for (const PracticeReport& report : m_reports) {
        const auto number = static_cast<qreal>(cost.points.size() + 1);
        cost.points << QPointF(number, report.marks.costInAnHour());
        accuracy.points << QPointF(number, 100 * report.marks.accuracy());
    }
    auto* trend = new QWidget(this);
    auto* row = new QHBoxLayout(trend);
    row->setContentsMargins({});
    const auto add = [&](const QString& title, const LinePlot::Line& line, qreal spanned) {
        auto* plot = new LinePlot(trend);
        plot->span(spanned, spanned);
        plot->setLines(title, tr("Practice %1"), {line});
        row->addWidget(plot);
    };
    add(tr("Cost of errors in an hour, by practice"), cost, 0);
    add(tr("Right, in percent"), accuracy, 100);
    return trend;
}

void ReportScreen::present(int newestFirst) {
    m_report = &m_reports.at(m_reports.size() - 1 - newestFirst);
    const PracticeMarks& marks = m_report->marks;
    m_accuracy->present(percentText(marks.accuracy(), 1), tr("Rounds: %1").arg(marks.rounds));
    m_cost->present(signedAmountText(-marks.costInAnHour()), tr("chips an hour"));
    m_perfect->present("–", tr("chips an hour"));
    m_left->present("–", tr("chips an hour"));
    m_verdict->setText(tr("Working out what your plan earns…"));
    m_errors->horizontalHeaderItem(2)->setText(m_report->plan.method.hasTrueCount() ? tr("Running / true")
                                                                                    : tr("Count"));
    m_errors->setRowCount(0);
    for (const PracticeError& error : marks.errors) {
        addRow(*m_errors, {describe(error), QLocale().toString(error.round), countsText(error, m_report->plan.method),
                           amountText(error.cost)});
    }
    illustrateErrors();
    m_errors->setCurrentCell(0, 0);
    m_again->setEnabled(!marks.errors.empty());
    m_skills->present(marks);
    m_simulating.start([report = *m_report] { return perfectGainInAnHour(report); },
                       [this](double gain) { presentGain(gain); });
}

void ReportScreen::illustrateErrors() {
    QList<Miss> misses;
    std::ranges::transform(m_report->marks.errors, std::back_inserter(misses), missOf);
    showCardsOf(misses, *m_errors);
}

void ReportScreen::presentGain(double perfectGain) {
    m_perfect->present(signedAmountText(perfectGain), tr("chips an hour"));
    m_left->present(signedAmountText(perfectGain - m_report->marks.costInAnHour()), tr("chips an hour"));
    m_verdict->setText(verdictOn(m_report->marks, perfectGain));
    announce(*this, m_verdict->text());
}

void ReportScreen::dealAgain() {
    if (m_errors->currentRow() >= 0 && m_again->isVisible()) {
        Q_EMIT errorChosen(*m_report, m_report->marks.errors.at(m_errors->currentRow()));
    }
}

} // namespace holecard
