#include "desktop/learn/lesson_screen.h"

#include "common/chart_rule_words.h"
#include "common/coach_words.h"
#include "common/punctuation.h"
#include "desktop/coach/score_sheet.h"
#include "desktop/controls/action_bar.h"
#include "desktop/felt/felt_view.h"
#include "desktop/learn/spotlight.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/announcer.h"
#include "desktop/widgets/keys.h"
#include "desktop/widgets/pips.h"

#include <QKeyEvent>
#include <QStackedLayout>

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

constexpr int mostAnswers = 3;

QList<Miss> rulesMissedIn(const Lesson& test, const LessonPlace& place) {
    QList<Miss> rules;
    for (const auto& [step, chosen] : place.misses) {
        const Advice advice = adviceAt(test, step);
        rules << Miss::of(advice, missText(advice, chosen, Standard::Basic));
    }
    return rules;
}

} // namespace

LessonScreen::LessonScreen(const QList<Lesson>& lessons, qsizetype index, Store& store, const QString& person,
                           QWidget* opener)
    : FeltScreen(lessons.at(index).title, store, opener),
      m_store(&store),
      m_person(person),
      m_index(index),
      m_lessonCount(lessons.size()),
      m_testIndex(std::ranges::find_if(lessons, &Lesson::isTest) - lessons.begin()),
      m_run(lessons.at(index), savedCourse(store, person).places[lessons.at(index).key], person),
      m_spotlight(new Spotlight(felt())),
      m_place(addCaption()),
      m_pips(new Pips(7, this)),
      m_words(makeLabel({}, theme::cream, this)),
      m_controls(new QStackedLayout) {
    m_place->setObjectName("place");
    addTool("lessons", tr("All Lessons"), [this] { Q_EMIT listWanted(); });
    m_words->setObjectName("words");
    m_words->setWordWrap(true);
    m_words->setAlignment(Qt::AlignCenter);
    whenScaled(*m_words, [this] {
        m_words->setFont(theme::textFont(15.5 * uiScale()));
        m_words->setFixedHeight(px(62));
        m_words->setContentsMargins(px(16), 0, px(16), 0);
    });
    m_controls->addWidget(&bar());
    m_controls->addWidget(makeButtons());
    bar().offerNoHints();
    body().addWidget(&felt(), 1);
    body().addSpacing(px(5));
    body().addWidget(m_pips);
    body().addWidget(m_words);
    body().addLayout(m_controls);

    connect(this, &FeltScreen::progressed, this, &LessonScreen::refresh);
    connect(this, &FeltScreen::actionChosen, this, &LessonScreen::take);
    playEvents(m_run.takeEvents());
}

void LessonScreen::keyPressEvent(QKeyEvent* event) {
    const int index = tableKeyOf(*event) - Qt::Key_1;
    if (index >= 0 && index < mostAnswers && m_answers[index]->isVisible()) {
        answer(index);
    } else {
        FeltScreen::keyPressEvent(event);
    }
}

QWidget* LessonScreen::makeButtons() {
    auto* page = new QWidget(this);
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->addStretch();
    const auto add = [&](const QString& name, const QString& key, BarButton::Look look) {
        auto* button = new BarButton({}, key, look, {200, barButtonHeight}, page);
        button->setObjectName(name);
        whenScaled(*button, [button] { button->setScale(barScale()); });
        row->addWidget(button, 0, Qt::AlignTop);
        return button;
    };
    for (int index = 0; index < mostAnswers; ++index) {
        m_answers << add(QString("answer-%1").arg(index + 1), QString::number(index + 1), BarButton::Look::Plain);
        connect(m_answers.last(), &BarButton::clicked, this, [this, index] { answer(index); });
    }
    m_drill = add("drill", {}, BarButton::Look::Plain);
    m_drill->setText(tr("Try the Drill"));
    connect(m_drill, &BarButton::clicked, this, [this] { Q_EMIT drillChosen(m_run.lesson().drill.value_or(Drill())); });
    m_next = add("next", keyLabel(keyFor(Action::Deal)), BarButton::Look::Main);
    connect(m_next, &BarButton::clicked, this, &LessonScreen::goOn);
    row->addStretch();
    return page;
}

