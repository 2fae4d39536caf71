#include "formats/rule_entries.h"

#include "formats/side_bet_text.h"
#include "formats/table_json.h"
#include "game/payoff.h"

#include <QCoreApplication>
#include <QLocale>
#include <QVariant>

#include <algorithm>

namespace holecard {
namespace {

constexpr const char* yesPattern = "true|yes|y|on|1|allowed|offered";
constexpr const char* noPattern = "false|no|n|off|0|none|never|not (?:allowed|offered)";

template <typename Value>
RuleAccess accessTo(Value Rules::* field) {
    return {.get = [=](const Rules& rules) { return static_cast<int>(rules.*field); },
            .set = [=](Rules& rules, int value) { rules.*field = static_cast<Value>(value); }};
}

template <typename Value>
NamedValue namedValue(Value value, const QJsonValue& code, const QString& term, const Wording& words,
                      const Wording& phrases) {
    return {.value = static_cast<int>(value), .code = code, .term = term, .words = words, .phrases = phrases};
}

QString yesOr(const QString& words) {
    return yesPattern + QString("|") + words;
}

QString noOr(const QString& words) {
    return noPattern + QString("|") + words;
}

QString granted(const QString& thing) {
    return QString("(?:%1)(?: allowed| offered)?").arg(thing);
}

QString denied(const QString& thing) {
    return QString("(?:no?|without|w/o) (?:%1)(?: allowed| offered)?|(?:%1) not (?:allowed|offered)").arg(thing);
}

/// Something that a table allows or not, such as DAS and NDAS.
RuleEntry permission(const QString& key, bool Rules::* field, const QString& term, const QString& thing) {
    return {.key = key,
            .otherKeys = thing,
            .access = accessTo(field),
            .values = {namedValue(false, false, u'N' + term, noPattern, denied(thing)),
                       namedValue(true, true, term, yesPattern, granted(thing))}};
}

RuleEntry placed(int place, RuleEntry entry) {
    entry.place = place;
    return entry;
}

RuleEntry alwaysShown(int place, RuleEntry entry) {
    entry.isAlwaysShown = true;
    return placed(place, std::move(entry));
}

RuleEntry decksEntry() {
    static constexpr int infinite = 0;
    return {
        .key = "decks",
        .otherKeys = "(?:num|number of) decks",
        .access = {.get = [](const Rules& rules) { return rules.decks.value_or(infinite); },
                   .set = [](Rules& rules,
                             int decks) { rules.decks = decks == infinite ? std::nullopt : std::optional(decks); }},
        .values = {namedValue(infinite, "infinite", "INF", "infinity|unlimited", "(?:inf|infinite|∞)(?: d| decks?)?"),
                   namedValue(1, 1, {}, "single", "sd|single decks?"),
                   namedValue(2, 2, {}, "double", "dd|double decks?")},
        .numbers = RuleNumbers{.range = deckRange, .term = "%1D", .phrases = R"((\d+) (?:d|dk|decks?)|decks (\d+))"}};
}

RuleEntry penetrationEntry() {
    // The fractions that are left out are payouts.
    const QString share = R"((?!(?:3/2|6/5|[12]/1)$)((?:\d*[.,])?\d+(?: %| percent|(?:/| of | out of )\d+)))";
    const QString name = "pen|penetration|shuffled? after";
    return {.key = "penetration",
            .otherKeys = name,
            .access = accessTo(&Rules::penetration),
            .values = {namedValue(0, 0, "CSM", "none|(?:each|every) (?:round|hand)",
                                  "csm|continuous shuffl(?:er?|ing)(?: machine)?|"
                                  "shuffled? (?:after |before )?(?:each|every) (?:round|hand)")},
            .numbers = RuleNumbers{
                .range = penetrationRange,
                .term = "%1%",
                .words = "(.+?) (?:decks|is dealt)",
                .phrases =
                    QString(R"((?:(?:%1) )?%2(?: pen| penetration|(?: is)? dealt)?|(?:%1) ([\d.]+))").arg(name, share),
                .read = percentageIn}};
}

RuleEntry softAcesEntry() {
    return {.key = "soft_aces",
            .otherKeys = "(?:an )?aces? counts?",
            .access = accessTo(&Rules::softAces),
            .values = {namedValue(false, false, {}, noOr("always 1"), "hard aces|no soft aces|aces count 1"),
                       namedValue(true, true, {}, yesOr("1(?: or |/)11"), "soft aces|aces count 1 or 11")}};
}

RuleEntry soft17Entry() {
    const QString hits = "h 17|(?:dealer )?(?:must )?hits? (?:on )?(?:a )?(?:soft |s)17s?";
    const QString stands = "s 17|(?:dealer )?(?:must )?(?:stand|stay)s? (?:on )?(?:a )?(?:soft |s|all )?17s?";
    return {.key = "dealer_hits_soft_17",
            .otherKeys = hits,
            .access = accessTo(&Rules::dealerHitsSoft17),
            .values = {
                namedValue(false, false, "S17", noOr("stands?"), stands + "|no h 17|(?:on )?(?:a )?soft 17[:=]stands?"),
                namedValue(true, true, "H17", yesOr("hits?"), hits + "|no s 17|(?:on )?(?:a )?soft 17[:=]hits?")}};
}

RuleEntry holeCardEntry() {
    return {.key = "hole_card",
            .otherKeys = "hole",
            .access = accessTo(&Rules::holeCard),
            .values = {namedValue(HoleCard::Peek, "peek", "PEEK", "american|us",
                                  "(?:dealer )?peeks?(?: for (?:bj|blackjack))?|ahc|no e?nhc"),
                       namedValue(HoleCard::NoPeek, "no-peek", "NOPEEK", {},
                                  "no (?:dealer )?peeks?|(?:dealer )?does(?: not|n't) peek"),
                       namedValue(HoleCard::None, "none", "ENHC", noOr("european|has none"),
                                  "e?nhc|(?:european )?no hole(?: card)?"),
                       namedValue(HoleCard::Exposed, "exposed", "EXPOSED", "face up|is face up",
                                  "exposed|both (?:dealer's )?cards (?:are )?face up")}};
}

RuleEntry payoutEntry() {
    const auto pays = [](BlackjackPays value, int win, int bet, const QString& words, const QString& phrases = {}) {
        const QString code = QString("%1:%2").arg(win).arg(bet);
        const QString odds = QString("%1(?: to |[:/-])%2").arg(win).arg(bet);
        return namedValue(
            value, code, code, words,
            QString("(?:(?:bj|blackjack|natural)s? )?(?:pays? )?%1(?: payout| bj| blackjack)?%2").arg(odds, phrases));
    };
    return {.key = "blackjack_pays",
            .otherKeys = "(?:bj|blackjack|natural)(?: pays| payout)?|pays|payout",
            .access = accessTo(&Rules::blackjackPays),
            .values = {pays(BlackjackPays::ThreeToTwo, 3, 2, R"(1[.,]5(?:x|:1| to 1)?|150%)"),
                       pays(BlackjackPays::SixToFive, 6, 5, R"(1[.,]2(?:x|:1| to 1)?|120%)"),
                       pays(BlackjackPays::TwoToOne, 2, 1, R"(2(?:\.0)?|200%)"),
                       pays(BlackjackPays::OneToOne, 1, 1, R"(1(?:\.0)?|100%|evens?|even money)",
                            "|(?:bj|blackjack)s? pays? even money"),
                       namedValue(BlackjackPays::None, "none", "NOBJ", "no|off|false|as any other 21",
                                  "no (?:bj|blackjack)s?|closest to 21 wins")}};
}

RuleEntry tiesEntry() {
    const auto wonBy = [](Ties value, const QString& code, const QString& who) {
        return namedValue(value, code, {}, QString("(?:go to )?(?:the )?(?:%1)(?: wins?)?").arg(who),
                          QString("(?:%1) wins? (?:all )?(?:ties|pushes)|ties (?:go )?to (?:the )?(?:%1)").arg(who));
    };
    return {.key = "ties",
            .otherKeys = "tie|equal totals",
            .access = accessTo(&Rules::ties),
            .values = {namedValue(Ties::Push, "push", {}, "pushes|draw|stand off", "(?:ties|equal totals) push"),
                       wonBy(Ties::Player, "player", "players?"), wonBy(Ties::Dealer, "dealer", "dealer|house")}};
}

RuleEntry doublingEntry() {
    const auto on = [](DoubleOn value, const QString& code, const QString& term, const QString& words,
                       const QString& terms) {
        return namedValue(value, code, term, words,
                          QString("%1|doubl(?:e|ing)(?: down)?(?: on)? (?:%2)").arg(terms, words));
    };
    const QString then = R"((?:,?\s(?:or\s|and\s)?|[,/-]|\sto\s))";
    const QString totals = "(?:only )?(?:hard )?%1(?: only)?";
    return {
        .key = "double_on",
        .otherKeys = "doubl(?:e|ing)(?: down)?",
        .access = accessTo(&Rules::doubleOn),
        .values = {on(DoubleOn::Any, "any", "DOA", "all|anything|any(?: first)?(?: 2)?(?: cards)?", "doa|da2|d2"),
                   on(DoubleOn::NineToEleven, "9-11", "D9", totals.arg("9(?:" + then + "10)?" + then + "11"),
                      "do?9(?:[/-]11)?"),
                   on(DoubleOn::TenToEleven, "10-11", "D10", totals.arg("10" + then + "11"), "do?10(?:[/-]11)?"),
                   namedValue(DoubleOn::None, "none", "ND", noPattern, "nd|" + denied("doubl(?:es?|ing)(?: down)?"))}};
}

RuleEntry handsEntry() {
    // Books count the splits, of which there is one fewer than hands.
    const auto splits = [](int count, const QString& words, const QString& phrases) {
        return namedValue(count + 1, count + 1, QString("SPL%1").arg(count), words,
                          QString("spl %1|%1 splits?|split (?:up to )?%1 times?|%2").arg(count).arg(phrases));
    };
    const QString splitting = "split(?:s|ting)?";
    return {.key = "max_hands",
            .otherKeys = "hands|(?:re )?split to|(?:max )?split hands",
            .access = accessTo(&Rules::maxHands),
            .values = {splits(0, "never|none", "sp0|split[:=](?:never|none)|" + denied(splitting)),
                       splits(1, "once", "sp1|nrsp?|split[:=]? (?:only )?once|" + denied("re " + splitting)),
                       splits(2, "twice", "split[:=]? twice"), splits(3, {}, "(?:sp|rsp?) 4|re " + splitting)},
            .numbers = RuleNumbers{
                .range = maxHandsRange,
                .words = R"((?:up )?(?:to )?(\d+) hands?)",
                .phrases = R"((?:re )?splits?[:=]? (?:up )?to (\d+)(?: hands?)?|(?:max |split[:=])(\d) hands?)"}};
}

RuleEntry surrenderEntry() {
    const QString thing = "surr?(?:ender)?";
    return {
        .key = "surrender",
        .otherKeys = thing,
        .access = accessTo(&Rules::surrender),
        .values = {
            namedValue(Surrender::None, "none", "NS", noPattern, "nsr?|" + denied("[le]sr?|(?:late |early )?" + thing)),
            namedValue(Surrender::Late, "late", "LS", yesOr("late:not to a blackjack"),
                       granted("lsr?|(?:late )?" + thing)),
            namedValue(Surrender::Early, "early", "ES", "early:even to a blackjack|early:if there is no peek",
                       granted("esr?|early " + thing)),
            namedValue(Surrender::EarlyAny, "early-any", "ESA", "early any|early:against any card",
                       "esa|full early " + thing + "|early " + thing + " against any card"),
            namedValue(Surrender::EarlyTen, "early-ten", "ES10", "early (?:ten|10)|early:not against an ace",
                       "esr? 10|early " + thing + ",? (?:against (?:a )?(?:ten|10)|not against an ace)")}};
}

/// Its term takes in the odds, so that what insurance pays is not read as what a blackjack does.
RuleEntry insuranceEntry() {
    const QString thing = R"(ins\.?|insurance)";
    const QString odds = R"((?:pays?:? |at |@ )?\(?2(?: to |[:/-])1\)?)";
    return {.key = "insurance",
            .otherKeys = thing + "|ins(?:urance)? pays",
            .access = accessTo(&Rules::insurance),
            .values = {namedValue(false, false, "NINS", noPattern, denied(thing)),
                       namedValue(true, true, "INS", yesOr(odds), QString("%1(?: %2)?").arg(granted(thing), odds))}};
}

RuleEntry charlieEntry() {
    RuleEntry entry{.key = "charlie",
                    .otherKeys = "(?:a )?long hand(?: wins)?",
                    .access = accessTo(&Rules::charlie),
                    .numbers = RuleNumbers{.term = "%1CC",
                                           .words = R"((?:at )?(\d+) cards?)",
                                           .phrases = R"((\d+) (?:cc|cards? charlie|cards win)|charlie (\d+))"}};
    for (const int cards : charlieChoices) {
        entry.values.push_back(cards == 0 ? namedValue(0, 0, {}, noPattern, "no charlie")
                                          : NamedValue{.value = cards, .code = cards});
    }
    return entry;
}

RuleEntry bettingEntry() {
    return {.key = "betting",
            .otherKeys = "play for",
            .access = accessTo(&Rules::betting),
            .values = {namedValue(false, false, {}, noOr("nothing"), "no (?:bets|betting|chips)|blackjack beats 21"),
                       namedValue(true, true, {}, yesOr("chips"), "betting")}};
}

/// A range such as "$25-$500" gives both limits. Without a sign or a word, only a wide one is surely no other rule.
RuleEntry limitEntry(const QString& key, int Rules::* field, const QString& term, const QString& name) {
    const QString amount = R"(\p{Sc}?\d+(?:[.,']\d{3})*(?:\.\d+)?[km]?\p{Sc}?)";
    const QString caught = u'(' + amount + u')';
    const bool isLower = field == &Rules::minBet;
    const QString range =
        QString(R"((?:(?:bets?|limits?|stakes):? |(?=.*\p{Sc})|(?=\d+-\d[\d,]{2,}$))%1(?: to |[/-])%2)")
            .arg(isLower ? caught : amount, isLower ? amount : caught);
    const QString named = QString("(?:table )?(?:%1)(?: bet)?").arg(name);
    const QString fixed = "bets of " + caught;
    const QString andUp = QString("(?:bets )?%1 and up").arg(isLower ? caught : amount);
    RuleEntry entry{.key = key,
                    .otherKeys = named,
                    .access = accessTo(field),
                    .numbers = RuleNumbers{.range = betRange,
                                           .term = term,
                                           .phrases = QString("%1 %2|%2 %1|%3|%4").arg(named, caught, range, fixed) +
                                                      (isLower ? u'|' + andUp : QString())}};
    if (!isLower) {
        entry.values = {{.value = betRange.highest, .code = betRange.highest, .phrases = andUp}};
    }
    return entry;
}

RuleEntry bankEntry() {
    return {.key = "house_bank",
            .otherKeys = "(?:dealer's )?bank",
            .access = accessTo(&Rules::houseBank),
            .values = {namedValue(HouseBank::Unlimited, "unlimited", {}, "infinite", "unlimited bank"),
                       namedValue(HouseBank::Average, "average", {}, "avg|mean|can be broken:a match",
                                  "(?:a )?match|break the bank(?: to win)?")}};
}

/// Off unless it is named.
RuleEntry extra(const QString& key, bool Rules::* field, const QString& term, const QString& thing) {
    RuleEntry entry = permission(key, field, term, thing);
    entry.values.front().term.clear();
    return entry;
}

RuleEntry smallNumber(const QString& key, int Rules::* field, Range range, const QString& otherKeys,
                      RuleNumbers numbers) {
    numbers.range = range;
    return {.key = key,
            .otherKeys = otherKeys,
            .access = accessTo(field),
            .values = {namedValue(0, 0, {}, "none|never|no|off", {})},
            .numbers = numbers};
}

std::vector<RuleEntry> entriesOfOtherGames() {
    RuleEntry redoubles = smallNumber("redoubles", &Rules::redoubles, redoublesRange, "re doubl(?:e|ing)",
                                      {.term = "RD%1", .phrases = R"(rd (\d)|(\d) re doubles?)"});
    redoubles.values.push_back(namedValue(1, 1, {}, "once|yes|true", "re doubl(?:e|ing)(?: once)?"));
    redoubles.values.push_back(namedValue(2, 2, {}, "twice", "re double twice"));
    return {
        {.key = "deck",
         .otherKeys = "each deck",
         .access = accessTo(&Rules::deck),
         .values = {namedValue(Deck::Standard, "standard", {}, "52(?: cards)?", "standard decks?"),
                    namedValue(Deck::Spanish, "spanish", {}, "48(?: cards)?|spanish:no tens",
                               "spanish decks?|no tens")}},
        smallNumber("burn_cards", &Rules::burnCards, burnRange, "burn|burned cards|cards burned",
                    {.term = "BURN%1", .phrases = R"(burn (\d+)(?: cards?)?|(\d+) cards? burned)"}),
        {.key = "dealer_blackjack_takes",
         .otherKeys = "a blackjack takes",
         .access = accessTo(&Rules::dealerBlackjackTakes),
         .values = {namedValue(BlackjackTakes::All, "all", {}, "all bets|everything", {}),
                    namedValue(BlackjackTakes::Original, "original", "OBO", "(?:the )?(?:opening|original) bets? only",
                               "obo|(?:opening|original) bets? only")}},
        {.key = "tied_blackjack",
         .otherKeys = "2 blackjacks",
         .access = accessTo(&Rules::tiedBlackjack),
         .values = {namedValue(TiedBlackjack::Push, "push", {}, "pushes", {}),
                    namedValue(TiedBlackjack::Win, "win", {}, "wins|yours wins",
                               "(?:player )?blackjack always wins|tied blackjack wins")}},
        extra("player_21_wins", &Rules::player21Wins, {}, "(?:player |your )?21 (?:always )?wins"),
        {.key = "bonuses",
         .otherKeys = "bonus(?:es)? for 21",
         .access = accessTo(&Rules::bonuses),
         .values = {namedValue(Bonuses::None, "none", {}, noPattern, "no bonuses"),
                    namedValue(Bonuses::Spanish, "spanish", {}, yesPattern, "(?:spanish )?bonuses(?: for 21)?")}},
        extra("double_any_cards", &Rules::doubleAnyCards, "DAC",
              "dac|doubl(?:e|ing) (?:after (?:a hit|hitting)|(?:on )?any number of cards)"),
        redoubles,
        extra("rescue", &Rules::rescue, "DDR", "ddr|(?:double(?: down)? )?rescue(?: a double)?"),
        extra("dealer_22_pushes", &Rules::dealer22Pushes, "P22", "p22|push 22|(?:dealer(?:'s)? )?22 pushes"),
        extra("free_bets", &Rules::freeBets, {}, "free (?:bets|doubles and splits)"),
        extra("swap", &Rules::swap, {}, "swap (?:the )?second cards"),
    };
}

std::vector<RuleEntry> entriesOfSideBets() {
    QStringList names;
    for (const SideBet bet : allSideBets()) {
        names << codeOf(bet);
    }
    std::vector<RuleEntry> entries{
        {.key = "side_bets",
         .list = RuleList{
             .get = [](const Rules& rules) { return namesOfOffers(rules.sideBets); },
             .set = [](Rules& rules, const QJsonArray& list) { setOffers(rules.sideBets, list); },
             .read = readOffers,
             .needs =
                 [names] {
                     return QCoreApplication::translate("RuleEntries", "none, or a list of %1").arg(names.join(", "));
                 }}},
        {.key = "max_side_bet",
         .otherKeys = "largest side bet",
         .access = accessTo(&Rules::maxSideBet),
         .numbers = RuleNumbers{.range = betRange}}};
    for (const SideBet bet : allSideBets()) {
        const auto needs = [bet] {
            return QCoreApplication::translate(
                       "RuleEntries", "a list of %1 odds to 1, each from 0 to %2 with one decimal at most, as in %3")
                .arg(ruleOf(bet).lineCount())
                .arg(payRange.highest / tenthsInABet)
                .arg(textOfCode(paysOf(bet, {})));
        };
        entries.push_back(
            {.key = codeOf(bet) + "_pays",
             .list =
                 RuleList{.get = [bet](const Rules& rules) { return paysOf(bet, rules.sideBets); },
                          .set = [bet](Rules& rules, const QJsonArray& list) { setPays(bet, rules.sideBets, list); },
                          .read = std::bind_front(readPays, bet),
                          .needs = needs}});
    }
    return entries;
}

std::vector<RuleEntry> joined(std::initializer_list<std::vector<RuleEntry>> groups) {
    std::vector<RuleEntry> entries;
    for (const std::vector<RuleEntry>& group : groups) {
        entries.insert(entries.end(), group.begin(), group.end());
    }
    return entries;
}

} // namespace

const NamedValue* RuleEntry::named(int value) const {
    const auto found = std::ranges::find(values, value, &NamedValue::value);
    return found == values.end() ? nullptr : &*found;
}

QJsonValue RuleEntry::codeOf(int value) const {
    const NamedValue* name = named(value);
    return name != nullptr ? name->code : QJsonValue(value);
}

bool RuleEntry::allowsNumber(int number) const {
    return (numbers && numbers->range && numbers->range->contains(number)) ||
           std::ranges::count(values, QJsonValue(number), &NamedValue::code) > 0;
}

const std::vector<RuleEntry>& ruleEntries() {
    static const std::vector<RuleEntry> entries =
        joined({{
                    alwaysShown(1, decksEntry()),
                    placed(11, penetrationEntry()),
                    softAcesEntry(),
                    alwaysShown(2, soft17Entry()),
                    placed(9, holeCardEntry()),
                    alwaysShown(10, payoutEntry()),
                    tiesEntry(),
                    placed(3, doublingEntry()),
                    alwaysShown(4, permission("double_after_split", &Rules::doubleAfterSplit, "DAS",
                                              "d?das|ds|doubl(?:e|ing)(?: down)? after (?:a )?split(?:s|ting)?")),
                    placed(6, handsEntry()),
                    placed(7, permission("resplit_aces", &Rules::resplitAces, "RSA",
                                         "rsa|re split(?:ting)? (?:of )?aces|split aces again")),
                    placed(8, permission("hit_split_aces", &Rules::hitSplitAces, "HSA",
                                         "hsa|(?:hit|hitting|draw to|drawing to) split aces")),
                    placed(5, surrenderEntry()),
                    insuranceEntry(),
                    charlieEntry(),
                    bettingEntry(),
                    limitEntry("min_bet", &Rules::minBet, "MIN%1", "min|minimum|smallest"),
                    limitEntry("max_bet", &Rules::maxBet, "MAX%1", "max|maximum|largest"),
                    bankEntry(),
                },
                entriesOfOtherGames(),
                entriesOfSideBets()});
    return entries;
}

const Wording& yesWords() {
    static const Wording words(yesPattern);
    return words;
}

const Wording& noWords() {
    static const Wording words(noPattern);
    return words;
}

QString textOfCode(const QJsonValue& code) {
    if (code.isArray()) {
        QStringList items;
        for (const auto& item : code.toArray()) {
            items << textOfCode(item);
        }
        return items.isEmpty() ? "none" : items.join(u',');
    }
    return code.isDouble() ? QString::number(code.toDouble(), 'f', QLocale::FloatingPointShortest)
                           : code.toVariant().toString();
}

} // namespace holecard
