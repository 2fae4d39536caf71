#include "desktop/controls/action_bar.h"

#include "common/choice_words.h"
#include "common/round_words.h"
#include "desktop/controls/bet_panel.h"
#include "desktop/controls/explanation.h"
#include "desktop/widgets/bar_button.h"
#include "desktop/widgets/keys.h"
#include "formats/table_json.h"
#include "game/legality.h"

#include <QHBoxLayout>
#include <QHoverEvent>
#include <QStackedLayout>

#include <utility>

namespace holecard {
namespace {

int pageFor(Phase phase) {
    switch (phase) {
    case Phase::Betting: break;
    case Phase::Insurance: return 1;
    case Phase::Playing: return 2;
    case Phase::Over: return 3;
    case Phase::Surrender: return 4;
    case Phase::Swap: return 5;
    }
    return 0;
}

} // namespace

ActionBar::ActionBar(QWidget* parent)
    : QWidget(parent),
      m_pages(new QStackedLayout(this)),
      m_betPanel(new BetPanel(this)),
      m_newGame(new BarButton(tr("Play Again"), keyLabel(keys::newGame), BarButton::Look::Main, {200, barButtonHeight},
                              this)) {
    m_newGame->setObjectName("new-game");
    explain(*m_newGame, tr("Start again, with the chips that everyone sat down with."));
    connect(m_newGame, &BarButton::clicked, this, &ActionBar::newGameChosen);

    // In the order of `pageFor`.
    addPage({m_betPanel, buttonFor(Action::Deal, true, 140)});
    addPage({buttonFor(Action::Insure, false, 230), buttonFor(Action::Decline, false, 230), hintButton()});
    addPage({buttonFor(Action::Hit, true, 140), buttonFor(Action::Stand, true, 140),
             buttonFor(Action::Double, false, 120), buttonFor(Action::Split, false, 120),
             buttonFor(Action::Surrender, false, 120), hintButton()});
    addPage({m_newGame});
    addPage({buttonFor(Action::Surrender, false, 230), buttonFor(Action::Decline, false, 230), hintButton()});
    addPage({buttonFor(Action::Swap, true, 190), buttonFor(Action::Keep, true, 190), hintButton()});
    const QList<QWidget*> controls = findChildren<QWidget*>();
    for (QWidget* control : controls) {
        control->installEventFilter(this);
    }
    // The buttons follow the window's size, so they must not hold it open.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ActionBar::seat(const TableView& table) {
    for (const auto& [action, button] : m_buttons) {
        button->setVisible(isEverAllowed(table.rules, action));
    }
    m_betPanel->setVisible(table.rules.betting);
    m_betPanel->seat(table);
}

void ActionBar::offerOnlyHitAndStand() {
    for (const Action action : {Action::Double, Action::Split, Action::Surrender}) {
        firstButtonFor(action).hide();
    }
}

void ActionBar::present(const TableView& table, bool ready) {
    for (const auto& [action, button] : m_buttons) {
        button->setEnabled(ready && table.allows(action));
        button->setText(nameOf(action, table));
        explain(*button, explanationOf(action, table));
    }
    m_betPanel->setEnabled(ready && table.allows(Action::Deal));
    m_newGame->setEnabled(ready);
    for (BarButton* hint : m_hints) {
        hint->setEnabled(ready && table.turn && !table.legal.empty());
    }
    if (table.offer) {
        const QString amount = chipsText(table.offer->amount);
        const bool evenMoney = table.offer->evenMoney;
        firstButtonFor(Action::Insure)
            .setText(evenMoney ? tr("Yes, take %1").arg(amount) : tr("Yes, insure for %1").arg(amount));
        firstButtonFor(Action::Decline).setText(evenMoney ? tr("No, play it out") : tr("No insurance"));
    }
    m_pages->setCurrentIndex(pageFor(table.phase));
}

void ActionBar::askToConfirm() {
    firstButtonFor(Action::Deal).setText(tr("Place Bet"));
    explain(firstButtonFor(Action::Deal), tr("The cards are dealt once everyone has placed a bet."));
}

void ActionBar::pointAt(std::optional<Action> advised) {
    for (const auto& [action, button] : m_buttons) {
        button->setAdvised(action == advised);
    }
    // Gold would draw the eye from the one that is pointed at.
    for (const Action action : {Action::Hit, Action::Stand}) {
        firstButtonFor(action).setLook(advised.value_or(action) == action ? BarButton::Look::Main
                                                                          : BarButton::Look::Plain);
    }
}

void ActionBar::offerNoHints() {
    for (BarButton* hint : m_hints) {
        hint->hide();
    }
}

void ActionBar::setScale(qreal scale) {
    const QList<BarButton*> buttons = findChildren<BarButton*>();
    for (BarButton* button : buttons) {
        button->setScale(scale);
    }
    m_betPanel->setScale(scale);
    for (int page = 0; page < m_pages->count(); ++page) {
        m_pages->widget(page)->layout()->setSpacing(qRound(10 * scale));
    }
    setContentsMargins(0, 0, 0, qRound(7 * scale));
    setFixedHeight(qRound(barButtonHeight * scale) + contentsMargins().bottom());
}

bool ActionBar::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::FocusIn && type != QEvent::FocusOut && type != QEvent::HoverMove &&
        type != QEvent::HoverLeave) {
        return false;
    }
    const QString explanation = qobject_cast<QWidget*>(watched)->whatsThis();
    // A button that turns up under a resting pointer must not talk over the question.
    const auto* hover = type == QEvent::HoverMove ? dynamic_cast<QHoverEvent*>(event) : nullptr;
    if (explanation.isEmpty()) {
        return false;
    }
    if (type == QEvent::FocusIn ||
        (hover != nullptr && hover->globalPosition() != std::exchange(m_pointer, hover->globalPosition()))) {
        Q_EMIT explained(explanation);
    } else if (type == QEvent::FocusOut || type == QEvent::HoverLeave) {
        Q_EMIT explained({});
    }
    return false;
}

void ActionBar::addPage(const QList<QWidget*>& widgets) {
    auto* page = new QWidget(this);
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->addStretch();
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    row->addStretch();
    m_pages->addWidget(page);
}

BarButton* ActionBar::hintButton() {
    auto* button = new BarButton(tr("Hint"), keyLabel(keys::hint), BarButton::Look::Plain, {70, barButtonHeight}, this);
    button->setObjectName("hint");
    explain(*button, tr("Ask the coach for the best play."));
    connect(button, &BarButton::clicked, this, [this] { Q_EMIT explained({}); });
    connect(button, &BarButton::clicked, this, &ActionBar::hintWanted);
    return m_hints.emplace_back(button);
}

BarButton* ActionBar::buttonFor(Action action, bool main, int width) {
    auto* button = new BarButton(nameOf(action), keyLabel(keyFor(action)),
                                 main ? BarButton::Look::Main : BarButton::Look::Plain, {width, barButtonHeight}, this);
    button->setObjectName(m_buttons.contains(action) ? codeOf(action) + "-early" : codeOf(action));
    connect(button, &BarButton::clicked, this, [this, action] { Q_EMIT actionChosen(action); });
    m_buttons.emplace(action, button);
    return button;
}

} // namespace holecard
