#include "formats/side_bet_text.h"

#include "formats/table_json.h"
#include "formats/typed_text.h"
#include "game/payoff.h"

#include <QRegularExpression>

#include <cmath>
#include <utility>

namespace holecard {

QJsonArray namesOfOffers(const SideBetOffers& offers) {
    QJsonArray names;
    for (const SideBet bet : allSideBets()) {
        if (offers[bet].offered) {
            names << codeOf(bet);
        }
    }
    return names;
}

std::optional<QJsonArray> readOffers(const QString& typed) {
    static const Wording nothing("none|no|off|");
    static const QRegularExpression joint(R"(,? (?:and|&|\+) |\+)");
    const QStringList items = itemsOf(plainText(typed).remove(u'"').replace(joint, ","));
    SideBetOffers offers;
    for (const QString& item : nothing.matches(items.join(u' ')) ? QStringList() : items) {
        const std::optional<SideBet> named = sideBetNamed(item.toStdString());
        if (!named && item != u"all") {
            return std::nullopt;
        }
        for (const SideBet bet : named ? std::vector{*named} : allSideBets()) {
            offers[bet].offered = true;
        }
    }
    return namesOfOffers(offers);
}

void setOffers(SideBetOffers& offers, const QJsonArray& names) {
    for (const SideBet bet : allSideBets()) {
        offers[bet].offered = names.contains(codeOf(bet));
    }
}

QJsonArray paysOf(SideBet bet, const SideBetOffers& offers) {
    QJsonArray pays;
    for (std::size_t line = 0; line < ruleOf(bet).lineCount(); ++line) {
        pays << static_cast<double>(offers[bet].pays.at(line)) / tenthsInABet;
    }
    return pays;
}

std::optional<QJsonArray> readPays(SideBet bet, const QString& typed) {
    static const QRegularExpression to(" ?(?:to|:) ?");
    // Where semicolons part the odds, a comma is a decimal mark.
    QString text = plainText(typed).remove(u'"').replace(to, ":");
    text = text.contains(u';') ? text.replace(u',', u'.') : text;
    QJsonArray pays;
    for (const QString& item : itemsOf(text)) {
        const std::optional<int> tenths = tenthsOfOdds(item, Notation::Plain);
        if (!tenths) {
            return std::nullopt;
        }
        pays << static_cast<double>(*tenths) / tenthsInABet;
    }
    return std::cmp_equal(pays.size(), ruleOf(bet).lineCount()) ? std::optional(pays) : std::nullopt;
}

void setPays(SideBet bet, SideBetOffers& offers, const QJsonArray& pays) {
    for (qsizetype line = 0; line < pays.size(); ++line) {
        offers[bet].pays.at(line) = static_cast<int>(std::lround(tenthsInABet * pays[line].toDouble()));
    }
}

std::optional<int> tenthsOfOdds(const QString& typed, Notation notation) {
    static const QRegularExpression to(" ?(?:to|:) ?");
    const QStringList sides = plainText(typed).split(to);
    const double won = numberIn(sides.first(), notation).value.value_or(-1);
    const double staked = sides.size() > 1 ? numberIn(sides.last(), notation).value.value_or(0) : 1;
    const double tenths = staked > 0 && sides.size() <= 2 ? tenthsInABet * won / staked : -1;
    const bool fits =
        tenths >= payRange.lowest && tenths <= payRange.highest && std::abs(tenths - std::round(tenths)) < 1e-6;
    return fits ? std::optional(static_cast<int>(std::lround(tenths))) : std::nullopt;
}

} // namespace holecard
