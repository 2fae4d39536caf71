#include "desktop/train/countdown_screen.h"

#include "common/counting_words.h"
#include "common/odds_words.h"
#include "common/punctuation.h"
#include "desktop/felt/felt_view.h"
#include "desktop/widgets/remembering.h"
#include <QBoxLayout>
#include <QComboBox>

namespace holecard {
namespace {

constexpr int mostAtATime = 4;
/// In milliseconds. The first waits for the player.
constexpr std::array flashes{0, 2000, 1500, 1000, 750, 500, 250};

} // namespace

CountdownScreen::CountdownScreen(const Setup& setup, QWidget* parent)
    : DrillScreen(setup, 1, parent), m_choices(new QWidget(this)), m_deck(setup.training.method.tags, 1, systemDice()) {
    QStringList decks;
    for (int count = 1; count <= deckRange.highest; ++count) {
        decks << tr("Decks: %1").arg(count);
    }
    QStringList atATime;
    for (int count = 1; count <= mostAtATime; ++count) {
        atATime << tr("Cards at a time: %1").arg(count);
    }
    QStringList paces{tr("At my own pace")};
    for (const int milliseconds : std::span(flashes).subspan(1)) {
        paces << tr("Flashes of %1 s").arg(QLocale().toString(milliseconds / 1000.0));
    }
    auto* row = new QHBoxLayout(m_choices);
    row->setAlignment(Qt::AlignCenter);
    row->setContentsMargins(0, 0, 0, px(6));
    m_decks = addChoice("decks", tr("Decks"), decks, 0);
    m_atATime = addChoice("at-a-time", tr("Cards at a time"), atATime, 1);
    m_pace = addChoice("flash", tr("Pace"), paces, 0);
    body().addWidget(m_choices);

    m_flash.setStartValue(0);
    m_flash.setEndValue(1);
    // Under another screen the same cards stay up.
    connect(
        &m_flash, &QVariantAnimation::finished, this, [this] { isEnabled() ? turnCards() : m_flash.start(); },
        Qt::QueuedConnection);

    const CountingMethod& method = setup.training.method;
    felt().setTotalsHidden(true);
    layCards({});
    say(sentences(
        {tr("Count from 0 with %1: %2. Four cards are set aside.").arg(nameOf(method.tags), describe(method.tags)),
         method.countsAcesAside ? tr("Count the aces too.") : QString()}));
    prompt(tr("Space turns the first cards, and starts the clock."), tr("Start"));
}

void CountdownScreen::goOn() {
    if (m_stage == Stage::Ready) {
        begin();
    } else if (m_stage == Stage::Turning) {
        turnCards();
    } else if (const std::optional<double> answer = typedAnswer(); answer && m_stage == Stage::Aces) {
        check(answer);
    } else if (answer) {
        m_countGiven = *answer;
        m_stage = Stage::Aces;
        setup().training.method.countsAcesAside ? askForNumber(tr("How many aces were there?")) : check(std::nullopt);
    }
}

QComboBox* CountdownScreen::addChoice(const QString& name, const QString& purpose, const QStringList& choices,
                                      int chosen) {
    QComboBox* list = makeList(name, choices, chosen, m_choices);
    list->setAccessibleName(purpose);
    remember(*list, *setup().store, "countdown/" + name);
    m_choices->layout()->addWidget(list);
    return list;
}

void CountdownScreen::begin() {
    m_deck = Countdown(setup().training.method.tags, decks(), systemDice());
    m_turned = 0;
    m_stage = Stage::Turning;
    say({});
    felt().setLetteringHidden(true);
    startClock(decks());
    turnCards();
    m_choices->setEnabled(false);
}

void CountdownScreen::turnCards() {
    const auto first = m_deck.cards.begin() + m_turned;
    const auto end = first + std::min<std::ptrdiff_t>(m_atATime->currentIndex() + 1, m_deck.cards.end() - first);
    layCards({first, end});
    m_turned += static_cast<int>(end - first);
    if (first == end) {
        m_stage = Stage::Count;
        askForNumber(tr("What is the running count?"));
        return;
    }
    const int flash = flashes.at(m_pace->currentIndex());
    prompt(tr("Cards left: %1").arg(m_deck.cards.end() - end), flash > 0 ? QString() : tr("Next"));
    if (flash > 0) {
        m_flash.setDuration(flash);
        m_flash.start();
    }
}

void CountdownScreen::check(std::optional<double> aces) {
    const bool right = 2 * m_countGiven == m_deck.runningCount && aces.value_or(m_deck.aces) == m_deck.aces;
    const QString text = 2 * m_countGiven == m_deck.runningCount ? tr("Right: %1, in %2 seconds.")
                                                                 : tr("No: it is %1. That took %2 seconds.");
    say(sentences({text.arg(runningCountText(m_deck.runningCount), amountText(secondsOnClock(), 1)),
                   aces ? tr("Aces: %1, and you said %2.").arg(m_deck.aces).arg(amountText(*aces, 0)) : QString(),
                   tr("These were set aside.")}),
        right);
    score("deck", right, 0);
    layCards(m_deck.setAside);
    m_stage = Stage::Ready;
    m_choices->setEnabled(true);
    prompt({}, tr("Again"));
}

void CountdownScreen::layCards(std::vector<Card> cards) {
    TableView table = bareTable(decks(), m_turned);
    table.shoe.cardsLeft -= static_cast<int>(cards.size());
    table.seats.front().hands.front().cards = std::move(cards);
    lay(table);
}

int CountdownScreen::decks() const {
    return m_decks->currentIndex() + 1;
}

} // namespace holecard
