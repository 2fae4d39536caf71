#include "formats/table_json.h"

#include "formats/card_text.h"

#include <QJsonArray>

namespace holecard {
namespace {

template <typename Item>
QJsonArray codesOf(const std::vector<Item>& items) {
    QJsonArray codes;
    for (const Item item : items) {
        codes << codeOf(item);
    }
    return codes;
}

template <typename Enum>
std::optional<Enum> namedUpTo(Enum last, const QString& code) {
    for (int value = 0; value <= static_cast<int>(last); ++value) {
        if (codeOf(static_cast<Enum>(value)) == code) {
            return static_cast<Enum>(value);
        }
    }
    return std::nullopt;
}

QJsonValue chipsOrNull(std::optional<Money> amount) {
    return amount ? QJsonValue(amount->inChips()) : QJsonValue();
}

QJsonObject handJson(const HandView& hand) {
    return {{"cards", codesOf(hand.cards)},
            {"total", hand.total.value},
            {"soft", hand.total.soft},
            {"bet", hand.bet.inChips()},
            {"free", hand.free.inChips()},
            {"outcome", hand.result ? QJsonValue(codeOf(hand.result->outcome)) : QJsonValue()}};
}

QJsonObject seatJson(const SeatView& seat, const PlayerView& player) {
    QJsonArray hands;
    for (const HandView& hand : seat.hands) {
        hands << handJson(hand);
    }
    QJsonArray sideBets;
    for (const SideBetView& side : seat.sideBets) {
        sideBets << QJsonObject{{"name", codeOf(side.kind)},
                                {"bet", side.bet.inChips()},
                                {"result", side.net ? QJsonValue(codeOfHits(side.kind, side.hits)) : QJsonValue()},
                                {"net", chipsOrNull(side.net)}};
    }
    return {{"name", QString::fromStdString(player.name)},
            {"bankroll", player.bankroll.inChips()},
            {"net", chipsOrNull(seat.net)},
            {"hands", hands},
            {"side_bets", sideBets}};
}

QJsonObject dealerJson(const DealerView& dealer) {
    QJsonArray cards = codesOf(dealer.cards);
    if (dealer.holeCardDown) {
        cards << "??";
    }
    return {{"cards", cards}, {"total", dealer.total.value}};
}

QJsonValue turnJson(std::optional<HandPosition> turn) {
    if (!turn) {
        return {};
    }
    return QJsonObject{{"seat", static_cast<int>(turn->seat)}, {"hand", static_cast<int>(turn->hand)}};
}

} // namespace

QString codeOf(Action action) {
    switch (action) {
    case Action::Deal: return "deal";
    case Action::Hit: return "hit";
    case Action::Stand: return "stand";
    case Action::Double: return "double";
    case Action::Split: return "split";
    case Action::Surrender: return "surrender";
    case Action::Insure: return "insure";
    case Action::Decline: return "decline";
    case Action::Swap: return "swap";
    case Action::Keep: return "keep";
    }
    return {};
}

QString codeOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::EvenMoney: return "even-money";
    case Outcome::Surrender: return "surrender";
    case Outcome::Bust: return "bust";
    case Outcome::Push: return "push";
    case Outcome::Blackjack: return "blackjack";
    case Outcome::Lose: return "lose";
    case Outcome::Charlie: return "charlie";
    case Outcome::Win: return "win";
    }
    return {};
}

QString codeOf(Phase phase) {
    switch (phase) {
    case Phase::Betting: return "betting";
    case Phase::Insurance: return "insurance";
    case Phase::Playing: return "playing";
    case Phase::Over: return "over";
    case Phase::Surrender: return "surrender";
    case Phase::Swap: return "swap";
    }
    return {};
}

