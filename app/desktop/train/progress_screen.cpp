#include "desktop/train/progress_screen.h"

#include "common/odds_words.h"
#include "desktop/look/theme.h"
#include "desktop/train/drill_screen.h"
#include "desktop/widgets/empty_note.h"
#include "desktop/widgets/line_plot.h"
#include "desktop/widgets/panel.h"
#include "store/store.h"

#include <QComboBox>

#include <algorithm>

namespace holecard {

ProgressScreen::ProgressScreen(const Store& store, Drill drill, const QString& person, QWidget* parent)
    : Screen(tr("My Progress"), parent),
      m_figures(new QWidget(this)),
      m_sets(new FigureCard("sets", tr("Sets finished"), theme::cream, this)),
      m_last(new FigureCard("last-set", tr("The last set"), theme::sky, this)),
      m_best(new FigureCard("best-set", tr("Your best"), theme::gainBar, this)),
      m_misses(new FigureCard("misses", tr("Misses to review"), theme::paleGold, this)),
      m_accuracy(new LinePlot(this)),
      m_time(new LinePlot(this)),
      m_empty(
          new EmptyNote("train", tr("Finish two sets of this drill, and your progress will be plotted here."), this)) {
    QStringList names;
    for (const Drill each : allDrills) {
        names << nameOf(each);
    }
    QComboBox* drills = makeList("drill", names, static_cast<int>(drill), this);
    drills->setAccessibleName(tr("Drill"));
    headingRow().addWidget(drills);
    auto* row = new QHBoxLayout(m_figures);
    row->setContentsMargins({});
    for (FigureCard* card : {m_sets, m_last, m_best, m_misses}) {
        row->addWidget(card, 1);
    }
    body().addWidget(m_figures);
    body().addWidget(m_accuracy, 1);
    body().addWidget(m_time, 1);
    body().addWidget(m_empty, 1);
    m_accuracy->span(0, 100);
    m_time->span(0, 0);
    addTextButton();

    const auto choose = [this, &store, person](int index) {
        present(savedProgress(store, allDrills.at(index), person), allDrills.at(index));
    };
    connect(drills, &QComboBox::activated, this, choose);
    choose(drills->currentIndex());
}

void ProgressScreen::present(const DrillProgress& progress, Drill drill) {
    const bool hasTrend = progress.sets.size() > 1;
    m_figures->setVisible(!progress.sets.empty());
    m_accuracy->setVisible(hasTrend);
    m_time->setVisible(hasTrend);
    m_empty->setVisible(!hasTrend);
    if (progress.sets.empty()) {
        return;
    }
    const auto missed =
        std::ranges::count_if(progress.repetition.memories, [](const auto& each) { return each.second.streak == 0; });
    const auto presentSet = [](FigureCard& card, const DrillSet& set) {
        card.present(tr("%1 of %2").arg(set.right).arg(set.asked), tr("in %1 seconds").arg(amountText(set.seconds, 1)));
    };
    m_sets->present(QLocale().toString(static_cast<qlonglong>(progress.sets.size())));
    presentSet(*m_last, progress.sets.back());
    presentSet(*m_best, std::ranges::max(progress.sets, {},
                                         [](const DrillSet& set) { return std::pair(set.right, -set.seconds); }));
    m_misses->present(QLocale().toString(static_cast<qlonglong>(missed)));
    m_misses->setVisible(drill != Drill::Countdown);

    LinePlot::Line accuracy{.colour = theme::gainBar};
    LinePlot::Line time{.colour = theme::sky};
    for (const DrillSet& set : progress.sets) {
        const auto number = static_cast<qreal>(accuracy.points.size() + 1);
        accuracy.points << QPointF(number, 100.0 * set.right / set.asked);
        time.points << QPointF(number, set.seconds);
    }
    m_accuracy->setLines(tr("Right answers in each set, in percent"), tr("Set %1"), {accuracy});
    m_time->setLines(tr("Seconds for each set"), tr("Set %1"), {time});
}

} // namespace holecard
