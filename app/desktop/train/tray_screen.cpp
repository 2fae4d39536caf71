#include "desktop/train/tray_screen.h"

#include "common/counting_words.h"
#include "common/punctuation.h"
#include "desktop/felt/felt_view.h"
#include "desktop/felt/geometry.h"
#include "desktop/felt/tray_painting.h"
#include "desktop/widgets/announcer.h"
#include "desktop/widgets/figure.h"

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

constexpr int traysInASet = 10;
constexpr int decksUnlessFinite = 6;
/// What a true count that is out by one costs a large bet, roughly.
constexpr double costOfACount = 0.05;

/// Where a player's hand would lie.
QRectF placeOfTrayOn(const QRectF& felt) {
    const Geometry geometry(felt.size());
    const qreal unit = geometry.unit();
    return {QPointF(geometry.centreX() - (0.09 * unit), geometry.lettering().bottom() + (0.07 * unit)),
            QPointF(geometry.centreX() + (0.125 * unit), geometry.railTop(geometry.centreX()) - (0.03 * unit))};
}

} // namespace

TrayScreen::TrayScreen(const Setup& setup, QWidget* parent)
    : DrillScreen(setup, traysInASet, parent),
      m_decks(setup.rules.decks.value_or(decksUnlessFinite)),
      m_question(nextQuestion()),
      m_tray(new Canvas(
          "tray",
          [this](QPainter& painter, const QRectF& room) {
              paintTrayFromTheSide(painter, m_art, placeOfTrayOn(room), m_question.discards, m_decks,
                                   m_stage != Stage::Decks);
          },
          &felt())) {
    m_tray->setAccessibleName(tr("The discard tray"));
    m_tray->lower();
    auto* overTheFelt = new QVBoxLayout(&felt());
    overTheFelt->setContentsMargins({});
    overTheFelt->addWidget(m_tray);
    felt().setFocusPolicy(Qt::ClickFocus);
    felt().setLetteringHidden(true);
    askForDecks();
}

void TrayScreen::goOn() {
    if (m_stage == Stage::Answered) {
        m_question = nextQuestion();
        askForDecks();
        reviewAnySet();
    } else if (const std::optional<double> answer = typedAnswer(); answer && m_stage == Stage::Decks) {
        checkDecks(*answer);
    } else if (answer) {
        checkTrueCount(*answer);
    }
    m_tray->update();
}

TrayQuestion TrayScreen::nextQuestion() const {
    return {setup().training.method, m_decks, repetition(), systemDice()};
}

void TrayScreen::askForDecks() {
    m_stage = Stage::Decks;
    m_error.reset();
    lay(bareTable(m_decks, m_question.discards));
    m_tray->setAccessibleDescription(tr("Cards in it: %1").arg(m_question.discards));
    announce(*this, m_tray->accessibleDescription());
    const double step = Counter({.judging = m_question.judging}, {.decks = m_decks}).judged(1) / double{cardsInDeck};
    say(tr("These are the discards. Decks in all: %1. Estimate to the nearest %2.").arg(m_decks).arg(decksText(step)));
    askForNumber(tr("How many decks are left to play?"));
    startClock();
}

void TrayScreen::checkDecks(double answer) {
    const bool right = answer == m_question.decksLeft;
    if (!right) {
        const double running = (m_question.runningCount - pivot()) / 2.0;
        m_error = std::abs((running / std::max(answer, 0.25)) - (running / m_question.decksLeft));
    }
    const QString sum = tr("Decks left: %1 − %2 = %3.")
                            .arg(m_decks)
                            .arg(decksText(m_decks - m_question.decksLeft), decksText(m_question.decksLeft));
    say((right ? tr("Right. %1") : tr("No. %1")).arg(sum), right);
    if (m_question.trueCount) {
        m_stage = Stage::TrueCount;
        askForNumber(
            tr("The running count is %1. What is the true count?").arg(runningCountText(m_question.runningCount)));
    } else {
        finish();
    }
}

void TrayScreen::checkTrueCount(double answer) {
    const int count = m_question.trueCount.value_or(0);
    if (answer != count) {
        m_error = m_error.value_or(0) + std::abs(answer - count);
    }
    say((answer == count ? tr("Right. %1") : tr("No. %1")).arg(division()), answer == count);
    finish();
}

int TrayScreen::pivot() const {
    return Counter(setup().training.method, {.decks = m_decks}).pivot();
}

QString TrayScreen::division() const {
    return divisionText(setup().training.method, pivot(),
                        {.running = m_question.runningCount,
                         .decksLeft = m_question.decksLeft,
                         .forPlays = m_question.trueCount.value_or(0)});
}

QString TrayScreen::lesson() const {
    const QString decks =
        tr("Cards in the tray: %1. Decks left: %2.").arg(m_question.discards).arg(decksText(m_question.decksLeft));
    return sentences({decks, m_question.trueCount ? division() : QString()});
}

void TrayScreen::finish() {
    m_stage = Stage::Answered;
    score(m_question.key, !m_error, costOfACount * m_error.value_or(0), {.text = lesson()});
    prompt(m_error ? tr("This one will come back.") : QString(), tr("Next"));
}

} // namespace holecard
