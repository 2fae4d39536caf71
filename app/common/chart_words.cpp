#include "common/chart_words.h"

#include "common/odds_words.h"
#include "common/punctuation.h"
#include "common/round_words.h"
#include "strategy/basic_player.h"

#include <QCoreApplication>
#include <QMap>

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

struct ChartWords {
    Q_DECLARE_TR_FUNCTIONS(ChartWords)
};

bool showsFallback(const std::vector<Action>& actions) {
    return actions.size() > 1 && (actions.front() == Action::Double || actions.front() == Action::Surrender);
}

QString subjectOf(ChartPage page) {
    if (page == ChartPage::Main || page == ChartPage::Swap) {
        return page == ChartPage::Main ? ChartWords::tr("Plays") : ChartWords::tr("Swapping");
    }
    if (page >= ChartPage::HalfFree) {
        return ChartWords::tr("Free doubles");
    }
    if (isForSuits(page) || isForDoubled(page)) {
        return isForSuits(page) ? ChartWords::tr("Bonus hands") : ChartWords::tr("Doubled hands");
    }
    return page == ChartPage::Free ? ChartWords::tr("Free hands") : ChartWords::tr("Longer hands");
}

int cardsOn(ChartPage page) {
    return 3 + static_cast<int>(page) - static_cast<int>(ChartPage::ThreeCards);
}

QString plainNameOf(ChartCell cell) {
    const auto [part, number, page] = cell.row;
    const QString hand = labelOf({.part = part,
                                  .numbers = {.lowest = number, .highest = number},
                                  .page = isForSuits(page) ? page : ChartPage::Main});
    const QString up = nameOfColumn(cell.up);
    if (part == ChartPart::Pairs || isForSuits(page)) {
        return ChartWords::tr("%1 against %2", "a pair, and the up card").arg(hand, up);
    }
    if (part == ChartPart::Long) {
        return number == highestSafeTotal ? ChartWords::tr("Long hand against %1").arg(up)
                                          : ChartWords::tr("Long %1 against %2").arg(hand, up);
    }
    return (part == ChartPart::Soft ? ChartWords::tr("Soft %1 against %2") : ChartWords::tr("Hard %1 against %2"))
        .arg(hand, up);
}

} // namespace

QString nameOf(ChartPart part) {
    switch (part) {
    case ChartPart::Hard: return ChartWords::tr("Hard");
    case ChartPart::Soft: return ChartWords::tr("Soft");
    case ChartPart::Pairs: return ChartWords::tr("Pairs");
    case ChartPart::Long: return ChartWords::tr("Long");
    }
    return {};
}

QString nameOfKind(CardKind kind) {
    return kind == aceKind ? "A" : QString::number(pointsOfKind(kind));
}

QString nameOfColumn(ChartColumn column) {
    const std::optional<Total> total = totalOfColumn(column);
    return total ? (total->soft ? ChartWords::tr("soft %1") : ChartWords::tr("hard %1")).arg(total->value)
                 : nameOfKind(column);
}

QString headingOf(ChartColumn column) {
    const std::optional<Total> total = totalOfColumn(column);
    return total ? QString::number(total->value) : nameOfKind(column);
}

QString headingOf(const ChartBlock& block) {
    switch (const ChartPage page = block.front().page) {
    case ChartPage::Main:
    case ChartPage::Swap: break;
    case ChartPage::ThreeCards:
    case ChartPage::FourCards:
    case ChartPage::FiveCards: return ChartWords::tr("%n cards", nullptr, cardsOn(page));
    case ChartPage::SixCards: return ChartWords::tr("6+ cards");
    case ChartPage::MixedSuits: return ChartWords::tr("Mixed", "suits");
    case ChartPage::OneSuit: return ChartWords::tr("One suit");
    case ChartPage::Spades: return ChartWords::tr("Spades");
    case ChartPage::Free: return ChartWords::tr("Free", "a hand that the house stakes");
    case ChartPage::Doubled: return "×2";
    case ChartPage::Redoubled: return "×4";
    case ChartPage::LastDouble: return "×8";
    case ChartPage::HalfFree: return ChartWords::tr("Half free", "a doubled stake");
    case ChartPage::AllFree: return ChartWords::tr("All free", "a doubled stake");
    }
    return nameOf(block.front().part);
}

QString nameOf(const ChartLeaf& leaf) {
    if (!totalOfColumn(leaf.columns.front())) {
        return subjectOf(leaf.firstPage());
    }
    const QString columns = nameOfColumn(leaf.columns.front()) + u'–' + headingOf(leaf.columns.back());
    return ChartWords::tr("%1 against %2", "a part of the chart, and the dealer's totals")
        .arg(subjectOf(leaf.firstPage()), columns);
}

QString captionOf(const ChartLeaf& leaf) {
    const std::optional<Total> total = totalOfColumn(leaf.columns.front());
    if (!total) {
        return ChartWords::tr("The dealer's card");
    }
    return total->soft ? ChartWords::tr("The dealer's soft total") : ChartWords::tr("The dealer's hard total");
}

QString howToRead(const Rules& rules) {
    return rules.holeCard == HoleCard::Exposed
               ? ChartWords::tr("Your hand is down the side, and the dealer's total along the top.")
               : ChartWords::tr("Your hand is down the side, and the dealer's up card along the top.");
}

QString noteOn(const ChartLeaf& leaf, const Rules& rules) {
    const ChartPage page = leaf.firstPage();
    if (page == ChartPage::Main) {
        return rules.charlie > 0
                   ? ChartWords::tr("A long hand has %1 cards. Look it up with each ace as 1.").arg(rules.charlie - 1)
                   : QString();
    }
    if (page == ChartPage::Swap) {
        return ChartWords::tr("Add both hands' values, swapped and not. Take the higher sum.");
    }
    return isForDoubled(page) ? ChartWords::tr("Other doubled hands stand.")
                              : ChartWords::tr("Other hands are played as usual.");
}

