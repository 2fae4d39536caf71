#include "desktop/history/round_list.h"

#include "common/punctuation.h"
#include "common/round_words.h"
#include "common/side_bet_words.h"
#include "common/spoken_words.h"
#include "common/table_words.h"
#include "desktop/felt/card_tiles.h"
#include "desktop/look/scale.h"
#include "desktop/look/theme.h"
#include "formats/table_json.h"
#include "game/replay.h"
#include "game/settlement.h"

#include <QLocale>

#include <algorithm>
#include <map>
#include <utility>

namespace holecard {
namespace {

constexpr int lineHeight = 38;
constexpr int margin = 7;
constexpr int headingWidth = 150;

struct Line {
    QString name;
    std::vector<Card> cards;
    int total = 0;
    QString actions;
    Verdict verdict;
    Standing standing = Standing::Pushed;
};

/// Which hand each action fell on is not stored, but a replay tells.
std::map<std::pair<std::size_t, std::size_t>, QStringList> actionsByHand(const RoundRecord& record) {
    std::map<std::pair<std::size_t, std::size_t>, QStringList> actions;
    const std::vector<Event> events = replay(record).value_or(std::vector<Event>());
    for (std::size_t index = 1; index < events.size(); ++index) {
        if (const Event& event = events[index]; event.action && event.hand) {
            actions[{event.hand->seat, event.hand->hand}] << nameOf(*event.action, events[index - 1].view);
        }
    }
    return actions;
}

std::vector<Line> linesOf(const RoundRecord& record) {
    const TableView& table = record.table;
    const QString dealers = dealerVerdict(table);
    std::vector<Line> lines{{.name = RoundList::tr("Dealer"),
                             .cards = table.dealer.cards,
                             .total = table.dealer.total.value,
                             .actions = dealers}};
    auto actions = actionsByHand(record);
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
        for (std::size_t index = 0; index < table.seats[seat].hands.size(); ++index) {
            const HandView& hand = table.seats[seat].hands[index];
            Verdict verdict = verdictOn(table, hand);
            verdict.reason = verdict.reason == dealers ? QString() : verdict.reason;
            if (const QString insurance = insuranceText(table.seats[seat]); index == 0 && !insurance.isEmpty()) {
                verdict.reason = insurance;
            }
            for (const SideBetView& side : index == 0 ? table.seats[seat].sideBets : std::vector<SideBetView>()) {
                actions[{seat, index}] << briefText(side);
            }
            lines.push_back({.name = nameOf(table.playerAt(seat)),
                             .cards = hand.cards,
                             .total = hand.total.value,
                             .actions = listed(actions[{seat, index}]),
                             .verdict = verdict,
                             .standing = standingOf(hand.result.value_or(HandResult()).outcome)});
        }
    }
    return lines;
}

QStringList headingOf(const PastRound& round) {
    const TableView& table = round.record.table;
    return {RoundList::tr("Round %L1").arg(round.id), QLocale().toString(round.settledAt, QLocale::ShortFormat),
            tableCaption(table).first(table.practice ? 2 : 1).join(captionSeparator)};
}

void paintLine(QPainter& painter, Art& art, const Line& line, const QRectF& box) {
    constexpr int nameWidth = 92;
    constexpr int totalWidth = 30;
    constexpr int verdictWidth = 132;
    painter.setPen(theme::cream);
    theme::drawFitted(painter, {box.topLeft(), QSizeF(nameWidth, box.height())}, line.name, theme::textFont(13),
                      Qt::AlignLeft);
    theme::drawFitted(painter, {box.left() + nameWidth, box.top(), totalWidth, box.height()},
                      QString::number(line.total), theme::textFont(14, QFont::Bold));
    const qreal cardsLeft = box.left() + nameWidth + totalWidth + 4;
    const qreal cardsEnd = paintCardTiles(painter, art, line.cards, {cardsLeft, box.top() + 2});

    const QRectF verdict(box.right() - verdictWidth, box.top() + 2, verdictWidth, (box.height() - 4) / 2);
    const qreal actionsLeft = std::max(cardsEnd, cardsLeft + (5 * cardTileSize.width())) + 8;
    painter.setPen(theme::quiet);
    theme::drawFitted(painter, {QPointF(actionsLeft, box.top()), QPointF(verdict.left() - 6, box.bottom())},
                      line.actions, theme::textFont(12), Qt::AlignLeft);
    theme::drawFitted(painter, verdict.translated(0, verdict.height()), line.verdict.reason, theme::textFont(11),
                      Qt::AlignRight);
    const QColor unlessLevel = line.standing == Standing::Won ? theme::paleGold : theme::warning;
    painter.setPen(line.standing == Standing::Pushed ? theme::cream : unlessLevel);
    theme::drawFitted(painter, verdict.translated(0, line.verdict.reason.isEmpty() ? verdict.height() / 2 : 0),
                      line.verdict.headline, theme::textFont(13, QFont::Bold), Qt::AlignRight);
}

} // namespace

