#include "desktop/practice/practice_sheet.h"

#include "common/computer_seats.h"
#include "common/counting_words.h"
#include "common/table_words.h"
#include "desktop/felt/table_picture.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/picture.h"
#include "desktop/widgets/remembering.h"
#include "game/betting.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace holecard {

QStringList othersBeside(const QString& person, int count) {
    QStringList names;
    for (int place = 0; place < mostSeats; ++place) {
        if (placeAmongComputers(person) != place) {
            names << computersName(place);
        }
    }
    return names.mid(0, count);
}

PracticeSheet::PracticeSheet(GameContext& game, QWidget* opener) : Sheet(tr("Casino Practice"), opener), m_game(&game) {
    const Rules rules = withPlainBetting(game.shown().rules);
    const Training training = game.training();
    addCaption()->setText(nameOf(training.method.tags) + captionSeparator.toString() + game.tableInForce().name);
    auto* picture = new PictureBox([rules](QSize size, qreal ratio) { return tablePicture(rules, size, ratio); }, this);
    whenScaled(*picture, [picture] { picture->setFixedSize(px(136), px(76)); });
    auto* top = new QHBoxLayout;
    top->addWidget(picture);
    top->addWidget(makeNote(tr("Keep the count, bet your ramp and make your index plays. Your own chips are not at "
                               "stake. Your ramp: %1.")
                                .arg(describe(training.betsAt(rules))),
                            this),
                   1);
    body().addLayout(top);

    auto* panels = new QHBoxLayout;
    body().addLayout(panels);
    const auto beginPanel = [&](const QString& title) {
        auto* panel = new Panel(title, this);
        m_form = makeForm();
        panel->content().addLayout(m_form);
        panel->content().addStretch();
        panels->addWidget(panel);
    };
    beginPanel(tr("The game"));
    m_others = addNumber("others", tr("Other players"), {.lowest = 0, .highest = mostSeats - 1}, 2);
    m_rounds = addNumber("rounds", tr("Rounds"), {.lowest = 1, .highest = 300}, 30);
    m_pace = addList("pace", tr("The dealer's pace"), {tr("Relaxed"), tr("Normal"), tr("Fast"), tr("Instant")}, 1);
    beginPanel(tr("The pressure"));
    m_seconds = addNumber("seconds", tr("Seconds to decide"), {.lowest = 0, .highest = 60}, 6);
    m_seconds->setSpecialValueText(tr("No clock: the dealer waits"));
    m_asking = addList("asking", tr("Ask for the count"),
                       {tr("Never"), tr("Seldom"), tr("Now and then"), tr("After every round")}, 2);
    // One or two decks are usually dealt from the hand.
    const bool isHandHeld = rules.decks.value_or(deckRange.highest) <= 2;
    m_pitch = addSwitch(isHandHeld ? "pitch" : "pitch-from-a-shoe", tr("Pitch game: the others' cards lie face down"),
                        isHandHeld);
    m_slips = addSwitch("slips", tr("The dealer sometimes gets a total or a payout wrong"), false);
    m_hidesTotals = addSwitch("hide-totals", tr("Hide the totals"), true);
    m_helps = addSwitch("helps", tr("Show the count, and let the coach help"), false);
    body().addStretch();

    addSideButton("reports", tr("Reports"), [this] {
        accept();
        Q_EMIT reportsWanted();
    });
    addCancelButton(tr("Cancel"));
    addButton("start", tr("Start"), [this] { start(); }, true)->setFocus();
    prefer({720, 0});
}

QComboBox* PracticeSheet::addList(const QString& name, const QString& label, const QStringList& choices, int chosen) {
    QComboBox* list = makeList(name, choices, chosen, this);
    remember(*list, m_game->store(), "casino/" + name);
    addField(*m_form, label, list);
    return list;
}

NumberField* PracticeSheet::addNumber(const QString& name, const QString& label, Range range, int value) {
    NumberField* field = makeNumberField(name, range.lowest, range.highest, this);
    field->setValue(value);
    remember(*field, m_game->store(), "casino/" + name);
    addField(*m_form, label, field);
    return field;
}

QCheckBox* PracticeSheet::addSwitch(const QString& name, const QString& text, bool on) {
    auto* box = new QCheckBox(text, this);
    box->setObjectName(name);
    box->setChecked(on);
    remember(*box, m_game->store(), "casino/" + name);
    body().addWidget(box);
    return box;
}

void PracticeSheet::start() {
    constexpr std::array roundsBetweenQuestions{0, 12, 5, 1};
    const PracticeSetup setup{.rules = m_game->shown().rules,
                              .training = m_game->training(),
                              .person = m_game->person(),
                              .others = othersBeside(m_game->person(), m_others->value()),
                              .rounds = m_rounds->value(),
                              .isPitch = m_pitch->isChecked(),
                              .dealerSlips = m_slips->isChecked(),
                              .asksEvery = roundsBetweenQuestions.at(m_asking->currentIndex())};
    const Manner manner{.speed = static_cast<Speed>(m_pace->currentIndex()),
                        .seconds = m_seconds->value(),
                        .hidesTotals = m_hidesTotals->isChecked(),
                        .helps = m_helps->isChecked()};
    if (!setup.rules.decks) {
        showProblem(tr("Infinite decks have no count. Choose another table first."));
    } else if (setup.others.isEmpty() &&
               std::ranges::count(setup.training.rampAt(setup.rules).allSteps(), 0, &RampStep::bet) > 0) {
        showProblem(tr("Your ramp sits some rounds out, so somebody else must play."));
    } else {
        accept();
        Q_EMIT chosen(setup, manner);
    }
}

} // namespace holecard
