#include "desktop/controls/bet_panel.h"

#include "common/punctuation.h"
#include "common/refusal_words.h"
#include "common/round_words.h"
#include "common/side_bet_words.h"
#include "common/spoken_words.h"
#include "desktop/controls/bet_field.h"
#include "desktop/controls/explanation.h"
#include "desktop/widgets/announcer.h"
#include "desktop/widgets/bar_button.h"
#include "desktop/widgets/keys.h"
#include "formats/number_text.h"

#include <QHBoxLayout>

namespace holecard {

BetPanel::BetPanel(QWidget* parent) : QWidget(parent), m_field(new BetField(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (std::size_t index = 0; index < keys::chips.size(); ++index) {
        m_chipButtons.push_back(addButton({}, keyLabel(keys::chips.at(index)), QString("chip-%1").arg(index + 1), 46));
        connect(m_chipButtons.back(), &BarButton::clicked, this, [this, index] { addChip(index); });
    }
    row->addWidget(m_field);
    setTabOrder(m_chipButtons.back(), m_field);
    connect(m_field, &BetField::textEdited, this, &BetPanel::betsChanged);
    connect(m_field, &BetField::editingFinished, this, [this] {
        // Return is left to whoever deals, since a refused bet must stop the deal.
        if (!m_field->hasFocus()) {
            commitTypedBet();
        }
    });

    m_undo = addButton(tr("Undo"), keyLabel(keys::undo), "undo", 66);
    m_clear = addButton(tr("Clear"), keyLabel(keys::clear), "clear", 66);
    m_double = addButton(tr("×2"), keyLabel(keys::doubleBet), "double-bet", 66);
    m_double->setAccessibleName(tr("Double the bet"));
    explain(*m_field, tr("Type the bet, and press Return."));
    explain(*m_undo, tr("Take back the last change to the bet."));
    explain(*m_clear, tr("Take the whole bet off the circle."));
    explain(*m_double, tr("Bet twice as much."));
    connect(m_undo, &BarButton::clicked, this, &BetPanel::undo);
    connect(m_clear, &BarButton::clicked, this, &BetPanel::clear);
    connect(m_double, &BarButton::clicked, this, &BetPanel::doubleBet);
}

void BetPanel::seat(const TableView& table) {
    m_draft = {};
    // What was being typed was for the last game, and must not be taken as the field loses the focus.
    m_field->setModified(false);
    m_chips = chipsToOffer(table, m_chipButtons.size());
    for (std::size_t index = 0; index < m_chipButtons.size(); ++index) {
        m_chipButtons[index]->setVisible(index < m_chips.size());
        if (index < m_chips.size()) {
            m_chipButtons[index]->setChip(m_chips[index]);
            explain(*m_chipButtons[index], tr("Add %1 to the bet.").arg(chipsText(m_chips[index])));
        }
    }
}

void BetPanel::open(const TableView& table) {
    m_draft.reset(table);
    m_field->setLargest(Money::chips(table.rules.maxBet));
    refresh();
}

void BetPanel::selectSeat(std::size_t seat, std::optional<SideBet> side) {
    if (commitTypedBet()) {
        m_draft.select(seat, side);
        refresh();
        announceBet();
        if (side) {
            announce(*this, describe(m_draft.table().rules, *side));
        }
    }
}

QString BetPanel::setSideBets(const std::map<SideBet, Money>& stakes) {
    if (const std::optional<Refusal> refusal = m_draft.setSideBets(stakes)) {
        return refusalText(*refusal, m_draft.table());
    }
    refresh();
    Q_EMIT chipsMoved();
    return {};
}

bool BetPanel::pressKey(int key) {
    const std::size_t seats = bets().amounts.size();
    if (const auto chip = static_cast<std::size_t>(key - keys::chips.front()); chip < m_chips.size()) {
        addChip(chip);
    } else if (key == keys::undo || key == Qt::Key_Backspace) {
        undo();
    } else if (key == keys::clear || key == Qt::Key_Delete) {
        clear();
    } else if (key == keys::doubleBet) {
        doubleBet();
    } else if (key == keys::typeBet) {
        m_field->setFocus(Qt::ShortcutFocusReason);
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !sideBetsOnOffer(m_draft.table().rules).empty()) {
        selectNextSpot(key == Qt::Key_Up);
    } else if (key == Qt::Key_Escape) {
        m_draft.select(bets().selectedSeat);
        refresh();
        Q_EMIT typingEnded();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        // The first seat is on the right.
        std::size_t seat = bets().selectedSeat;
        do {
            seat = (seat + (key == Qt::Key_Left ? 1 : seats - 1)) % seats;
        } while (!m_draft.isSelectable(seat));
        selectSeat(seat);
    } else {
        return false;
    }
    return true;
}

bool BetPanel::commitTypedBet() {
    std::optional<Refusal> refusal;
    const TypedNumber typed = numberIn(m_field->text(), Notation::Local);
    if (m_field->isModified()) {
        const std::optional<Money> amount = m_field->typedAmount();
        refusal = amount ? m_draft.check(*amount) : Refusal{.reason = RefusalReason::BetNotWhole};
        if (amount && !refusal) {
            m_draft.setAmount(*amount);
        }
        refresh();
    }
    if (refusal) {
        m_field->selectAll();
        Q_EMIT refused(typed.doubt.isEmpty() ? refusalText(*refusal, m_draft.table()) : typed.doubt);
    } else if (m_field->hasFocus()) {
        Q_EMIT typingEnded();
    }
    return !refusal;
}

bool BetPanel::confirmBet() {
    if (!commitTypedBet()) {
        return false;
    }
    if (bets().selectedSide) {
        m_draft.select(bets().selectedSeat);
        refresh();
    }
    if (const std::optional<Refusal> refusal = m_draft.check(m_draft.amount())) {
        Q_EMIT refused(refusalText(*refusal, m_draft.table()));
        return false;
    }
    if (m_draft.confirm()) {
        return true;
    }
    refresh();
    announceBet();
    Q_EMIT chipsMoved();
    return false;
}

PendingBets BetPanel::betsAsTyped() const {
    const std::optional<Money> typed = m_field->isModified() ? m_field->typedAmount() : std::nullopt;
    return typed && *typed >= Money() && !m_draft.checkUnfinished(*typed) ? m_draft.withAmount(*typed) : bets();
}

void BetPanel::setScale(qreal scale) {
    layout()->setSpacing(qRound(6 * scale));
    m_field->setScale(scale);
}

BarButton* BetPanel::addButton(const QString& text, const QString& key, const QString& name, int width) {
    auto* button = new BarButton(text, key, BarButton::Look::Plain, {width, barButtonHeight}, this);
    button->setObjectName(name);
    layout()->addWidget(button);
    return button;
}

void BetPanel::selectNextSpot(bool forwards) {
    std::vector<std::optional<SideBet>> spots{std::nullopt};
    std::ranges::copy(sideBetsOnOffer(m_draft.table().rules), std::back_inserter(spots));
    const auto now = static_cast<std::size_t>(std::ranges::find(spots, bets().selectedSide) - spots.begin());
    selectSeat(bets().selectedSeat, spots.at((now + (forwards ? 1 : spots.size() - 1)) % spots.size()));
}

void BetPanel::addChip(std::size_t index) {
    if (commitTypedBet()) {
        changeTo(m_draft.amount() + m_chips.at(index));
    }
}

void BetPanel::doubleBet() {
    if (commitTypedBet()) {
        changeTo(m_draft.amount() + m_draft.amount());
    }
}

void BetPanel::clear() {
    changeTo(Money());
    Q_EMIT typingEnded();
}

void BetPanel::undo() {
    m_draft.undo();
    refresh();
    announceBet();
    Q_EMIT chipsMoved();
}

void BetPanel::changeTo(Money amount) {
    if (const std::optional<Refusal> refusal = m_draft.checkUnfinished(amount)) {
        Q_EMIT refused(refusalText(*refusal, m_draft.table()));
        return;
    }
    m_draft.setAmount(amount);
    refresh();
    announceBet();
    Q_EMIT chipsMoved();
}

void BetPanel::announceBet() {
    if (const std::optional<SideBet> side = bets().selectedSide) {
        announce(*this, tr("Side bet %1.").arg(briefText({.kind = *side, .bet = m_draft.amount()})));
    } else if (bets().selectedSeat < m_draft.table().seats.size()) {
        announce(*this, betInWords(m_draft.table(), bets().selectedSeat, m_draft.amount()));
    }
}

void BetPanel::refresh() {
    const Money amount = m_draft.amount();
    for (std::size_t index = 0; index < m_chips.size(); ++index) {
        m_chipButtons[index]->setEnabled(!m_draft.checkUnfinished(amount + m_chips[index]));
    }
    m_undo->setEnabled(m_draft.canUndo());
    m_clear->setEnabled(amount.isPositive());
    m_double->setEnabled(amount.isPositive() && !m_draft.checkUnfinished(amount + amount));
    m_field->showAmount(amount);
    Q_EMIT betsChanged();
}

} // namespace holecard
