#include "desktop/contests/standings_panel.h"

#include "common/contest_words.h"
#include "common/punctuation.h"
#include "common/round_words.h"
#include "desktop/contests/button_puck.h"
#include "desktop/felt/geometry.h"
#include "desktop/look/scale.h"
#include "desktop/look/surfaces.h"
#include "desktop/look/theme.h"

#include <QPainter>

#include <algorithm>

namespace holecard {
namespace {

QString stakeText(const ContestView& contest, std::size_t seat) {
    const TableView& table = contest.table;
    if (chipsOf(table.players[seat]) < smallestStake(table.rules)) {
        return StandingsPanel::tr("Out of chips");
    }
    Money stake = contest.bettor ? contest.bets.at(seat) : Money();
    if (!contest.bettor && !table.seats[seat].net) {
        for (const HandView& hand : table.seats[seat].hands) {
            stake += hand.bet;
        }
    }
    return stake.isZero() ? QString() : StandingsPanel::tr("With %1 at stake").arg(chipsText(stake));
}

} // namespace

StandingsPanel::StandingsPanel(std::vector<Entrant> entrants, QString note, QWidget* parent)
    : Figure("standings", parent), m_entrants(std::move(entrants)), m_note(std::move(note)) {
    setAccessibleName(tr("Standings"));
    setWidth(*this, 196);
}

void StandingsPanel::present(const ContestView& contest) {
    const TableView& table = contest.table;
    const std::vector<Persona> personas = personasOf(table.players);
    m_rows.clear();
    for (std::size_t seat = 0; seat < table.players.size(); ++seat) {
        const std::optional<Habit> habit = m_entrants.at(seat).habit;
        const Row row{.place = placeOf(table, seat),
                      .persona = personas[seat],
                      .name = nameOf(table.players[seat]),
                      .chips = chipsText(chipsOf(table.players[seat])),
                      .habit = habit ? nameOf(*habit) : QString(),
                      .bet = stakeText(contest, seat),
                      .hasButton = seat == contest.button && !contest.isOver(),
                      .isToMove = contest.bettor == seat || (table.turn && table.turn->seat == seat)};
        m_rows.insert(std::ranges::upper_bound(m_rows, row.place, {}, &Row::place), row);
    }

    QStringList lines;
    for (const Row& row : m_rows) {
        QStringList parts{tr("Place %1: %2, %3").arg(QString::number(row.place), row.name, row.chips), row.bet,
                          row.habit, row.hasButton ? tr("Has the button") : QString()};
        parts.removeAll(QString());
        lines << clauses(parts);
    }
    setTextForm(lines << m_note);
    update();
}

void StandingsPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSidePanel(painter, rect());
    QRectF room = QRectF(rect()).adjusted(px(7), px(4), -px(6), -px(8));
    painter.setPen(theme::gold);
    theme::drawFitted(painter, {room.topLeft(), QSizeF(room.width(), px(24))}, accessibleName(),
                      fontFor(Type::Section));
    room.setTop(room.top() + px(26));

    const qreal noteHeight = theme::heightOf(m_note, fontFor(Type::Small), room.width());
    painter.setPen(theme::cream);
    theme::drawWrapped(painter, {room.left(), room.bottom() - noteHeight, room.width(), noteHeight}, m_note,
                       fontFor(Type::Small));

    const qreal pitch = std::min<qreal>(px(64), (room.height() - noteHeight - px(8)) /
                                                    std::max(1.0, static_cast<qreal>(m_rows.size())));
    for (const Row& row : m_rows) {
        paintRow(painter, {room.topLeft(), QSizeF(room.width(), pitch - px(3))}, row);
        room.translate(0, pitch);
    }
}

void StandingsPanel::paintRow(QPainter& painter, const QRectF& box, const Row& row) {
    paintPanel(painter, box, row.isToMove ? 1 : 0);
    if (row.isToMove) {
        painter.setPen(QPen(theme::paleGold, 2));
        painter.setBrush(theme::raised);
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), panelRadius(), panelRadius());
    }
    const bool allAreLevel = m_rows.back().place == 1;
    painter.setPen(row.place == 1 && !allAreLevel ? theme::gold : theme::quiet);
    theme::drawFitted(painter, {box.left() + px(2), box.top(), 1.0 * px(13), box.height()},
                      allAreLevel ? QString("–") : QString::number(row.place), fontFor(Type::Strong));
    const qreal side = std::min<qreal>(px(36), box.height() - px(8));
    const QRectF portrait = rectAround({box.left() + px(16) + (side / 2), box.center().y()}, {side, side});
    paintPortrait(painter, m_art, portrait, row.persona);
    if (row.hasButton) {
        paintPuck(painter, portrait.bottomRight() - QPointF(px(4), px(5)), px(7));
    }

    // In a crowded panel a bet takes the place of the habit.
    QList<std::pair<QString, QColor>> details{{row.bet, theme::paleGold}, {row.habit, theme::quiet}};
    details.removeIf([](const auto& detail) { return detail.first.isEmpty(); });
    details = details.mid(0, box.height() < px(60) ? 1 : 2);
    QRectF line(portrait.right() + px(6), 0, box.right() - portrait.right() - px(12), px(15));
    line.moveTop(box.center().y() - (line.height() * static_cast<qreal>(1 + details.size()) / 2));
    const QFont strong = fontFor(Type::Strong);
    painter.setPen(theme::cream);
    theme::drawFitted(painter, line, row.chips, strong, Qt::AlignRight);
    const QRectF nameBox = line.adjusted(0, 0, -theme::widthOf(row.chips, strong) - px(5), 0);
    theme::drawFitted(painter, nameBox, theme::shortened(row.name, strong, nameBox.width()), strong, Qt::AlignLeft);
    for (const auto& [text, colour] : std::as_const(details)) {
        line.translate(0, line.height());
        painter.setPen(colour);
        theme::drawFitted(painter, line, text, fontFor(Type::Small), Qt::AlignLeft);
    }
}

} // namespace holecard
