#include "grading/grader.h"

#include "coach/chart_cache.h"
#include "grading/grade.h"

#include <QTimer>

#include <algorithm>

namespace holecard {
namespace {

/// The store's thread reads and saves these, which must fit well inside a frame.
constexpr qint64 roundsAtATime = 50;

Marks marksOf(const Grade& grade, Standard standard) {
    Marks marks{.player = grade.player, .standard = standard, .sums = grade.breakdown(standard)};
    for (const Decision& decision : grade.decisions) {
        marks.decisions.push_back({.number = decision.number,
                                   .cell = decision.advice.cell,
                                   .chosen = decision.chosen,
                                   .advised = decision.advice.advised(standard),
                                   .missed = decision.advice.isMiss(decision.chosen, standard),
                                   .cost = decision.cost(standard)});
    }
    return marks;
}

GradedRound markRound(const PastRound& round) {
    const TableView& table = round.record.table;
    GradedRound graded{.id = round.id, .game = round.game, .practice = table.practice};
    std::optional<OwnIndices> own;
    if (round.plan) {
        own = {.playbook = playbookFor(table.rules, *round.plan), .method = round.plan->method};
    }
    for (const Grade& grade : gradeRound(round.record, *chartFor(table.rules), own)) {
        for (const Standard standard : allStandards) {
            if (standard != Standard::Indices || round.plan) {
                graded.marks.push_back(marksOf(grade, standard));
            }
        }
    }
    return graded;
}

std::vector<GradedRound> markRounds(const std::vector<PastRound>& rounds) {
    std::vector<GradedRound> graded(rounds.size());
    std::ranges::transform(rounds, graded.begin(), markRound);
    return graded;
}

} // namespace

Grader::Grader(Store& store, QObject* parent) : QObject(parent), m_store(&store) {
    // Queued, so that a round is shown before anything is read for it.
    connect(&store, &Store::roundsSaved, this, &Grader::gradeNextRounds, Qt::QueuedConnection);
    QTimer::singleShot(0, this, &Grader::gradeNextRounds);
    // The rounds in hand may be from a file that has been set aside.
    connect(&store, &Store::troubleChanged, this, [this] { m_grading.drop(); });
}

void Grader::gradeNextRounds() {
    if (m_grading.isRunning() || m_store->problem()) {
        return;
    }
    std::vector<PastRound> rounds;
    m_store->read([&](const History& history) {
        const qint64 graded = history.gradedRoundCount();
        rounds = history.rounds(graded + 1, std::min(history.roundCount(), graded + roundsAtATime));
    });
    if (rounds.empty()) {
        return;
    }
    m_grading.start([rounds = std::move(rounds)] { return markRounds(rounds); },
                    [this](const std::vector<GradedRound>& graded) {
                        if (m_store->addGrades(graded)) {
                            gradeNextRounds();
                        }
                    });
}

} // namespace holecard
