#include "cards/shoe.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "common/chart_words.h"
#include "common/coach_words.h"
#include "common/game_options.h"
#include "common/odds_words.h"
#include "common/round_words.h"
#include "common/table_words.h"
#include "formats/card_text.h"
#include "formats/hand_text.h"
#include "formats/input_error.h"
#include "formats/number_text.h"
#include "formats/odds_json.h"
#include "game/legality.h"

#include <QCoreApplication>
#include <limits>

namespace holecard {
namespace {

struct OddsCommand {
    Q_DECLARE_TR_FUNCTIONS(OddsCommand)
};

QString needed(const CommandLine& commandLine, const QString& option) {
    const std::optional<QString> text = commandLine.value(option);
    if (!text) {
        throw InputError(OddsCommand::tr("--%1 is needed, as in: holecard-cli odds --hand \"T 6\" --up T").arg(option));
    }
    return *text;
}

Unseen parseCounts(const QString& text) {
    const QStringList words = itemsOf(text);
    if (std::cmp_not_equal(words.size(), kindCount)) {
        throw InputError(OddsCommand::tr("--unseen takes ten counts, for A, 2 to 9 and T, and %1 has %2.")
                             .arg(quoted(text), QString::number(text.isEmpty() ? 0 : words.size())));
    }
    Unseen unseen;
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        const QString& word = words[static_cast<qsizetype>(kind)];
        // One that no shoe could hold is refused later, with the cause.
        constexpr int most = std::numeric_limits<int>::max();
        const std::optional<std::int64_t> count = numberIn(word).whole(-most, most);
        if (!count) {
            throw InputError(OddsCommand::tr("--unseen: %1 is not a count of cards.").arg(quoted(word)));
        }
        unseen.counts.at(kind) = static_cast<int>(*count);
    }
    return unseen;
}

/// The chart reads cards whose suits are not given as being of mixed ones.
std::vector<Card> cardsFor(const std::vector<CardRequest>& requests) {
    std::vector<Card> cards;
    cards.reserve(requests.size());
    for (const CardRequest& card : requests) {
        cards.push_back({.rank = card.rank, .suit = card.suit.value_or(static_cast<Suit>(cards.size() % suitCount))});
    }
    return cards;
}

CardCounts suitsLeft(const Rules& rules, const std::vector<CardRequest>& seen) {
    CardCounts left = stockOf(rules).cards();
    for (const CardRequest& card : seen) {
        left = card.suit ? left.without({.rank = card.rank, .suit = *card.suit}) : left;
    }
    return left;
}

Situation readSituation(const CommandLine& commandLine) {
    Situation situation{.rules = readRules(commandLine)};
    auto [named, against] = parseHand(needed(commandLine, "hand"), situation.rules.softAces, commandLine.warner());
    if (against && commandLine.isSet("up")) {
        throw InputError(OddsCommand::tr("Give the up card in --hand or in --up, but not in both."));
    }
    const std::vector<CardRequest> up = parseUpCards(against ? *against : needed(commandLine, "up"));
    const bool showsBoth = situation.rules.holeCard == HoleCard::Exposed;
    if (up.size() != (showsBoth ? 2 : 1)) {
        throw InputError(showsBoth
                             ? OddsCommand::tr("At this table --up takes both the dealer's cards, such as \"T 6\".")
                             : OddsCommand::tr("--up takes one card, such as T."));
    }
    situation.hand = cardsFor(named);
    situation.up = cardsFor(up).front();
    situation.exposed = showsBoth ? std::optional(cardsFor(up).back()) : std::nullopt;
    const std::optional<QString> counts = commandLine.value("unseen");
    situation.unseen =
        counts ? parseCounts(*counts) : unseenOffTheTop(situation.rules, situation.hand, situation.dealersCards());

    std::optional<SituationProblem> problem = checkSituation(situation);
    if (counts && !situation.rules.decks) {
        problem = {.fault = SituationFault::CountsOfInfiniteDecks};
    }
    if (problem) {
        throw InputError(problemText(*problem, situation));
    }
    const bool knowsSuits = std::ranges::all_of(named, [](const CardRequest& card) { return card.suit.has_value(); });
    named.insert(named.end(), up.begin(), up.end());
    if (knowsSuits) {
        situation.suits = counts ? CardCounts() : suitsLeft(situation.rules, named);
    }
    // At a table without tens, T is any card that counts 10.
    std::erase_if(named,
                  [&](const CardRequest& card) { return !card.suit && !holds(situation.rules.deck, card.rank); });
    if (const std::optional<CardRequest> missing = firstMissingCard(named, stockOf(situation.rules))) {
        throw InputError(
            OddsCommand::tr("The card %1 is named more often than the shoe holds it.").arg(codeOf(*missing)));
    }
    return situation;
}

QString adviceLines(const Situation& situation, const Analysis& analysis) {
    if (analysis.values.ranked().size() < 2 || isBlackjack(situation.rules, situation.hand)) {
        return {};
    }
    return wrapped(hintText(adviseOn(situation, Chart(situation.rules)), Standard::Basic), 0) + "\n\n";
}

QString valueLines(const ActionValues& values) {
    QString text;
    for (const auto [action, value] : values.ranked()) {
        const QString line = "  " + setLeft(nameOf(action), 11) + signedAmountText(value, 4).rightJustified(7);
        text +=
            (action == values.best().action ? inked(Ink::Good, line + "  " + OddsCommand::tr("best")) : line) + u'\n';
    }
    return text;
}

QString describe(const Situation& situation, const Analysis& analysis) {
    const Rules& rules = situation.rules;
    QStringList caption{tableTitle(rules)};
    if (rules.decks) {
        caption << OddsCommand::tr("Unseen cards: %1").arg(situation.unseen.size());
    }
    const QString title =
        isBlackjack(rules, situation.hand)
            ? OddsCommand::tr("Blackjack against %1").arg(nameOfColumn(chartColumnOf(situation.dealersCards(), rules)))
            : nameOf(chartCellOf(situation.hand, situation.dealersCards(), rules));
    QString text = inked(Ink::Bold, title) + u'\n' + wrapped(caption.join(captionSeparator), 0) + "\n\n";
    if (analysis.beforeThePeek) {
        text += OddsCommand::tr("Average gain before the peek, for a bet of 1") + u'\n' +
                valueLines(*analysis.beforeThePeek) + u'\n';
    }
    text += adviceLines(situation, analysis) +
            (analysis.beforeThePeek ? OddsCommand::tr("Average gain after the peek, for a bet of 1")
                                    : OddsCommand::tr("Average gain, for a bet of 1")) +
            u'\n' + valueLines(analysis.values);
    text +=
        u'\n' +
        (peeksUnder(rules, situation.up.rank) ? OddsCommand::tr("The dealer's hand, after a peek found no blackjack")
                                              : OddsCommand::tr("The dealer's hand")) +
        u'\n';
    for (const DealerEnding& ending : endingsOf(analysis.dealer)) {
        text += "  " + setLeft(ending.name, 11) + percentText(ending.chance, 2).rightJustified(7) + u'\n';
    }
    return text;
}

} // namespace

int runOdds(const QStringList& arguments) {
    CommandLine commandLine(
        "holecard-cli odds", OddsCommand::tr("Works out what each action is worth, and how the dealer will end."),
        ruleOptions()
            << QCommandLineOption(
                   "hand", OddsCommand::tr(R"(The player's cards, as in "T 6", or a hand such as "soft 18".)"), "CARDS")
            << QCommandLineOption("up", OddsCommand::tr("The dealer's up card, or both cards where they are face up."),
                                  "CARD")
            << QCommandLineOption("unseen",
                                  OddsCommand::tr("How many of A, 2 to 9 and T are unseen, the hole card among "
                                                  "them. The default is a full shoe less the cards named."),
                                  "COUNTS")
            << jsonOption());
    if (commandLine.parse(arguments)) {
        const Situation situation = readSituation(commandLine);
        const Analysis analysis = analyse(situation);
        print(commandLine.isSet("json") ? lineOfJson(toJson(analysis)) : describe(situation, analysis));
    }
    return EXIT_SUCCESS;
}

} // namespace holecard
