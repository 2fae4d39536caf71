#include "desktop/history/session_summary.h"

#include "common/chart_words.h"
#include "common/odds_words.h"
#include "common/people.h"
#include "common/punctuation.h"
#include "common/round_words.h"
#include "desktop/coach/score_sheet.h"
#include "desktop/look/surfaces.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/announcer.h"
#include "desktop/widgets/parts.h"
#include "desktop/widgets/picture.h"
#include "store/store.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPainter>

namespace holecard {

SessionSummary::SessionSummary(GameContext& game, QWidget* parent)
    : QWidget(parent),
      m_game(&game),
      m_before(game.table().view()),
      m_isOver(m_before.phase == Phase::Over),
      m_people(makeList("summary-person", {}, 0, this)),
      m_words(makeNote({}, this)),
      m_mistakes(makeTool("see-mistakes", tr("See the Mistakes"), this)) {
    BarButton* close = makeTool("close-summary", "×", this);
    close->setAccessibleName(tr("Close the summary"));
    auto* row = new QHBoxLayout(this);
    auto* emblem = new PictureBox(imageAt(":/tiles/history.png"), this);
    whenScaled(*this, [row, emblem] {
        row->setContentsMargins(px(14), px(6), px(10), px(6));
        emblem->setFixedSize(px(30), px(30));
    });
    row->addWidget(emblem);
    row->addWidget(m_people);
    row->addWidget(m_words, 1);
    row->addWidget(m_mistakes);
    row->addWidget(close);
    m_people->setAccessibleName(tr("Player"));
    setWidth(*m_people, 120);
    m_words->setObjectName("summary");
    theme::setTextColour(*m_words, theme::paleGold);
    hide();
    connect(m_people, &QComboBox::activated, this, &SessionSummary::showChosen);
    connect(m_mistakes, &BarButton::clicked, this, &SessionSummary::showMistakes);
    connect(close, &BarButton::clicked, this, &SessionSummary::dismiss);
    connect(&game.table(), &Table::happened, this, &SessionSummary::hear);
    connect(&game, &GameContext::shownChanged, this, &SessionSummary::see);
    connect(&game.store(), &Store::gradesSaved, this, &SessionSummary::showOnceGraded);
}

void SessionSummary::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect().adjusted(px(4), px(2), -px(4), -px(3)), 1);
}

void SessionSummary::hear(const Event& event) {
    if (event.kind == EventKind::GameStarted || event.kind == EventKind::RoundStarted) {
        dismiss();
    }
    if (event.kind == EventKind::GameStarted && m_before.phase != Phase::Over) {
        sumUp(m_before);
    }
    m_before = event.view;
}

// A match has a sheet of its own for its end.
void SessionSummary::see(const TableView& view) {
    if (!std::exchange(m_isOver, view.phase == Phase::Over) && m_isOver && !view.bank) {
        sumUp(view);
    }
}

void SessionSummary::sumUp(const TableView& table) {
    m_game->store().read([&](const History& history) {
        for (const PastRound& last : history.rounds(history.roundCount(), history.roundCount())) {
            if (table.roundsSettled > 0 && table.rules.betting) {
                m_ended = {.game = last.game, .lastRound = last.id, .table = table};
            }
        }
    });
    showOnceGraded();
}

void SessionSummary::showOnceGraded() {
    if (!m_ended) {
        return;
    }
    m_game->store().read([this, ended = *m_ended](const History& history) {
        if (history.gradedRoundCount() < ended.lastRound) {
            return;
        }
        m_ended.reset();
        m_cards.clear();
        m_people->clear();
        const std::vector<Tally> tallies = history.tallies(ended.game);
        for (const QString& person : peopleAt(ended.table)) {
            if (const auto tally = std::ranges::find(tallies, person, &Tally::name); tally != tallies.end()) {
                m_cards.emplace_back(person, history.reportCard(ended.game, tally->playerId, Standard::Basic));
                m_people->addItem(shownName(person));
            }
        }
        if (!m_cards.empty()) {
            m_people->setVisible(m_cards.size() > 1);
            showChosen();
            show();
        }
    });
}

void SessionSummary::showChosen() {
    const ReportCard& card = m_cards.at(m_people->currentIndex()).second;
    const Breakdown& sums = card.now().sums;
    m_words->setText(tr("That game came to %1: house edge %2, mistakes %3, luck %4.")
                         .arg(signedAmountText(sums.result), signedAmountText(-sums.houseEdge),
                              signedAmountText(-sums.mistakes), signedAmountText(sums.luck())));
    if (sums.sideBets != 0) {
        m_words->setText(
            sentences({m_words->text(), tr("Side bets make up the other %1.").arg(signedAmountText(-sums.sideBets))}));
    }
    m_mistakes->setVisible(!card.mistakes.empty());
    announce(*this, m_words->text());
}

void SessionSummary::showMistakes() {
    const QString person = m_cards.at(m_people->currentIndex()).first;
    const ReportCard& card = m_cards.at(m_people->currentIndex()).second;
    const Breakdown& sums = card.now().sums;
    Score score{.heading = tr("The Last Game"),
                .verdict = tr("Bad luck now does not mean good luck later. You can control only the mistakes."),
                .cards = {{.title = tr("Result"), .figure = signedAmountText(sums.result)},
                          {.title = tr("House edge"), .figure = signedAmountText(-sums.houseEdge)},
                          {.title = tr("Mistakes"), .figure = signedAmountText(-sums.mistakes)},
                          {.title = tr("Luck"), .figure = signedAmountText(sums.luck())}}};
    if (sums.sideBets != 0) {
        score.cards << Score::Card{.title = tr("Side bets"), .figure = signedAmountText(-sums.sideBets)};
    }
    for (const Mistake& mistake : card.mistakes) {
        score.misses << Miss::at(mistake.cell,
                                 tr("%1: you chose %2, and the chart says %3. That costs %4 on average.")
                                     .arg(mistake.cell ? nameOf(*mistake.cell) : tr("Insurance"),
                                          nameIn(mistake.cell, mistake.chosen), nameIn(mistake.cell, mistake.advised),
                                          amountText(mistake.cost)));
    }
    auto* sheet = new ScoreSheet(score, this);
    sheet->addNextStep("history", tr("Play Them Again"), [this, person] { Q_EMIT historyWanted(person); }, true);
    sheet->open();
}

void SessionSummary::dismiss() {
    m_ended.reset();
    if (isAncestorOf(window()->focusWidget())) {
        parentWidget()->setFocus();
    }
    hide();
}

} // namespace holecard
