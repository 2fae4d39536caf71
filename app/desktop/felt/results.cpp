#include "desktop/felt/results.h"

#include "common/round_words.h"
#include "desktop/felt/podium.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/line_plot.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/parts.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLocale>
#include <QTableWidget>

namespace holecard {
namespace {

struct Results {
    Q_DECLARE_TR_FUNCTIONS(Results)
};

QTableWidget* makeStandings(const std::vector<Contender>& contenders, QWidget* parent) {
    QTableWidget* standings = makeFigureTable("standings",
                                              {QString(), Results::tr("Balance"), Results::tr("Gain"),
                                               Results::tr("Rounds won"), Results::tr("Drawn"), Results::tr("Lost")},
                                              parent);
    for (const Contender& contender : contenders) {
        QStringList cells{contender.name, chipsText(contender.balance), signedChipsText(contender.gain)};
        const Record rounds = contender.rounds.value_or(Record());
        for (const std::int64_t count : {rounds.won, rounds.pushed, rounds.lost}) {
            cells << (contender.rounds ? QLocale().toString(qlonglong{count}) : QString("–"));
        }
        addRow(*standings, cells);
        const int row = standings->rowCount() - 1;
        standings->item(row, 0)->setIcon(portraitPicture(contender.persona, {96, 96}));
        for (int column = 0; column < cells.size() && contender.place == 1 && contender.gain.isPositive(); ++column) {
            standings->item(row, column)->setForeground(theme::paleGold);
        }
    }
    whenScaled(*standings, [standings] {
        const int rowHeight = standings->verticalHeader()->defaultSectionSize();
        standings->setIconSize(QSize(rowHeight, rowHeight) * 0.88);
        standings->setFixedHeight(standings->horizontalHeader()->sizeHint().height() +
                                  (rowHeight * std::min(standings->rowCount(), 6)) + 4);
    });
    return standings;
}

} // namespace

QWidget* makeStory(const std::vector<Contender>& contenders, QWidget* parent) {
    QList<LinePlot::Line> lines;
    // The first line lies over the others, so the people's come first.
    qsizetype people = 0;
    for (const Contender& contender : contenders) {
        lines.insert(contender.isPerson ? people++ : lines.size(),
                     {.name = contender.name,
                      .colour = contender.persona.colour,
                      .points = contender.story,
                      .face = portraitPicture(contender.persona, {96, 96})});
    }
    auto* plot = new LinePlot(parent);
    plot->setLines(Results::tr("Gain, round by round"), Results::tr("Round %1"), lines);
    return plot;
}

QWidget* makeResults(const std::vector<Contender>& contenders, QWidget* parent) {
    auto* results = new QWidget(parent);
    auto* pictures = new QHBoxLayout;
    pictures->addWidget(new Panel(new Podium(contenders, results)), 1);
    pictures->addWidget(makeStory(contenders, results), 1);
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    column->addLayout(pictures, 1);
    column->addWidget(new Panel(makeStandings(contenders, results)));
    return results;
}

} // namespace holecard
