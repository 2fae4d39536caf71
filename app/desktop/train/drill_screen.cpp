#include "desktop/train/drill_screen.h"

#include "common/counting_words.h"
#include "common/odds_words.h"
#include "common/punctuation.h"
#include "desktop/coach/coach_note.h"
#include "desktop/coach/score_sheet.h"
#include "desktop/felt/felt_view.h"
#include "desktop/look/theme.h"
#include "desktop/train/progress_screen.h"
#include "desktop/widgets/announcer.h"
#include "store/store.h"
#include "table/entropy.h"
#include "table/game_setup.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRandomGenerator>

#include <algorithm>
#include <utility>

namespace holecard {

QString nameOf(Drill drill) {
    switch (drill) {
    case Drill::Hard: return DrillScreen::tr("Hard Hands");
    case Drill::Soft: return DrillScreen::tr("Soft Hands");
    case Drill::Pairs: return DrillScreen::tr("Pairs");
    case Drill::Countdown: return DrillScreen::tr("Count a Deck Down");
    case Drill::Tray: return DrillScreen::tr("Estimate the Decks");
    case Drill::Indices: return DrillScreen::tr("Index Plays");
    }
    return {};
}

Dice systemDice() {
    return [](int bound) { return entropy().bounded(bound); };
}

DrillScreen::DrillScreen(const Setup& setup, int questionsInASet, QWidget* parent)
    : Screen(nameOf(setup.drill), parent),
      m_setup(setup),
      m_questionsInASet(questionsInASet),
      m_progress(savedProgress(*setup.store, setup.drill, setup.person)),
      m_felt(new FeltView(m_player, this)),
      m_note(new CoachNote(*m_felt)),
      m_score(addCaption()),
      m_prompt(makeLabel({}, theme::cream, this, Type::Lead)),
      m_answer(makeAnswerField("answer", this)),
      m_next(makeButton("next", {}, this, true)) {
    m_player.setSpeed(Speed::Instant);
    m_score->setObjectName("score");
    m_prompt->setObjectName("prompt");
    setType(*m_answer, Type::Lead);
    m_answer->setAlignment(Qt::AlignCenter);
    setWidth(*m_answer, 84);
    setLeastSize(*m_prompt, {0, 50});
    connect(m_next, &BarButton::clicked, this, &DrillScreen::goOn);

    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(m_prompt);
    row->addWidget(m_answer);
    row->addWidget(m_next);
    row->addStretch();
    whenScaled(*row, [row] { row->setSpacing(px(10)); });
    removeMargins();
    body().addWidget(m_felt, 1);
    body().addLayout(row);
    addTool("progress", tr("My Progress"),
            [this] { (new ProgressScreen(*m_setup.store, m_setup.drill, m_setup.person, this))->open(); });
    lay(bareTable(setup.rules.decks.value_or(0), 0));
    prompt({}, {});
    showScore();
}

DrillScreen::~DrillScreen() {
    // Before the player that it points to.
    delete m_felt;
}

void DrillScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space && event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        Screen::keyPressEvent(event);
    } else if (!event->isAutoRepeat() && !m_next->isHidden()) {
        goOn();
    }
}

TableView DrillScreen::bareTable(int decks, int discards) const {
    const int size = decks * cardsInDeck;
    TableView table{.rules = m_setup.rules,
                    .phase = Phase::Playing,
                    .players = {{.name = m_setup.person.toStdString()}},
                    .seats = {{.spot = mostSeats / 2, .hands = {{}}}},
                    .lastBets = {Money()},
                    .shoe = {.size = size, .cardsLeft = size - discards, .discards = discards}};
    table.rules.betting = false;
    return table;
}

void DrillScreen::lay(const TableView& table) {
    m_player.play({{.kind = EventKind::GameStarted}, table});
}

void DrillScreen::say(const QString& text, bool right) {
    m_note->present({.text = text, .tone = right ? Remark::Tone::Advice : Remark::Tone::Mistake});
}

void DrillScreen::prompt(const QString& text, const QString& button) {
    m_felt->setFocus();
    m_prompt->setText(text);
    announce(*this, text);
    m_answer->hide();
    m_next->setText(button);
    m_next->setVisible(!button.isEmpty());
    showNews({});
}

void DrillScreen::askForNumber(const QString& text) {
    prompt(text, tr("Check"));
    m_answer->setAccessibleName(text);
    m_answer->clear();
    m_answer->show();
    m_answer->setFocus();
}

std::optional<double> DrillScreen::typedAnswer() {
    const std::optional<double> number = typedNumber(m_answer->text());
    if (!number) {
        showProblem(tr("Type a number, such as 3, -2 or 1.5."));
        m_answer->selectAll();
    }
    return number;
}

void DrillScreen::score(const std::string& key, bool right, double cost, const Miss& lesson) {
    if (right) {
        m_progress.repetition.noteRight(key);
    } else {
        m_progress.repetition.noteMiss(key, cost);
        if (std::ranges::count(m_misses, lesson.text, &Miss::text) == 0) {
            m_misses << lesson;
        }
    }
    m_set = {.right = m_set.right + (right ? 1 : 0),
             .asked = m_set.asked + 1,
             .seconds = m_set.seconds + (secondsOnClock() / m_decksOnClock)};
    if (m_set.asked == m_questionsInASet) {
        m_progress.sets.push_back(std::exchange(m_set, {}));
        m_hasSetToReview = true;
    }
    saveProgress(*m_setup.store, m_setup.drill, m_setup.person, m_progress);
    showScore();
}

void DrillScreen::reviewAnySet() {
    if (!std::exchange(m_hasSetToReview, false)) {
        return;
    }
    const DrillSet& set = m_progress.sets.back();
    const bool isLearned = 10 * set.right >= 9 * set.asked;
    const auto best = std::ranges::max(m_progress.sets, {}, &DrillSet::right);
    auto* sheet =
        new ScoreSheet({.heading = nameOf(m_setup.drill),
                        .verdict = isLearned ? tr("You know these. You are ready for the next drill.")
                                             : tr("The ones that you missed will come back in the next set."),
                        .cards = {{.title = tr("Right"), .figure = tr("%1 of %2").arg(set.right).arg(set.asked)},
                                  {.title = tr("Seconds for each"), .figure = amountText(set.seconds / set.asked, 1)},
                                  {.title = tr("Your best"), .figure = tr("%1 of %2").arg(best.right).arg(best.asked)}},
                        .misses = std::exchange(m_misses, {})},
                       this);
    const Drill next = allDrills.at((static_cast<std::size_t>(m_setup.drill) + 1) % allDrills.size());
    sheet->addNextStep("again", tr("Another Set"), [this] { startClock(); }, !isLearned);
    sheet->addNextStep(
        "next-drill", tr("Next: %1").arg(nameOf(next)), [this, next] { Q_EMIT drillChosen(next); }, isLearned);
    sheet->closeWith(*this);
    sheet->open();
}

void DrillScreen::showScore() {
    QStringList parts;
    if (m_questionsInASet > 1) {
        parts << tr("This set: %1 right of %2, and %3 to go.")
                     .arg(m_set.right)
                     .arg(m_set.asked)
                     .arg(m_questionsInASet - m_set.asked);
    }
    if (!m_progress.sets.empty()) {
        const DrillSet& last = m_progress.sets.back();
        parts << tr("Last time: %1 of %2, in %3 s.").arg(last.right).arg(last.asked).arg(amountText(last.seconds, 1));
    }
    m_score->setText(sentences(parts));
}

} // namespace holecard
