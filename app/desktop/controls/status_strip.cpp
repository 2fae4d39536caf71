#include "desktop/controls/status_strip.h"

#include "common/choice_words.h"
#include "common/punctuation.h"
#include "common/round_words.h"
#include "common/side_bet_words.h"
#include "common/table_words.h"
#include "desktop/felt/hand_layout.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/announcer.h"
#include "desktop/widgets/parts.h"

#include <QLabel>

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

QLabel* makePart(const QString& name, Qt::Alignment alignment, QWidget* parent) {
    QLabel* label = makeLabel({}, theme::quiet, parent);
    label->setObjectName(name);
    label->setAlignment(alignment | Qt::AlignVCenter);
    return label;
}

int widthOf(const QLabel& label, const QString& text) {
    return label.fontMetrics().horizontalAdvance(text) + 2;
}

} // namespace

StatusStrip::StatusStrip(QWidget* parent)
    : QWidget(parent),
      m_caption(makePart("caption", Qt::AlignLeft, this)),
      m_message(makePart("message", Qt::AlignHCenter, this)),
      m_record(makePart("record", Qt::AlignRight, this)) {}

void StatusStrip::present(const TableView& table, std::size_t seat, bool ready) {
    const PlayerView& player = table.playerAt(seat);
    m_captionParts = m_fixedCaption.isEmpty() ? tableCaption(table) : m_fixedCaption;
    if (!m_tableName.isEmpty()) {
        m_captionParts.first() = m_tableName;
    }
    const auto nameWithin = [&](qreal least) {
        return m_record->fontMetrics().elidedText(nameOf(player), Qt::ElideRight,
                                                  std::max(qRound(least * m_scale), width() / 7));
    };
    const QString name = nameWithin(70);
    m_record->setText(table.players.size() > 1
                          ? tr("%1: %2", "a player, and their record").arg(name, recordText(player.record))
                          : recordText(player.record));
    QString text = ready ? question(table, seat) : QString();
    const auto people = std::ranges::count(table.players, false, &PlayerView::computer);
    if (!text.isEmpty() && people > 1 && (table.turn || table.rules.betting) && table.phase != Phase::Over) {
        text = tr("%1: %2", "a player, and what they are asked").arg(nameWithin(110), text);
    }
    if (table.nextRules && table.turn && !table.offer) {
        text = sentences({text, tr("The new rules start after this round.")});
    }
    showMessage(text, theme::cream);
}

void StatusStrip::askForBet(const QString& name) {
    ask(tr("%1: %2", "a player, and what they are asked").arg(name, tr("Set your bet, and place it.")));
    announce(*this, m_messageText);
}

void StatusStrip::showRefusal(const QString& reason) {
    showMessage(reason, theme::warning);
    announce(*this, reason);
}

void StatusStrip::showExplanation(const QString& text) {
    if (std::exchange(m_explanation, text) != text) {
        arrange();
    }
}

void StatusStrip::setScale(qreal scale) {
    m_scale = scale;
    m_caption->setFont(theme::textFont(11 * scale));
    m_record->setFont(theme::textFont(11 * scale));
    setFixedHeight(qRound(29 * scale));
    arrange();
}

void StatusStrip::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void StatusStrip::moveEvent(QMoveEvent* /*event*/) {
    arrange();
}

QString StatusStrip::question(const TableView& table, std::size_t seat) {
    if (table.offer) {
        return offerQuestion(*table.offer);
    }
    if (table.phase == Phase::Over) {
        return table.bank ? tr("Play again?") : tr("Play again, or get more chips from the Game menu.");
    }
    if (table.turn) {
        const std::size_t hands = table.seats[seat].hands.size();
        const QString ask = choiceQuestion(table);
        return hands > 1 && table.phase != Phase::Swap
                   ? tr("Hand %1 of %2. %3").arg(table.turn->hand + 1).arg(hands).arg(ask)
                   : ask;
    }
    if (!table.rules.betting) {
        return tr("Press Deal to play.");
    }
    // A hand that is alone on the felt says it itself. The spots cannot, since the next stakes cover them.
    if (const QString sides = sideResultText(table.seats[seat]); !sides.isEmpty() && !isOneHandAlone(table)) {
        return tr("%1 last round. Set your bet.", "side bets and their gain").arg(sides);
    }
    if (table.playerAt(seat).bankroll < smallestStake(table.rules)) {
        return tr("Too few chips to bet. The Game menu has more.");
    }
    if (std::ranges::count(table.players, false, &PlayerView::computer) > 1) {
        return tr("Set your bet, and place it.");
    }
    const auto peoplesSeats = std::ranges::count(
        table.seats, false, [&](const SeatView& each) { return table.players[each.player].computer; });
    return peoplesSeats > 1 ? tr("Set the bet, pick another circle, or deal.") : tr("Set your bet, then deal.");
}

void StatusStrip::showMessage(const QString& text, const QColor& colour) {
    m_messageText = text;
    m_messageColour = colour;
    m_explanation.clear();
    arrange();
}

// The message is centred if it can be. For a long one the caption gives up its last parts, rather than be cut mid-word,
// then the record gives way, and then the type is made smaller.
void StatusStrip::arrange() {
    const int margin = qRound(8 * m_scale);
    const int gap = 3 * margin;
    const QString& text = m_explanation.isEmpty() ? m_messageText : m_explanation;
    theme::setTextColour(*m_message, m_explanation.isEmpty() ? m_messageColour : theme::paleGold);
    for (const qreal size : {13, 12, 11, 10}) {
        m_message->setFont(theme::textFont(size * m_scale));
        if (widthOf(*m_message, text) <= width() - (2 * margin)) {
            break;
        }
    }
    const int recordWidth = widthOf(*m_record, m_record->text());
    m_record->setGeometry(width() - margin - recordWidth, 0, recordWidth, height());
    const bool hasRecord = widthOf(*m_message, text) <= m_record->x() - margin - gap;
    m_record->setVisible(hasRecord);

    const int right = hasRecord ? m_record->x() - gap : width() - margin;
    const int messageWidth = std::min(widthOf(*m_message, text), right - margin);
    const int centred = m_felt->x() - x() + ((m_felt->width() - messageWidth) / 2);
    m_message->setGeometry(std::min(std::max(centred, margin), right - messageWidth), 0, messageWidth, height());
    m_message->setText(m_message->fontMetrics().elidedText(text, Qt::ElideLeft, messageWidth));

    const int room = std::max(0, m_message->x() - margin - gap);
    QStringList parts = m_captionParts;
    while (!parts.isEmpty() && widthOf(*m_caption, parts.join(captionSeparator)) > room) {
        parts.removeLast();
    }
    m_caption->setText(parts.join(captionSeparator));
    m_caption->setGeometry(margin, 0, room, height());
}

} // namespace holecard
