#include "desktop/play/table_trainer.h"

#include "common/counting_words.h"
#include "common/odds_words.h"
#include "common/punctuation.h"
#include "common/round_words.h"
#include "desktop/coach/count_plaque.h"
#include "desktop/coach/count_question.h"
#include "desktop/felt/felt_view.h"
#include "desktop/felt/geometry.h"
#include "desktop/look/scale.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/parts.h"
#include "table/entropy.h"

#include <QEvent>
#include <QRandomGenerator>

#include <utility>

namespace holecard {

TableTrainer::TableTrainer(const GameContext& game, FeltView& felt)
    : QObject(&felt), m_game(&game), m_felt(&felt), m_plaque(new CountPlaque(&felt)) {
    m_plaque->setObjectName("count");
    m_plaque->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plaque->hide();
    felt.installEventFilter(this);
}

void TableTrainer::setTraining(const Training& training) {
    m_training = training;
    m_felt->setTotalsHidden(training.hidesTotals);
    m_felt->setLeftEmblemHidden(training.display == CountDisplay::Shown);
    if (m_countForBets) {
        m_countForBets = reading().forBets;
    }
    showCount();
}

void TableTrainer::see(const TableView& view) {
    const bool roundEnded = view.roundsSettled > m_view.roundsSettled && !m_view.seats.empty();
    m_view = view;
    if (m_countForBets && (roundEnded || (view.isInRound() && !view.dealer.cards.empty()))) {
        gradeBets(std::exchange(m_countForBets, std::nullopt).value_or(0));
    }
    if (view.allows(Action::Deal)) {
        m_countForBets = reading().forBets;
    }
    if (roundEnded) {
        askSometimes();
    }
    showCount();
}

void TableTrainer::hear(const Event& event) {
    if (event.kind == EventKind::RoundStarted) {
        chooseLogFor(event.view);
    }
    if (m_log) {
        m_log->hear(event);
    }
}

void TableTrainer::notePlay(Action action) {
    if (m_log) {
        m_log->notePlay({.action = action});
    }
}

void TableTrainer::forget() {
    m_log.reset();
    m_view = {};
    m_countForBets.reset();
}

QWidget& TableTrainer::plaque() const {
    return *m_plaque;
}

bool TableTrainer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        showCount();
    }
    return false;
}

void TableTrainer::chooseLogFor(const TableView& view) {
    // A report is saved whole after each round, so it must not grow without end.
    constexpr int mostRounds = 300;
    const bool isPractice = m_training.gradesBets || m_training.display == CountDisplay::Asked;
    if (!isPractice || !view.rules.betting || !view.rules.decks) {
        m_log.reset();
        return;
    }
    const Training plan = m_training.inForceAt(view.rules);
    if (!m_log || !m_log->isFor(m_game->person(), view.rules, plan) || m_log->roundsSettled() >= mostRounds) {
        m_log.emplace(PracticeReport{.began = QDateTime::currentDateTimeUtc(),
                                     .rules = view.rules,
                                     .plan = plan,
                                     .seats = static_cast<int>(view.players.size())},
                      m_game->person(), &m_game->store());
    }
}

void TableTrainer::showCount() {
    const bool shown = m_training.display == CountDisplay::Shown && !m_view.seats.empty();
    m_plaque->setVisible(shown);
    if (!shown) {
        return;
    }
    QStringList lines = linesOf(reading(), m_training.method);
    if (m_training.gradesBets && m_view.rules.betting && m_countForBets) {
        lines << rampsBetText(rampsBetAt(*m_countForBets));
    }
    m_plaque->setText(m_view.rules.decks ? lines.join(u'\n') : tr("Infinite decks\nhave no count"));

    const Geometry geometry(m_felt->size());
    m_plaque->setFont(theme::textFont(std::max(11.0, 0.023 * geometry.unit()), QFont::DemiBold));
    m_plaque->adjustSize();
    m_plaque->move(
        std::max(px(10), qRound(geometry.tray().center().x()) - (m_plaque->width() / 2)),
        qRound(std::max(geometry.tray().bottom(), geometry.dealerCards().bottom()) + (0.015 * geometry.unit())));
}

void TableTrainer::gradeBets(int count) {
    if (!m_training.gradesBets || !m_view.rules.betting || !m_view.rules.decks) {
        return;
    }
    const RampStep wanted = rampsBetAt(count);
    std::map<std::size_t, std::vector<int>> byPerson;
    for (std::size_t seat = 0; seat < m_view.seats.size(); ++seat) {
        if (!m_view.playerAt(seat).computer) {
            std::vector<int>& bets = byPerson[m_view.seats[seat].player];
            bets.insert(bets.end(), m_view.seats[seat].hands.empty() ? 0 : 1,
                        static_cast<int>(m_view.lastBets.at(seat).wholeChips()));
        }
    }
    for (const auto& [person, bets] : byPerson) {
        ++m_betsGraded;
        if (bets == wanted.bets()) {
            ++m_betsRight;
            continue;
        }
        const QString tally = tr("Bets by the ramp: %1 of %2.").arg(m_betsRight).arg(m_betsGraded);
        Q_EMIT remarked({.text = sentences({wrongBetText(wanted, bets), tally}), .tone = Remark::Tone::Mistake});
    }
}

void TableTrainer::askSometimes() {
    const bool countCarriesOn = m_view.shoe.cardsBehindCut && !m_view.shoe.cutCardOut && m_view.allows(Action::Deal);
    // Under another screen the felt is disabled, and the question waits for a later round.
    if (m_training.display != CountDisplay::Asked || --m_roundsUntilAsking > 0 || !countCarriesOn ||
        !m_felt->isEnabled()) {
        return;
    }
    m_roundsUntilAsking = entropy().bounded(3, 8);
    auto* question = new CountQuestion(m_training.method, m_view, *m_felt);
    connect(question, &CountQuestion::answered, this, [this](const CountAnswer& answer, const Remark& remark) {
        if (m_log) {
            m_log->noteCount(answer);
        }
        Q_EMIT remarked(remark);
    });
    question->open();
}

} // namespace holecard
