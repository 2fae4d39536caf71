#include "progress/track_record.h"

#include "coach/advice.h"
#include "coach/chart_cache.h"
#include "contests/contest.h"
#include "game/replay.h"
#include "store/store.h"
#include "strategy/basic_player.h"

#include <QJsonArray>

#include <algorithm>
#include <functional>
#include <utility>

namespace holecard {
namespace {

using IsOwnSeat = std::function<bool(std::size_t)>;

QString recordSetting(const QString& person) {
    return "track-record/" + person;
}

Topic topicAt(const TableView& table) {
    const std::optional<ChartCell> cell = chartCellAt(table);
    if (!cell) {
        return Topic::Insurance;
    }
    switch (cell->row.part) {
    case ChartPart::Hard:
    case ChartPart::Long: break;
    case ChartPart::Soft: return Topic::Soft;
    case ChartPart::Pairs: return Topic::Pairs;
    }
    return Topic::Hard;
}

bool hasRanks(const HandView& hand, std::vector<Rank> ranks) {
    return std::ranges::is_permutation(hand.cards, ranks, {}, &Card::rank);
}

void addRareHands(std::set<RareHand>& found, const SeatView& seat, const DealerView& dealer) {
    const auto note = [&found](RareHand hand, bool happened) {
        if (happened) {
            found.insert(hand);
        }
    };
    const auto isAceAndTen = [](const HandView& hand) {
        return hand.split && hand.cards.size() == 2 && hand.cards.front().rank == Rank::Ace &&
               hand.total.value == bestTotal;
    };
    note(RareHand::FourHands, std::ranges::count(seat.hands, 0, &HandView::opening) == 4 ||
                                  std::ranges::count(seat.hands, 1, &HandView::opening) == 4);
    note(RareHand::TwoAcesTwoTens, std::ranges::count_if(seat.hands, isAceAndTen) >= 2);
    for (const HandView& hand : seat.hands) {
        const bool suited = hand.blackjack && hand.cards.front().suit == hand.cards.back().suit;
        note(RareHand::Blackjack, hand.blackjack);
        note(RareHand::SuitedBlackjack, suited);
        note(RareHand::BlackJackOfSpades,
             suited && hand.cards.front().suit == Suit::Spades && hasRanks(hand, {Rank::Ace, Rank::Jack}));
        note(RareHand::BlackjackAgainstBlackjack, hand.blackjack && dealer.blackjack);
        note(RareHand::ThreeSevens, hasRanks(hand, {Rank::Seven, Rank::Seven, Rank::Seven}));
        note(RareHand::SixSevenEight, hasRanks(hand, {Rank::Six, Rank::Seven, Rank::Eight}));
        note(RareHand::FiveCardTwentyOne, hand.cards.size() >= 5 && hand.total.value == bestTotal);
        note(RareHand::SixCards, hand.cards.size() >= 6 && !hand.total.isBust());
        note(RareHand::DealerBustsWithSix, dealer.cards.size() >= 6 && dealer.total.isBust());
    }
}

Action actionUnder(const Training& plan, const TableView& table) {
    const int count = Counter(plan.method, stockOf(table.rules)).read(table.shoe).forPlays;
    return adviseOn(table, playbookFor(table.rules, plan), count).indexed;
}

void addDecision(TrackRecord& record, const TableView& table, Action action, const Training* plan) {
    const bool right =
        !slipIn(table, action, *chartFor(table.rules)) || (plan != nullptr && action == actionUnder(*plan, table));
    if (table.phase != Phase::Swap) {
        QString& marks = record.mastery.at(static_cast<std::size_t>(topicAt(table))).marks;
        marks = marks.append(right ? u'1' : u'0').right(Mastery::decisionsKept);
    }
    record.run = right ? record.run + 1 : 0;
    record.longestRun = std::max(record.longestRun, record.run);
}

void addSettledRound(TrackRecord& record, const TableView& table, const IsOwnSeat& isOwn) {
    std::optional<bool> hasBlackjack;
    for (std::size_t index = 0; index < table.seats.size(); ++index) {
        if (const SeatView& seat = table.seats[index]; isOwn(index) && !seat.hands.empty()) {
            hasBlackjack = hasBlackjack.value_or(false) || std::ranges::any_of(seat.hands, &HandView::blackjack);
            addRareHands(record.rareHands, seat, table.dealer);
        }
    }
    if (hasBlackjack && std::exchange(record.lastWasBlackjack, *hasBlackjack) && *hasBlackjack) {
        record.rareHands.insert(RareHand::TwoBlackjacksRunning);
    }
}

/// The last `ungraded` plays, at any seat, are left out.
void addEvents(TrackRecord& record, const std::vector<Event>& events, const IsOwnSeat& isOwn, std::ptrdiff_t ungraded,
               const Training* plan = nullptr) {
    auto graded = std::ranges::count(events, EventKind::Acted, &Event::kind) - ungraded;
    for (std::size_t index = 1; index < events.size(); ++index) {
        const Event& event = events[index];
        if (event.kind == EventKind::RoundSettled) {
            addSettledRound(record, event.view, isOwn);
        } else if (event.action && event.hand) {
            --graded;
            if (graded >= 0 && isOwn(event.hand->seat)) {
                addDecision(record, events[index - 1].view, *event.action, plan);
            }
        }
    }
}

} // namespace

void TrackRecord::add(const RoundRecord& round, const QString& person, const Training* plan) {
    const auto isOwn = [&round, name = person.toStdString()](std::size_t seat) {
        return round.table.playerAt(seat).name == name;
    };
    if (!round.table.practice) {
        addEvents(*this, replay(round).value_or(std::vector<Event>()), isOwn, round.forcedActions, plan);
    }
}

void TrackRecord::add(const Contest& contest, std::size_t entrant) {
    if (contest.isPractice()) {
        return;
    }
    const std::vector<Event> events = contest.allEvents();
    // In a tournament's last round the standings may call for a play that the chart would never make.
    const auto isInLastRound = [&contest](const Event& event) {
        return event.kind == EventKind::Acted && contest.entrants().size() > 1 &&
               event.view.roundsSettled + 1 == contest.view().rounds;
    };
    addEvents(
        *this, events, [entrant](std::size_t seat) { return seat == entrant; },
        std::ranges::count_if(events, isInLastRound));
}

TrackRecord savedTrackRecord(const Store& store, const QString& person) {
    const QJsonObject json = store.jsonSetting(recordSetting(person));
    TrackRecord record{.lastRound = std::max<qint64>(0, json["last_round"].toInteger()),
                       .run = json["run"].toInt(),
                       .longestRun = json["longest_run"].toInt(),
                       .lastWasBlackjack = json["last_was_blackjack"].toBool()};
    for (std::size_t topic = 0; topic < allTopics.size(); ++topic) {
        record.mastery.at(topic).marks = json["mastery"][static_cast<qsizetype>(topic)].toString();
    }
    for (int hand = 0; hand <= static_cast<int>(RareHand::DealerBustsWithSix); ++hand) {
        if (json["rare_hands"].toArray().contains(hand)) {
            record.rareHands.insert(static_cast<RareHand>(hand));
        }
    }
    return record;
}

void saveTrackRecord(Store& store, const QString& person, const TrackRecord& record) {
    QJsonArray mastery;
    for (const Mastery& topic : record.mastery) {
        mastery << topic.marks;
    }
    QJsonArray rareHands;
    for (const RareHand hand : record.rareHands) {
        rareHands << static_cast<int>(hand);
    }
    store.setJsonSetting(recordSetting(person), {{"last_round", record.lastRound},
                                                 {"mastery", mastery},
                                                 {"run", record.run},
                                                 {"longest_run", record.longestRun},
                                                 {"last_was_blackjack", record.lastWasBlackjack},
                                                 {"rare_hands", rareHands}});
}

} // namespace holecard
