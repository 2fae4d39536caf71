#include "course/lesson_run.h"

#include "coach/chart_cache.h"
#include "common/round_words.h"
#include "formats/card_text.h"
#include "table/game.h"

#include <algorithm>
#include <array>
#include <utility>

namespace holecard {
namespace {

constexpr std::array lessonBet{Money::chips(10)};

} // namespace

LessonRun::LessonRun(Lesson lesson, LessonPlace place, QString person)
    : m_lesson(std::move(lesson)), m_place(std::move(place)), m_person(std::move(person)) {
    if (m_place.step < 0 || m_place.step >= m_lesson.steps.size()) {
        m_place = {};
    }
    dealUpToPlace();
}

LessonRun::~LessonRun() = default;

const LessonStep& LessonRun::step() const {
    return isOver() ? m_lesson.steps.last() : m_lesson.steps.at(m_place.step);
}

void LessonRun::goOn() {
    if (!isOver()) {
        ++m_place.step;
    }
    if (!isOver() && !step().deal.isEmpty()) {
        deal(step());
    }
}

bool LessonRun::play(Action action) {
    const bool right = action == step().play;
    if (m_lesson.isTest) {
        if (!right) {
            m_place.misses[m_place.step] = action;
        }
        goOn();
    } else if (right) {
        m_game->act(action);
        collectEvents();
        goOn();
    } else {
        dealUpToPlace();
    }
    return right;
}

bool LessonRun::answer(int index) {
    const bool right = index == step().rightAnswer;
    if (right) {
        goOn();
    }
    return right;
}

std::vector<Event> LessonRun::takeEvents() {
    return std::exchange(m_events, {});
}

void LessonRun::dealUpToPlace() {
    int first = m_place.step;
    while (m_lesson.steps.at(first).deal.isEmpty()) {
        --first;
    }
    deal(m_lesson.steps.at(first));
    for (; first < m_place.step; ++first) {
        if (const std::optional<Action> play = m_lesson.steps.at(first).play) {
            m_game->act(*play);
        }
    }
    collectEvents();
}

// Each round is a game of its own, so that it can be given its cards.
void LessonRun::deal(const LessonStep& step) {
    Money chips = defaultBankroll;
    if (m_game != nullptr) {
        chips = m_view.isInRound() ? m_view.players.front().startingBankroll : m_view.players.front().bankroll;
    }
    const Rules rules = presetOf(step.table).rules;
    const bool staysAtTable = m_game != nullptr && m_view.rules == rules;
    m_game = std::make_unique<Game>(GameSetup{.rules = rules,
                                              .players = {{.name = m_person, .bankroll = chips}},
                                              .seed = "lesson",
                                              .topCards = parseCards(step.deal)});
    m_cardsPlayed = step.decksPlayed * cardsInDeck;
    if (staysAtTable) {
        // Without its start, the felt sweeps the last round away as it would in play.
        m_game->takeEvents();
    }
    if (step.sideBet) {
        m_game->placeSideBets(*step.sideBet, std::array{lessonBet.front().half()});
    }
    m_game->deal(lessonBet);
    collectEvents();
}

void LessonRun::collectEvents() {
    for (Event& event : m_game->takeEvents()) {
        event.view.shoe.discards += m_cardsPlayed;
        event.view.shoe.cardsLeft -= m_cardsPlayed;
        if (m_lesson.onlyHitAndStand) {
            std::erase_if(event.view.legal,
                          [](Action action) { return action == Action::Double || action == Action::Split; });
        }
        m_view = event.view;
        m_events.push_back(std::move(event));
    }
}

Advice adviceAt(const Lesson& lesson, int step) {
    const LessonRun run(lesson, {.step = step});
    return adviseOn(run.view(), *chartFor(run.view().rules));
}

} // namespace holecard
