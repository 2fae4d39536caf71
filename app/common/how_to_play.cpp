#include "common/how_to_play.h"

#include "common/punctuation.h"
#include "common/round_words.h"
#include "common/side_bet_words.h"
#include "common/table_words.h"
#include "game/legality.h"

#include <QCoreApplication>
#include <QStringList>

namespace holecard {
namespace {

struct HowToPlay {
    Q_DECLARE_TR_FUNCTIONS(HowToPlay)
};

QString onlyIf(bool applies, const QString& sentence) {
    return applies ? sentence : QString();
}

HelpSection basics(const Rules& rules) {
    HelpSection section{.title = HowToPlay::tr("The idea")};
    section.entries << HelpEntry{
        .term = HowToPlay::tr("Aim"),
        .text = HowToPlay::tr("Get closer to 21 than the dealer does. Go over 21 and you bust: you lose, even if the "
                              "dealer busts too."),
        .cards = "Ks 9h 2c"};
    section.entries << HelpEntry{
        .term = HowToPlay::tr("Cards"),
        .text = sentences({HowToPlay::tr("Number cards count their number. Jacks, queens and kings count 10."),
                           onlyIf(rules.deck == Deck::Spanish,
                                  HowToPlay::tr("The tens are taken out, which leaves 48 cards in a deck.")),
                           rules.softAces ? HowToPlay::tr("An ace counts 11, or 1 if 11 would bust. While it counts 11 "
                                                          "the hand is soft, and shows both totals: 7 / 17.")
                                          : HowToPlay::tr("An ace always counts 1, for the dealer too.")}),
        .cards = "7c Qh As"};
    if (rules.betting) {
        section.entries << HelpEntry{.term = HowToPlay::tr("Bets"),
                                     .text =
                                         HowToPlay::tr("Bet from %L1 to %L2 before the deal. The chips are play money.")
                                             .arg(rules.minBet)
                                             .arg(rules.maxBet),
                                     .cards = "$5 $25 $100"};
    }
    return section;
}

QString doublingText(const Rules& rules) {
    const std::optional<Range> totals = doublingTotals(rules);
    return sentences(
        {rules.betting ? HowToPlay::tr("Double your bet, take exactly one more card, and stop.")
                       : HowToPlay::tr("Take exactly one more card, and stop."),
         totals ? HowToPlay::tr("Only on two cards that make a hard %1 to %2.").arg(totals->lowest).arg(totals->highest)
                : HowToPlay::tr("On any first two cards."),
         onlyIf(rules.doubleAnyCards, HowToPlay::tr("Here you may also double after you have hit.")),
         onlyIf(rules.redoubles > 0, rules.redoubles == 1
                                         ? HowToPlay::tr("You may then double the whole stake once more.")
                                         : HowToPlay::tr("You may then double the whole stake twice more.")),
         onlyIf(rules.freeBets,
                HowToPlay::tr("On two cards of hard 9 to 11 it is free: the house puts up the extra bet.")),
         onlyIf(isEverAllowed(rules, Action::Split),
                rules.doubleAfterSplit ? HowToPlay::tr("Also after a split.") : HowToPlay::tr("Not after a split."))});
}

QString splittingText(const Rules& rules) {
    const bool resplits = rules.maxHands > 2;
    return sentences({HowToPlay::tr("Play two cards of equal value as two hands."),
                      onlyIf(rules.betting, HowToPlay::tr("The new hand needs a bet as large as the first.")),
                      onlyIf(rules.freeBets, HowToPlay::tr("For any pair but tens the house puts up that bet. A free "
                                                           "bet wins as chips do, and costs nothing if it loses.")),
                      resplits ? HowToPlay::tr("You may split again, up to %n hands.", nullptr, rules.maxHands)
                               : HowToPlay::tr("You may split only once."),
                      rules.hitSplitAces ? HowToPlay::tr("Split aces play on like other hands.")
                                         : HowToPlay::tr("Split aces get one card each."),
                      onlyIf(resplits, rules.resplitAces ? HowToPlay::tr("Aces may be split again.")
                                                         : HowToPlay::tr("Aces cannot be split again.")),
                      onlyIf(hasBlackjacks(rules), HowToPlay::tr("21 after a split is not a blackjack."))});
}

QString surrenderText(const Rules& rules) {
    QString rescue =
        onlyIf(rules.rescue && asksAfterDouble(rules),
               HowToPlay::tr("You may rescue a doubled hand: give it up, and get half of its chips back."));
    if (rules.surrender == Surrender::None) {
        return rescue;
    }
    return sentences(
        {rules.betting ? HowToPlay::tr("Give up your first two cards, and get half your bet back.")
                       : HowToPlay::tr("Give up your first two cards."),
         onlyIf(hasBlackjacks(rules) && !blackjackEndsRound(rules) && rules.betting,
                surrenderEscapesBlackjack(rules)
                    ? HowToPlay::tr("That holds even if the dealer turns out to have a blackjack.")
                    : HowToPlay::tr("If the dealer turns out to have a blackjack, you still lose it all.")),
         onlyIf(asksSurrenderFirst(rules, Rank::Ten),
                HowToPlay::tr("If the dealer is going to peek, you are asked first, and only then.")),
         onlyIf(rules.surrender == Surrender::EarlyTen && rules.holeCard != HoleCard::Exposed,
                HowToPlay::tr("Not against an ace.")),
         onlyIf(rules.surrender == Surrender::EarlyAny, HowToPlay::tr("Against any card.")), rescue});
}

QString insuranceRuleText(const Rules& rules) {
    return sentences(
        {HowToPlay::tr("When the dealer shows an ace, you may stake half your bet on a dealer blackjack. It "
                       "pays 2 to 1."),
         onlyIf(hasEvenMoney(rules), HowToPlay::tr("If you hold a blackjack, you are offered even money "
                                                   "instead: a sure win of 1 to 1."))});
}

HelpSection moves(const Rules& rules) {
    HelpSection section{.title = HowToPlay::tr("Your moves")};
    const auto add = [&](Action action, const QString& cards, const QString& text) {
        if (isEverAllowed(rules, action)) {
            section.entries << HelpEntry{.term = nameOf(action), .text = text, .action = action, .cards = cards};
        }
    };
    add(Action::Hit, "4d 5s 9h", HowToPlay::tr("Take another card. At 21 the hand stops by itself."));
    add(Action::Stand, "Kd 9c", HowToPlay::tr("Keep the cards that you have."));
    add(Action::Double, "6h 5c", doublingText(rules));
    add(Action::Split, "8s 8h", splittingText(rules));
    add(Action::Surrender, "Jc 6d", surrenderText(rules));
    add(Action::Insure, "As -", insuranceRuleText(rules));
    add(Action::Swap, "Ad 5s",
        HowToPlay::tr("You are dealt two hands, each for your bet. Before you play them you may exchange "
                      "their second cards. A 21 made this way is not a blackjack."));
    return section;
}

QString holeCardText(const Rules& rules) {
    if (rules.holeCard == HoleCard::Exposed) {
        return sentences({HowToPlay::tr("There is none: both of the dealer's cards are dealt face up."),
                          onlyIf(hasBlackjacks(rules), HowToPlay::tr("A dealer blackjack ends the round at once."))});
    }
    const bool canRaise = isEverAllowed(rules, Action::Double) || isEverAllowed(rules, Action::Split);
    return sentences(
        {rules.holeCard == HoleCard::None
             ? HowToPlay::tr("There is none: the dealer's second card comes after you have played.")
             : HowToPlay::tr("The dealer's second card lies face down until you have played."),
         onlyIf(dealerPeeks(rules), HowToPlay::tr("With an ace or a ten showing, the dealer peeks at it, and "
                                                  "a blackjack ends the round at once.")),
         onlyIf(hasBlackjacks(rules) && !dealerPeeks(rules) && rules.betting && canRaise,
                blackjackSparesRaises(rules)
                    ? HowToPlay::tr("A dealer blackjack takes only your opening bet.")
                    : HowToPlay::tr("A dealer blackjack takes your doubles and splits too."))});
}

QString dealersOpening(const Rules& rules) {
    if (rules.holeCard == HoleCard::None) {
        return "9d";
    }
    return rules.holeCard == HoleCard::Exposed ? "9d 7s" : "9d -";
}

QString shuffleText(const Rules& rules) {
    if (!rules.decks) {
        return HowToPlay::tr("The decks are infinite: every card is always as likely as any other.");
    }
    return sentences({*rules.decks == 1 ? HowToPlay::tr("There is one deck.")
                                        : HowToPlay::tr("There are %n decks.", nullptr, *rules.decks),
                      rules.penetration == 0
                          ? HowToPlay::tr("The cards are shuffled before every round.")
                          : HowToPlay::tr("Once %1% of the cards are dealt, the cut card comes out, and they are "
                                          "shuffled when that round ends.")
                                .arg(rules.penetration),
                      onlyIf(rules.burnCards > 0,
                             HowToPlay::tr("Cards burned unseen after each shuffle: %1.").arg(rules.burnCards))});
}

HelpSection dealer(const Rules& rules) {
    const QString drawing = dealerHitsSoft17(rules)
                                ? HowToPlay::tr("The dealer has no choice: hit up to 16 and on a soft 17, then stand.")
                                : HowToPlay::tr("The dealer has no choice: hit up to 16, and stand on every 17.");
    return {
        .title = HowToPlay::tr("The dealer"),
        .entries = {{.term = HowToPlay::tr("Hole card"), .text = holeCardText(rules), .cards = dealersOpening(rules)},
                    {.term = HowToPlay::tr("Drawing"), .text = drawing, .cards = "Qs 6d 4c"},
                    {.term = HowToPlay::tr("The shoe"), .text = shuffleText(rules), .cards = "- - - - -"}}};
}

QString tieText(const Rules& rules) {
    switch (rules.ties) {
    case Ties::Player: return HowToPlay::tr("Equal totals go to you.");
    case Ties::Dealer: return HowToPlay::tr("Equal totals go to the dealer.");
    case Ties::Push: break;
    }
    return HowToPlay::tr("Equal totals are a push: nobody wins or loses.");
}

QString blackjackText(const Rules& rules) {
    if (!hasBlackjacks(rules)) {
        return HowToPlay::tr("Not at this table: an ace with a ten is a hand like any other.");
    }
    return sentences(
        {rules.tiedBlackjack == TiedBlackjack::Win
             ? HowToPlay::tr("An ace and a card worth 10, as your first two cards. It always wins, even against the "
                             "dealer's blackjack.")
             : HowToPlay::tr("An ace and a card worth 10, as your first two cards. It beats any other 21, and "
                             "pushes with the dealer's blackjack."),
         onlyIf(rules.betting, HowToPlay::tr("It pays %1.").arg(payoutText(rules)))});
}

HelpSection winning(const Rules& rules) {
    HelpSection section{.title = HowToPlay::tr("Winning")};
    section.entries << HelpEntry{.term = HowToPlay::tr("Win"),
                                 .text =
                                     sentences({HowToPlay::tr("You win with the higher total, or if the dealer busts."),
                                                onlyIf(rules.betting, HowToPlay::tr("It pays 1 to 1."))}),
                                 .cards = "Kc Qh"}
                    << HelpEntry{.term = HowToPlay::tr("Tie"), .text = tieText(rules), .cards = "Jh 8c"}
                    << HelpEntry{.term = HowToPlay::tr("Blackjack"), .text = blackjackText(rules), .cards = "As Kh"};
    const auto add = [&section](bool applies, const QString& term, const QString& cards, const QString& text) {
        if (applies) {
            section.entries << HelpEntry{.term = term, .text = text, .cards = cards};
        }
    };
    add(rules.player21Wins, "21", "Qd 6c 5h", HowToPlay::tr("Your 21 wins, whatever the dealer holds."));
    add(hasSuitBonuses(rules), HowToPlay::tr("Bonuses"), "6s 7s 8s",
        HowToPlay::tr("A winning 21 that was not doubled pays 3 to 2 with five cards, 2 to 1 with six and 3 to 1 with "
                      "more. 6-7-8 and 7-7-7 pay 3 to 2, or 2 to 1 in one suit, or 3 to 1 in spades."));
    add(rules.dealer22Pushes, "22", "Kc 6h 6s",
        HowToPlay::tr("If the dealer busts with exactly 22, the hands that are waiting push."));
    if (rules.charlie > 0) {
        section.entries << HelpEntry{
            .term = HowToPlay::tr("Charlie"),
            .text =
                sentences({HowToPlay::tr("%n cards without busting win, whatever their total.", nullptr, rules.charlie),
                           onlyIf(hasBlackjacks(rules) && !dealerPeeks(rules),
                                  HowToPlay::tr("Only a dealer blackjack beats them."))}),
            .cards = QString("2c 3d 4s 2h 5c 3s 2d").left((3 * rules.charlie) - 1)};
    }
    if (isMatch(rules)) {
        section.entries << HelpEntry{
            .term = HowToPlay::tr("The match"),
            .text = HowToPlay::tr("The dealer's bank starts with the players' average bankroll. The match ends when "
                                  "the bank is empty, or when a player cannot pay the minimum bet."),
            .cards = "$100 $500 $1000"};
    }
    return section;
}

HelpSection sideBets(const Rules& rules) {
    HelpSection section{
        .title = HowToPlay::tr("Side bets"),
        .entries = {{.term = HowToPlay::tr("Bets"),
                     .text = HowToPlay::tr("You may stake up to %L1 on each, beside your bet. Each wins or loses by "
                                           "itself, and as a rule costs far more than the game does.")
                                 .arg(rules.maxSideBet),
                     .cards = "$1 $5"}}};
    for (const SideBet bet : sideBetsOnOffer(rules)) {
        section.entries << HelpEntry{
            .term = nameOf(bet), .text = describe(rules, bet), .cards = winningCardsOf(bet), .sideBet = bet};
    }
    return section;
}

} // namespace

QList<HelpSection> howToPlay(const Rules& rules) {
    QList<HelpSection> sections{basics(rules), moves(rules), dealer(rules), winning(rules)};
    if (!sideBetsOnOffer(rules).empty()) {
        sections << sideBets(rules);
    }
    return sections;
}

} // namespace holecard