void LessonScreen::take(Action action) {
    if (action == Action::Deal && m_next->isVisible()) {
        goOn();
        return;
    }
    if (!bar().isVisible() || !shown().allows(action)) {
        return;
    }
    const int step = m_run.place().step;
    const QString clue = m_run.step().clue;
    m_lastWasRight = m_run.play(action);
    if (m_lastWasRight) {
        carryOn();
        return;
    }
    save();
    correct(clue);
    if (!clue.isEmpty()) {
        return;
    }
    m_explaining.start(
        [lesson = m_run.lesson(), step, action] { return ruleWithReason(adviceAt(lesson, step), action); },
        [this](const QString& rule) { correct(rule); });
}

void LessonScreen::answer(int index) {
    if (m_run.answer(index)) {
        carryOn();
    } else {
        correct(m_run.step().clue);
    }
}

void LessonScreen::goOn() {
    if (!m_nextRound.empty()) {
        playEvents(std::exchange(m_nextRound, {}));
        return;
    }
    if (m_correction) {
        m_correction.reset();
    } else if (m_run.place().step + 1 == m_run.lesson().steps.size()) {
        if (m_index + 1 < m_lessonCount) {
            Q_EMIT lessonChosen(m_index + 1);
        } else {
            Q_EMIT listWanted();
        }
        return;
    } else {
        m_run.goOn();
    }
    carryOn();
}

void LessonScreen::correct(const QString& words) {
    m_correction = words.isEmpty() ? words : sentences({tr("Not quite."), words});
    refresh();
}

void LessonScreen::carryOn() {
    save();
    // So that a screen reader hears the next words even if they are the same.
    m_words->clear();
    std::vector<Event> events = m_run.takeEvents();
    const auto settled = std::ranges::find(events, EventKind::RoundSettled, &Event::kind);
    const auto next = std::find_if(settled, events.end(), [](const Event& event) {
        return event.kind == EventKind::GameStarted || event.kind == EventKind::RoundStarted;
    });
    m_nextRound.assign(next, events.end());
    events.erase(next, events.end());
    playEvents(events);
    if (m_run.isOver()) {
        showScore();
    }
}

void LessonScreen::save() {
    CourseProgress progress = savedCourse(*m_store, m_person);
    progress.note(m_run);
    saveCourse(*m_store, m_person, progress);
    Q_EMIT saved();
}

void LessonScreen::refresh() {
    if (m_run.lesson().onlyHitAndStand) {
        bar().offerOnlyHitAndStand();
    }
    if (m_correction) {
        say(*m_correction, theme::warning);
        showButtons({});
        return;
    }
    const LessonStep waiting = m_nextRound.empty() ? m_run.step() : LessonStep{.words = tr("That was the right play.")};
    const LessonStep step = isCaughtUp() && !m_run.isOver() ? waiting : LessonStep();
    showProgress();
    showButtons(step);
    const bool praises = m_run.lesson().isTest && m_lastWasRight && !step.words.isEmpty();
    say(praises ? sentences({tr("Your last play was right."), step.words}) : step.words, theme::cream);
    felt().setTotalsHidden(!m_run.step().answers.isEmpty() && m_run.step().light == Light::Hand);
    felt().setLetteringHidden(!step.picture.isEmpty());
    felt().setLeftEmblemHidden(!step.picture.isEmpty());
    m_spotlight->present(step.light, step.picture);
    bar().pointAt(step.light == Light::Button ? step.play : std::nullopt);
}

