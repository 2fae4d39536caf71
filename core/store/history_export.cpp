#include "store/history_export.h"

#include "formats/card_text.h"
#include "formats/csv_text.h"
#include "formats/shorthand.h"
#include "formats/table_json.h"
#include "game/presets.h"
#include "game/side_betting.h"

#include "formats/tags_text.h"
#include <QJsonDocument>
#include <QJsonObject>

namespace holecard {
namespace {

QString timeOf(const PastRound& round) {
    return round.settledAt.toUTC().toString(Qt::ISODate);
}

QString number(Money amount) {
    return QString::number(amount.inChips(), 'f', amount.isWhole() ? 0 : 2);
}

/// The system, the running count and the true count. Without a plan they are Hi-Lo's.
QStringList countsBefore(const PastRound& round) {
    const RoundRecord& record = round.record;
    if (!record.table.rules.decks) {
        return {"", "", ""};
    }
    CountingMethod method = round.plan ? round.plan->method : CountingMethod();
    method.alwaysDivides = true;
    const CountReading reading = Counter(method, stockOf(record.table.rules))
                                     .read({.unseen = record.ranksLeft, .unseenCards = record.cardsLeft});
    const QString name = publishedNameOf(method.tags);
    return {name.isEmpty() ? labelledCodeOf(method.tags) : name, QString::number(reading.running / 2.0),
            QString::number(reading.forPlays)};
}

} // namespace

QByteArray jsonLine(const PastRound& round) {
    const QJsonObject table = toJson(round.record.table);
    const QJsonObject line{{"round", round.id},         {"game", round.game},
                           {"time", timeOf(round)},     {"practice", round.record.table.practice},
                           {"dealer", table["dealer"]}, {"seats", table["seats"]}};
    return QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray csvHeader() {
    return "\xEF\xBB\xBF"
           "round,game,time,practice,table,seat,player,hand,cards,total,bet,outcome,hand_net,dealer_cards,dealer_total,"
           "actions,insurance_net,bankroll,rules,free,side_bets_net,count_system,running_count,true_count\r\n";
}

QByteArray csvRows(const PastRound& round) {
    const TableView& table = round.record.table;
    const Preset* preset = presetWith(table.rules);
    const QStringList ofRound{QString::number(round.id), QString::number(round.game), timeOf(round),
                              table.practice ? "true" : "false",
                              preset != nullptr ? QString::fromUtf8(QByteArrayView(preset->key)) : "custom"};
    QString shorthand = shorthandOf(table.rules);
    shorthand = shorthand.contains(u',') ? textCell(shorthand) : shorthand;
    const QStringList counts = countsBefore(round);
    QByteArray rows;
    for (std::size_t seatIndex = 0; seatIndex < table.seats.size(); ++seatIndex) {
        const SeatView& seat = table.seats[seatIndex];
        const PlayerView& player = table.playerAt(seatIndex);
        for (std::size_t index = 0; index < seat.hands.size(); ++index) {
            const HandView& hand = seat.hands[index];
            const HandResult result = hand.result.value_or(HandResult());
            // What belongs to the seat goes on its first hand only, so that the columns add up.
            const bool first = index == 0;
            const QStringList ofHand{QString::number(seatIndex + 1),
                                     textCell(QString::fromStdString(player.name)),
                                     QString::number(index + 1),
                                     spacedCodes(hand.cards),
                                     QString::number(hand.total.value),
                                     number(hand.bet),
                                     codeOf(result.outcome),
                                     number(result.net),
                                     spacedCodes(table.dealer.cards),
                                     QString::number(table.dealer.total.value),
                                     first ? spacedCodes(round.record.actions[seatIndex]) : QString(),
                                     number(first ? seat.insuranceNet.value_or(Money()) : Money()),
                                     number(player.bankroll),
                                     shorthand,
                                     number(hand.free),
                                     number(first ? sideNetOf(seat) : Money())};
            rows += (ofRound + ofHand + counts).join(u',').toUtf8() + "\r\n";
        }
    }
    return rows;
}

} // namespace holecard