void RoundList::startAt(qint64 newest) {
    beginResetModel();
    m_rounds.clear();
    m_next = newest;
    endResetModel();
    fetchMore({});
}

int RoundList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rounds.size());
}

QVariant RoundList::data(const QModelIndex& index, int role) const {
    if (role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole) {
        return tableTitle(round(index.row()).record.table.rules);
    }
    if (role != Qt::AccessibleTextRole) {
        return {};
    }
    QStringList words = headingOf(round(index.row()));
    for (const Line& line : linesOf(round(index.row()).record)) {
        words << QStringList{line.name, spokenNames(line.cards), line.actions, line.verdict.headline}
                     .join(u' ')
                     .simplified();
    }
    return clauses(words);
}

bool RoundList::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && m_next > 0;
}

void RoundList::fetchMore(const QModelIndex& /*parent*/) {
    constexpr qint64 pageSize = 50;
    const qint64 first = std::max<qint64>(1, m_next - pageSize + 1);
    std::vector<PastRound> page;
    m_store->read(
        [&](const History& history) { page = history.rounds(first, std::min(m_next, history.roundCount())); });
    m_next = page.empty() ? 0 : first - 1;
    if (!page.empty()) {
        beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(page.size()) - 1);
        m_rounds.insert(m_rounds.end(), page.rbegin(), page.rend());
        endInsertRows();
    }
}

void RoundPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const PastRound& round = m_list->round(index.row());
    painter->save();
    const QRectF box = scaleToDesign(*painter, option.rect);
    painter->fillRect(box, option.state.testFlag(QStyle::State_Selected) ? theme::raised : theme::night);
    painter->fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 1), theme::withAlpha(theme::gold, 0.2));

    QRectF part(box.left() + 12, box.top() + margin + 8, headingWidth - 20, 20);
    bool first = true;
    for (const QString& text : headingOf(round)) {
        painter->setPen(first ? theme::gold : theme::quiet);
        theme::drawFitted(*painter, part, text, first ? theme::textFont(13, QFont::Bold) : theme::textFont(11),
                          Qt::AlignLeft);
        part.translate(0, 19);
        first = false;
    }
    QRectF row(box.left() + headingWidth, box.top() + margin, box.width() - headingWidth - 12, lineHeight);
    for (bool isStriped = false; const Line& line : linesOf(round.record)) {
        if (std::exchange(isStriped, !isStriped)) {
            painter->fillRect(row.adjusted(-6, 0, 6, 0), theme::withAlpha(theme::cream, 0.04));
        }
        paintLine(*painter, m_art, line, row);
        row.translate(0, lineHeight);
    }
    painter->restore();
}

QSize RoundPainter::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    std::size_t lines = 1;
    for (const SeatView& seat : m_list->round(index.row()).record.table.seats) {
        lines += seat.hands.size();
    }
    return {1, px((static_cast<int>(lines) * lineHeight) + (2 * margin))};
}

} // namespace holecard