QString qualified(const QString& hands, ChartPage page) {
    switch (page) {
    case ChartPage::Main:
    case ChartPage::Swap: break;
    case ChartPage::ThreeCards:
    case ChartPage::FourCards:
    case ChartPage::FiveCards: return ChartWords::tr("%1 (%n cards)", nullptr, cardsOn(page)).arg(hands);
    case ChartPage::SixCards: return ChartWords::tr("%1 (6 cards or more)").arg(hands);
    case ChartPage::MixedSuits: return ChartWords::tr("%1 (mixed suits)").arg(hands);
    case ChartPage::OneSuit: return ChartWords::tr("%1 (one suit)").arg(hands);
    case ChartPage::Spades: return ChartWords::tr("%1 (spades)").arg(hands);
    case ChartPage::Free: return ChartWords::tr("%1 (a free hand)").arg(hands);
    case ChartPage::Doubled: return ChartWords::tr("%1 (doubled)").arg(hands);
    case ChartPage::Redoubled: return ChartWords::tr("%1 (redoubled)").arg(hands);
    case ChartPage::LastDouble: return ChartWords::tr("%1 (redoubled twice)").arg(hands);
    case ChartPage::HalfFree: return ChartWords::tr("%1 (doubled, half free)").arg(hands);
    case ChartPage::AllFree: return ChartWords::tr("%1 (doubled, all free)").arg(hands);
    }
    return hands;
}

QString labelOf(const ChartBand& band) {
    const auto [lowest, highest] = band.numbers;
    if (band.part == ChartPart::Pairs) {
        return QString("%1,%1").arg(nameOfKind(static_cast<CardKind>(lowest - 1)));
    }
    if (band.firstRow() == blackjackRow) {
        return ChartWords::tr("Blackjack");
    }
    if (isForSuits(band.page)) {
        const int lower = lowest < 15 ? 6 : 7;
        return QString("%1,%2").arg(lower).arg(lowest - lower);
    }
    if (band.part == ChartPart::Soft && band.page != ChartPage::Main && band.page != ChartPage::Swap) {
        return ChartWords::tr("soft %1").arg(lowest);
    }
    if (band.part == ChartPart::Long && lowest == highestSafeTotal) {
        return QString("≤%1").arg(highest);
    }
    return lowest == highest ? QString::number(lowest) : QString("%1–%2").arg(lowest).arg(highest);
}

QString nameOf(ChartCell cell) {
    return cell.row == swapRow ? ChartWords::tr("Two hands against %1").arg(nameOfColumn(cell.up))
                               : qualified(plainNameOf(cell), cell.row.page);
}

QString nameIn(const std::optional<ChartCell>& cell, Action action) {
    return nameOf(action, {.doubled = cell && isForDoubled(cell->row.page), .beforeThePeek = cell.has_value()});
}

QString lettersFor(const std::vector<Action>& actions) {
    const QString best(letterOf(actions.front()));
    return showsFallback(actions) ? best + letterOf(actions.at(1)).toLower() : best;
}

QString textOf(const Chart& chart, ChartCell cell) {
    return cell.row.page == ChartPage::Swap ? QString::number(chart.worthAt(cell)) : lettersFor(chart.actionsAt(cell));
}

QStringList swapSums(const Chart& chart, const TableView& table) {
    const std::optional<ChartCell> cell = chartCellAt(table);
    if (!cell || !table.turn || cell->row != swapRow || chart.rules() != table.rules) {
        return {};
    }
    const std::vector<HandView>& hands = table.seats.at(table.turn->seat).hands;
    const auto line = [](Action action, std::array<int, 2> worths) {
        const auto [first, second] = worths;
        const QString sum = QString("%1 %2 %3 = %4")
                                .arg(first)
                                .arg(second < 0 ? '-' : '+')
                                .arg(std::abs(second))
                                .arg(first + second)
                                .replace(u'-', u'−');
        return ChartWords::tr("%1: %2", "a choice, and its sum").arg(nameOf(action), sum);
    };
    const auto [kept, swapped] = chart.worthsOfSwap(hands.at(0).cards, hands.at(1).cards, cell->up);
    return {line(Action::Keep, kept), line(Action::Swap, swapped)};
}

QList<LegendEntry> legendOf(const Chart& chart, const ChartLeaf& leaf) {
    if (leaf.firstPage() == ChartPage::Swap) {
        return {};
    }
    const Naming naming{.doubled = isForDoubled(leaf.firstPage())};
    QMap<std::pair<Action, QString>, LegendEntry> entries;
    for (const ChartBlock& block : leaf.blocks) {
        for (const ChartBand& band : block) {
            for (const ChartColumn up : leaf.columns) {
                const std::vector<Action>& actions = chart.actionsAt({.row = band.firstRow(), .up = up});
                const QString best = nameOf(actions.front(), naming);
                entries[{actions.front(), lettersFor(actions)}] = {
                    .letters = lettersFor(actions),
                    .action = actions.front(),
                    .meaning =
                        showsFallback(actions)
                            ? ChartWords::tr("%1, or else %2").arg(best, inMidSentence(nameOf(actions.at(1), naming)))
                            : best};
            }
        }
    }
    return entries.values();
}

QString edgeText(double houseEdge) {
    const QString share = percentText(std::abs(houseEdge), 2);
    return houseEdge >= 0 ? ChartWords::tr("House edge %1").arg(share) : ChartWords::tr("Player's edge %1").arg(share);
}

} // namespace holecard
