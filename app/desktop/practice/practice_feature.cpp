#include "desktop/practice/practice_feature.h"

#include "common/practice_words.h"
#include "desktop/coach/score_sheet.h"
#include "desktop/felt/speed_setting.h"
#include "desktop/practice/error_misses.h"
#include "desktop/practice/practice_screen.h"
#include "desktop/practice/practice_sheet.h"
#include "desktop/practice/report_screen.h"

namespace holecard {
namespace {

template <typename Kind>
void closeAny(const Stage& stage) {
    while (Kind* screen = stage.find<Kind>()) {
        screen->reject();
    }
}

} // namespace

PracticeFeature::PracticeFeature(GameContext& game, QWidget& window)
    : Feature(game, window),
      m_entrance(makeCommand("train-practice", tr("Casin&o Practice…"), [this] { offer(); })),
      m_reports(makeCommand("train-reports", tr("Practic&e Reports"), [this] { openReports(); })) {}

void PracticeFeature::offer() {
    auto* sheet = new PracticeSheet(game(), window());
    connect(sheet, &PracticeSheet::chosen, this, &PracticeFeature::start);
    connect(sheet, &PracticeSheet::reportsWanted, this, &PracticeFeature::openReports);
    sheet->open();
}

void PracticeFeature::start(const PracticeSetup& setup, const Manner& manner) {
    closeAny<ReportScreen>(stage());
    closeAny<PracticeScreen>(stage());
    if (PracticeScreen* screen = open(setup, manner)) {
        connect(screen, &PracticeScreen::ended, this, [this, screen] {
            screen->accept();
            openReports();
        });
    }
}

// Always anew, since there may be another report by now.
void PracticeFeature::openReports() {
    closeAny<ReportScreen>(stage());
    auto* screen = new ReportScreen(game().store(), game().person(), window());
    connect(screen, &ReportScreen::practiceWanted, this, &PracticeFeature::offer);
    connect(screen, &ReportScreen::errorChosen, this, &PracticeFeature::dealAgain);
    screen->open();
}

void PracticeFeature::dealAgain(const PracticeReport& report, const PracticeError& error) {
    PracticeScreen* screen = open({.rules = report.rules,
                                   .training = report.plan,
                                   .person = game().person(),
                                   .others = othersBeside(game().person(), mostSeats - 1),
                                   .isPitch = report.isPitch,
                                   .dealerSlips = error.skill == Skill::Dealer,
                                   .asksEvery = error.skill == Skill::Count ? 1 : 0,
                                   .again = error.stretch},
                                  {.speed = savedSpeed(game().store())});
    if (screen == nullptr) {
        stage().front()->showProblem(tr("The cards of that round were not saved whole, so it cannot be dealt again."));
        return;
    }
    connect(screen, &PracticeScreen::ended, screen, [screen, error](const PracticeReport& again) {
        QList<Miss> misses;
        for (const PracticeError& each : again.marks.errors) {
            // Only its own kind counts, since the old bet is laid again even if it was wrong.
            if (each.what.index() == error.what.index()) {
                misses << missOf(each);
            }
        }
        auto* sheet = new ScoreSheet(
            {.heading = misses.isEmpty() && again.marks.rounds > 0 ? tr("No Error This Time") : tr("Not Right Yet"),
             .verdict = tr("Last time: %1.").arg(describe(error)),
             .misses = misses},
            screen);
        sheet->addNextStep("done", tr("Back to the Report"), [screen] { screen->accept(); }, true);
        sheet->closeWith(*screen);
        sheet->open();
    });
}

PracticeScreen* PracticeFeature::open(const PracticeSetup& setup, const Manner& manner) {
    std::optional<Game> dealt = gameFor(setup);
    if (!dealt) {
        return nullptr;
    }
    auto* screen = new PracticeScreen(setup, std::move(*dealt), manner, game().store(), window());
    screen->open();
    return screen;
}

} // namespace holecard
