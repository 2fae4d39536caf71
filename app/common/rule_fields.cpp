#include "common/rule_fields.h"

#include <QCoreApplication>

namespace holecard {
namespace {

class RuleWords {
    Q_DECLARE_TR_FUNCTIONS(RuleWords)

public:
    static QList<std::pair<QString, QString>> allowedOrNot() {
        return {{"true", tr("Allowed")}, {"false", tr("Not allowed")}};
    }
    static QList<std::pair<QString, QString>> yesOrNo() { return {{"true", tr("Yes")}, {"false", tr("No")}}; }

    static RuleGroup cards() {
        RuleField decks{.key = "decks", .label = tr("Decks")};
        for (int count = deckRange.lowest; count <= deckRange.highest; ++count) {
            decks.choices.emplace_back(QString::number(count), QString::number(count));
        }
        decks.choices.emplace_back("infinite", tr("Infinite"));
        return {.title = tr("The cards"),
                .fields = {decks,
                           {.key = "penetration",
                            .label = tr("Shuffle after"),
                            .range = penetrationRange,
                            .suffix = tr("% is dealt"),
                            .lowestInWords = tr("Continuous shuffler")},
                           {.key = "soft_aces",
                            .label = tr("An ace counts"),
                            .choices = {{"true", tr("1 or 11")}, {"false", tr("Always 1")}}}},
                .cards = "Ac Ad Ah As"};
    }

    static RuleGroup dealer() {
        return {.title = tr("The dealer"),
                .fields = {{.key = "dealer_hits_soft_17",
                            .label = tr("On a soft 17"),
                            .choices = {{"false", tr("Stands")}, {"true", tr("Hits")}}},
                           {.key = "hole_card",
                            .label = tr("Hole card"),
                            .choices = {{"peek", tr("Peeks for blackjack")},
                                        {"no-peek", tr("Does not peek")},
                                        {"none", tr("Has none")},
                                        {"exposed", tr("Face up")}}}},
                .cards = "Ah 6s"};
    }

    static RuleGroup bets() {
        return {.title = tr("Bets"),
                .fields = {{.key = "betting",
                            .label = tr("Play for"),
                            .choices = {{"true", tr("Chips")}, {"false", tr("Nothing")}}},
                           {.key = "min_bet", .label = tr("Smallest bet"), .range = betRange},
                           {.key = "max_bet", .label = tr("Largest bet"), .range = betRange}},
                .cards = "$5 $25 $100"};
    }

    static RuleGroup moves() {
        return {
            .title = tr("Your moves"),
            .fields = {{.key = "double_on",
                        .label = tr("Double on"),
                        .choices = {{"any", tr("Any two cards")},
                                    {"9-11", tr("Hard 9 to 11")},
                                    {"10-11", tr("Hard 10 or 11")},
                                    {"none", tr("Never")}}},
                       {.key = "max_hands",
                        .label = tr("Split"),
                        .choices = {{"1", tr("Never")},
                                    {"2", tr("To two hands")},
                                    {"3", tr("To three hands")},
                                    {"4", tr("To four hands")}}},
                       {.key = "double_after_split", .label = tr("Double after a split"), .choices = allowedOrNot()},
                       {.key = "resplit_aces", .label = tr("Split aces again"), .choices = allowedOrNot()},
                       {.key = "hit_split_aces", .label = tr("Hit split aces"), .choices = allowedOrNot()},
                       {.key = "surrender",
                        .label = tr("Surrender"),
                        .choices = {{"none", tr("Never")},
                                    {"late", tr("Late: not to a blackjack")},
                                    {"early-ten", tr("Early: not against an ace")},
                                    {"early-any", tr("Early: against any card")},
                                    {"early", tr("Early: if there is no peek")}}},
                       {.key = "insurance",
                        .label = tr("Insurance"),
                        .choices = {{"true", tr("Offered")}, {"false", tr("Not offered")}}}},
            .cards = "8s 8h"};
    }