QString codeOf(RefusalReason reason) {
    switch (reason) {
    case RefusalReason::InvalidSetup: return "invalid-setup";
    case RefusalReason::GameOver: return "game-over";
    case RefusalReason::NoRound: return "no-round";
    case RefusalReason::RoundInProgress: return "round-in-progress";
    case RefusalReason::InsurancePending: return "insurance-pending";
    case RefusalReason::InsuranceNotOffered: return "insurance-not-offered";
    case RefusalReason::WrongBetCount: return "wrong-bet-count";
    case RefusalReason::NoBet: return "no-bet";
    case RefusalReason::BetNotWhole: return "bet-not-whole";
    case RefusalReason::BetTooLow: return "bet-too-low";
    case RefusalReason::BetTooHigh: return "bet-too-high";
    case RefusalReason::BetBeyondBankroll: return "bet-beyond-bankroll";
    case RefusalReason::NoDoubling: return "no-doubling";
    case RefusalReason::NoSplitting: return "no-splitting";
    case RefusalReason::NoSurrender: return "no-surrender";
    case RefusalReason::NotTwoCards: return "not-two-cards";
    case RefusalReason::TotalNotDoubled: return "total-not-doubled";
    case RefusalReason::NoDoubleAfterSplit: return "no-double-after-split";
    case RefusalReason::NotAPair: return "not-a-pair";
    case RefusalReason::TooManyHands: return "too-many-hands";
    case RefusalReason::NoResplitAces: return "no-resplit-aces";
    case RefusalReason::SplitAcesStand: return "split-aces-stand";
    case RefusalReason::NoSurrenderAfterSplit: return "no-surrender-after-split";
    case RefusalReason::NotEnoughChips: return "not-enough-chips";
    case RefusalReason::MatchInProgress: return "match-in-progress";
    case RefusalReason::NoMatch: return "no-match";
    case RefusalReason::BadPurchase: return "bad-purchase";
    case RefusalReason::SurrenderPending: return "surrender-pending";
    case RefusalReason::SwapPending: return "swap-pending";
    case RefusalReason::SwapNotOffered: return "swap-not-offered";
    case RefusalReason::DoubledHandStands: return "doubled-hand-stands";
    case RefusalReason::NoRedouble: return "no-redouble";
    case RefusalReason::NoRescue: return "no-rescue";
    case RefusalReason::NoSurrenderAgainstAce: return "no-surrender-against-ace";
    case RefusalReason::SurrenderDeclined: return "surrender-declined";
    case RefusalReason::SideBetNotOffered: return "side-bet-not-offered";
    case RefusalReason::SideBetNotWhole: return "side-bet-not-whole";
    case RefusalReason::SideBetTooHigh: return "side-bet-too-high";
    case RefusalReason::SideBetBeyondBankroll: return "side-bet-beyond-bankroll";
    }
    return {};
}

QString codeOf(SideBet bet) {
    return QString::fromUtf8(QByteArrayView(ruleOf(bet).key));
}

QString codeOfHits(SideBet bet, const Hits& hits) {
    QStringList lines;
    for (std::size_t line = 0; line < hits.size(); ++line) {
        lines << QStringList(hits[line], QString::fromUtf8(QByteArrayView(ruleOf(bet).lines[line])));
    }
    return lines.isEmpty() ? "lose" : lines.join(u'+');
}

Hits hitsNamed(SideBet bet, const QString& code) {
    Hits hits{};
    for (std::size_t line = 0; line < ruleOf(bet).lineCount(); ++line) {
        hits[line] = static_cast<std::uint8_t>(
            code.split(u'+').count(QString::fromUtf8(QByteArrayView(ruleOf(bet).lines[line]))));
    }
    return hits;
}

std::optional<Action> actionNamed(const QString& code) {
    return namedUpTo(allActions.back(), code);
}

std::optional<Outcome> outcomeNamed(const QString& code) {
    return namedUpTo(Outcome::Win, code);
}

QJsonObject toJson(const TableView& table) {
    QJsonArray seats;
    for (const SeatView& seat : table.seats) {
        QJsonObject json = seatJson(seat, table.players[seat.player]);
        if (table.players[seat.player].computer) {
            json["computer"] = true;
        }
        seats << json;
    }
    return {{"phase", codeOf(table.phase)},       {"legal", codesOf(table.legal)},   {"turn", turnJson(table.turn)},
            {"dealer", dealerJson(table.dealer)}, {"bank", chipsOrNull(table.bank)}, {"seats", seats}};
}

} // namespace holecard