void LessonScreen::showProgress() {
    const Lesson& lesson = m_run.lesson();
    const auto& [step, misses] = m_run.place();
    const qsizetype number = std::min<qsizetype>(m_nextRound.empty() ? step + 1 : step, lesson.steps.size());
    m_place->setText(lesson.isTest ? tr("Hand %1 of %2").arg(number).arg(lesson.steps.size())
                                   : tr("Lesson %1 of %2, step %3 of %4")
                                         .arg(m_index < m_testIndex ? m_index + 1 : m_index - m_testIndex)
                                         .arg(m_index < m_testIndex ? m_testIndex : m_lessonCount - m_testIndex - 1)
                                         .arg(number)
                                         .arg(lesson.steps.size()));
    std::vector marks(lesson.steps.size(), Pips::Mark::Ahead);
    marks.at(number - 1) = Pips::Mark::Current;
    for (int done = 0; done < step; ++done) {
        const Pips::Mark grade = misses.contains(done) ? Pips::Mark::Wrong : Pips::Mark::Right;
        marks.at(done) = lesson.isTest ? grade : Pips::Mark::Done;
    }
    m_pips->setMarks(std::move(marks));
}

void LessonScreen::showButtons(const LessonStep& step) {
    felt().setFocus();
    offerActions(step.play.has_value());
    // While the cards move, the bar stays in its place if it is wanted next.
    m_controls->setCurrentIndex(
        m_run.step().play && m_nextRound.empty() && !m_correction && !m_run.isOver() && shown().isInRound() ? 0 : 1);
    for (int index = 0; index < mostAnswers; ++index) {
        m_answers[index]->setText(step.answers.value(index));
        m_answers[index]->setVisible(index < step.answers.size());
    }
    const bool isRead = !step.words.isEmpty() && !step.play && step.answers.isEmpty();
    const bool isLast = isRead && m_nextRound.empty() && m_run.place().step + 1 == m_run.lesson().steps.size();
    m_drill->setVisible(isLast && m_run.lesson().drill);
    m_next->setVisible(isRead || !m_correction.value_or(QString()).isEmpty());
    if (isLast) {
        const QString onwards = m_index + 1 < m_lessonCount ? tr("Next Lesson") : tr("All Lessons");
        m_next->setText(m_index + 1 == m_testIndex ? tr("Take the Test") : onwards);
    } else {
        m_next->setText(m_correction && !m_run.lesson().isTest ? tr("Try Again") : tr("Next"));
    }
}

void LessonScreen::say(const QString& words, const QColor& colour) {
    theme::setTextColour(*m_words, colour);
    if (m_words->text() != words) {
        m_words->setText(words);
        announce(*this, words);
    }
}

void LessonScreen::showScore() {
    m_explaining.start(
        [test = m_run.lesson(), place = m_run.place()] { return rulesMissedIn(test, place); },
        [this](const QList<Miss>& misses) {
            const bool passed = scoreOf(m_run) >= passMark;
            const auto outOfAll = [this](int right) {
                return tr("%1 of %2").arg(right).arg(m_run.lesson().steps.size());
            };
            auto* sheet = new ScoreSheet(
                {.heading = passed ? tr("You Passed") : tr("Not Yet"),
                 .verdict =
                     passed
                         ? tr("You know the basic plays. The house still has the edge, so play only for the fun of it.")
                         : tr("Look over the rules that you missed, and take the test again when you like."),
                 .cards = {{.title = tr("Right"), .figure = outOfAll(scoreOf(m_run))},
                           {.title = tr("To pass"), .figure = outOfAll(passMark)},
                           {.title = tr("Your best"),
                            .figure = outOfAll(savedCourse(*m_store, m_person).bestScore.value_or(0))}},
                 .misses = misses,
                 .isTriumph = passed},
                this);
            auto* marks = new Pips(18, sheet);
            marks->setMarks(m_pips->marks());
            sheet->addPicture(marks);
            sheet->addNextStep("again", tr("Take It Again"), [this] { Q_EMIT lessonChosen(m_index); }, !passed);
            sheet->addNextStep("pocket-card", tr("Pocket Card"), [this] { Q_EMIT pocketCardWanted(); }, passed);
            sheet->closeWith(*this);
            sheet->open();
        });
}

} // namespace holecard