    static RuleGroup winning() {
        return {.title = tr("Winning"),
                .fields = {{.key = "blackjack_pays",
                            .label = tr("Blackjack pays"),
                            .choices = {{"3:2", tr("3 to 2")},
                                        {"6:5", tr("6 to 5")},
                                        {"2:1", tr("2 to 1")},
                                        {"1:1", tr("1 to 1")},
                                        {"none", tr("As any other 21")}}},
                           {.key = "ties",
                            .label = tr("Equal totals"),
                            .choices = {{"push", tr("Push")},
                                        {"player", tr("Go to the player")},
                                        {"dealer", tr("Go to the dealer")}}},
                           {.key = "charlie",
                            .label = tr("A long hand wins"),
                            .choices = {{"0", tr("Never")},
                                        {"5", tr("At five cards")},
                                        {"6", tr("At six cards")},
                                        {"7", tr("At seven cards")}}}},
                .cards = "As Jh"};
    }

    static RuleGroup shoe() {
        return {.title = tr("The shoe"),
                .fields = {{.key = "deck",
                            .label = tr("Each deck"),
                            .choices = {{"standard", tr("52 cards")}, {"spanish", tr("Spanish: no tens")}}},
                           {.key = "burn_cards", .label = tr("Cards burned"), .range = burnRange}},
                .note = tr("A Spanish deck keeps its jacks, queens and kings. A burned card is discarded unseen after "
                           "a shuffle."),
                .cards = "Js Qh Kc"};
    }

    static RuleGroup furtherMoves() {
        return {.title = tr("More moves"),
                .fields = {{.key = "double_any_cards", .label = tr("Double after a hit"), .choices = allowedOrNot()},
                           {.key = "redoubles",
                            .label = tr("Redouble"),
                            .choices = {{"0", tr("Never")}, {"1", tr("Once")}, {"2", tr("Twice")}}},
                           {.key = "rescue", .label = tr("Rescue a double"), .choices = allowedOrNot()},
                           {.key = "free_bets", .label = tr("Free doubles and splits"), .choices = yesOrNo()},
                           {.key = "swap", .label = tr("Swap second cards"), .choices = allowedOrNot()}},
                .note = tr("A redouble doubles a doubled hand again. A rescue gives it up for half of its chips. To "
                           "swap, you play two hands."),
                .cards = "2d 4s 5h"};
    }

    static RuleGroup blackjacks() {
        return {.title = tr("The dealer's blackjack"),
                .fields = {{.key = "dealer_blackjack_takes",
                            .label = tr("A blackjack takes"),
                            .choices = {{"all", tr("All bets")}, {"original", tr("Opening bets only")}}},
                           {.key = "tied_blackjack",
                            .label = tr("Two blackjacks"),
                            .choices = {{"push", tr("Push")}, {"win", tr("Yours wins")}}}},
                .cards = "As Kd"};
    }

    static RuleGroup totals() {
        return {.title = tr("21 and 22"),
                .fields = {{.key = "player_21_wins", .label = tr("Your 21 always wins"), .choices = yesOrNo()},
                           {.key = "bonuses",
                            .label = tr("Bonuses for 21"),
                            .choices = {{"spanish", tr("Yes")}, {"none", tr("No")}}},
                           {.key = "dealer_22_pushes", .label = tr("Dealer's 22 pushes"), .choices = yesOrNo()}},
                .note = tr("The bonuses pay extra for 6-7-8, for 7-7-7, and for a 21 of five cards or more."),
                .cards = "6s 7s 8s"};
    }

    static RuleGroup limits() {
        return {.title = tr("Other limits"),
                .fields = {{.key = "max_side_bet", .label = tr("Largest side bet"), .range = betRange},
                           {.key = "house_bank",
                            .label = tr("Dealer's bank"),
                            .choices = {{"unlimited", tr("Unlimited")}, {"average", tr("Can be broken: a match")}}}},
                .cards = "$500 $1000 $5000"};
    }
};

} // namespace

QList<RulePage> rulePages() {
    return {{RuleWords::cards(), RuleWords::shoe()},
            {RuleWords::dealer(), RuleWords::blackjacks()},
            {RuleWords::moves(), RuleWords::furtherMoves()},
            {RuleWords::winning(), RuleWords::totals()},
            {RuleWords::bets(), RuleWords::limits()}};
}

} // namespace holecard
