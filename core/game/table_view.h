#pragma once

#include "cards/card.h"
#include "cards/hand.h"
#include "game/action.h"
#include "game/money.h"
#include "game/rules.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

// What anyone standing at the table can see. No type here has room for a face-down card.

namespace holecard {

inline constexpr int mostSeats = 7;

enum class Phase : std::uint8_t { Betting, Insurance, Playing, Over, Surrender, Swap };
enum class Outcome : std::uint8_t { EvenMoney, Surrender, Bust, Push, Blackjack, Lose, Charlie, Win };

struct HandPosition {
    std::size_t seat = 0;
    std::size_t hand = 0;

    friend bool operator==(const HandPosition&, const HandPosition&) = default;
};

struct HandResult {
    Outcome outcome = Outcome::Push;
    Money net;

    friend bool operator==(const HandResult&, const HandResult&) = default;
};

/// What rides on a hand, in opening bets. The house's part wins as chips do, and costs nothing when it loses.
struct Stake {
    int chips = 1;
    int free = 0;

    [[nodiscard]] constexpr int whole() const { return chips + free; }
    [[nodiscard]] constexpr int doubles() const { return std::countr_zero(static_cast<unsigned>(whole())); }
    [[nodiscard]] constexpr Stake doubled(bool forFree) const {
        return forFree ? Stake{.chips = chips, .free = free + whole()} : Stake{.chips = chips + whole(), .free = free};
    }

    friend constexpr auto operator<=>(const Stake&, const Stake&) = default;
};

struct HandView {
    std::vector<Card> cards;
    Total total;
    /// The chips at stake, a double included.
    Money bet;
    bool blackjack = false;
    bool doubled = false;
    bool surrendered = false;
    bool tookEvenMoney = false;
    std::optional<HandResult> result;
    /// What the house has staked on it.
    Money free;
    Stake stake;
    /// Which of the hands that the seat was dealt it is, or was split from.
    int opening = 0;
    bool split = false;
    bool swapped = false;
    /// In a pitch game, so many cards lie face down before `cards`, and the total is 0. At a `Table` none does.
    int faceDown = 0;

    friend bool operator==(const HandView&, const HandView&) = default;
};

struct SideBetView {
    SideBet kind = SideBet::Pairs;
    Money bet;
    /// Both are set as soon as it is decided.
    Hits hits{};
    std::optional<Money> net;

    friend bool operator==(const SideBetView&, const SideBetView&) = default;
};

/// Where a side bet lies.
struct SideSpot {
    std::size_t seat = 0;
    SideBet kind = SideBet::Pairs;

    friend auto operator<=>(const SideSpot&, const SideSpot&) = default;
};

/// It has no stake of 0.
using SideStakes = std::map<SideSpot, Money>;

struct SeatView {
    /// An index into the players.
    std::size_t player = 0;
    /// Which of the table's seven places it is, from 0 on the right.
    int spot = 0;
    /// Empty before the first deal, and for a seat that sits out.
    std::vector<HandView> hands;
    Money insurance;
    /// Both are set when the round is settled. `net` includes the insurance and the side bets.
    std::optional<Money> insuranceNet;
    std::optional<Money> net;
    std::vector<SideBetView> sideBets;

    friend bool operator==(const SeatView&, const SeatView&) = default;
};

struct DealerView {
    /// The face-up cards only.
    std::vector<Card> cards;
    Total total;
    bool holeCardDown = false;
    bool blackjack = false;

    friend bool operator==(const DealerView&, const DealerView&) = default;
};

struct Record {
    std::int64_t won = 0;
    std::int64_t pushed = 0;
    std::int64_t lost = 0;

    [[nodiscard]] std::int64_t total() const { return won + pushed + lost; }
    Record& operator+=(const Record& other) {
        won += other.won;
        pushed += other.pushed;
        lost += other.lost;
        return *this;
    }
    friend bool operator==(const Record&, const Record&) = default;
};

struct PlayerView {
    /// UTF-8, and plain text whatever it holds.
    std::string name;
    /// Leaves out the chips on the table.
    Money bankroll;
    /// Counted in hands, so each hand of a split counts.
    Record record;
    /// What they sat down with.
    Money startingBankroll;
    /// Since the game or the match began. Chips that were bought are no gain.
    Money gain;
    /// Over the same time: the rounds that they came out of ahead, level and behind.
    Record rounds;
    /// A front end plays this player's hands. To the table they are a player like any other, but the game is over
    /// when the people are out of chips.
    bool computer = false;

    friend bool operator==(const PlayerView&, const PlayerView&) = default;
};

/// With infinite decks every count is 0.
struct ShoeView {
    int size = 0;
    int cardsLeft = 0;
    int discards = 0;
    /// How many cards lie behind the cut card, at a table that uses one.
    std::optional<int> cardsBehindCut;
    bool cutCardOut = false;
    /// What anyone who has counted knows: the face-down and burned cards, with those in the shoe or its refill.
    RankCounts unseen{};
    /// The same with their suits. All are 0 in a replay that does not know them.
    CardCounts unseenCards;

    friend bool operator==(const ShoeView&, const ShoeView&) = default;
};

struct InsuranceOffer {
    bool evenMoney = false;
    /// What insurance costs, or what even money wins.
    Money amount;

    friend bool operator==(const InsuranceOffer&, const InsuranceOffer&) = default;
};

struct TableView {
    Rules rules;
    /// The game was given a seed or its first cards.
    bool practice = false;
    Phase phase = Phase::Betting;
    /// Empty while the dealer is busy.
    std::vector<Action> legal;
    std::optional<HandPosition> turn;
    std::optional<InsuranceOffer> offer;
    DealerView dealer;
    std::vector<PlayerView> players;
    /// In the order that they act. A settled round stays until the next deal.
    std::vector<SeatView> seats;
    /// What `Action::Deal` would bet, for each seat.
    std::vector<Money> lastBets;
    /// The dealer's chips, in a match.
    std::optional<Money> bank;
    ShoeView shoe;
    /// Rules that take over when this round ends.
    std::optional<Rules> nextRules;
    bool matchEndedEarly = false;
    std::int64_t roundsSettled = 0;
    /// What the next deal stakes beside the bet of each seat that plays.
    SideStakes sideStakes;

    [[nodiscard]] bool isInRound() const { return phase != Phase::Betting && phase != Phase::Over; }
    [[nodiscard]] bool allows(Action action) const { return std::ranges::count(legal, action) > 0; }
    [[nodiscard]] const PlayerView& playerAt(std::size_t seat) const { return players.at(seats.at(seat).player); }
    friend bool operator==(const TableView&, const TableView&) = default;
};

} // namespace holecard
