#include "desktop/coach/odds_panel.h"

#include "coach/chart_cache.h"
#include "common/chart_words.h"
#include "common/coach_words.h"
#include "common/odds_words.h"
#include "common/punctuation.h"
#include "common/round_words.h"
#include "common/side_bet_words.h"
#include "desktop/look/scale.h"
#include "desktop/look/theme.h"
#include "odds/side_odds.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

constexpr qreal margin = 12;
/// With five actions and seven endings.
constexpr qreal tallest = 430;
/// Of a row with a bar under it.
constexpr qreal valueHeight = 34;
/// Of the columns of the cards left, with their title.
constexpr Range cardsLeftHeight{.lowest = 120, .highest = 230};

QString valueText(const Advice& advice, double value) {
    return signedAmountText(value * unitOf(advice));
}

QFont fontOf(const DealerEnding& ending, qreal unit) {
    return theme::textFont(12 * unit, ending.isBust ? QFont::Bold : QFont::Normal);
}

/// Paints rows from the top down, in lengths that are multiplied by `unit`.
class Rows {
public:
    Rows(QPainter& painter, qreal width, qreal unit)
        : m_painter(&painter), m_width(width), m_unit(unit), m_y(10 * unit) {}

    void title(const QString& text) {
        write(take(24), text, theme::displayFont(17 * m_unit), theme::gold, Qt::AlignLeft);
    }

    void note(const QString& text) { write(take(17), text, theme::textFont(11 * m_unit), theme::quiet, Qt::AlignLeft); }

    void gap(qreal height) { take(height); }

    /// A line of words, and under it a bar either way from the middle. `share` is from -1 to 1.
    void value(const QString& name, const QString& tag, const QString& figure, double share, bool best) {
        const QRectF line = take(19);
        const QFont font = theme::textFont(13 * m_unit, best ? QFont::Bold : QFont::Normal);
        const QColor colour = best ? theme::paleGold : theme::cream;
        write(line, name, font, colour, Qt::AlignLeft);
        write(line, figure, font, colour, Qt::AlignRight);
        write(line.adjusted(theme::widthOf(name, font) + (6 * m_unit), 0, -theme::widthOf(figure, font), 0), tag,
              theme::textFont(10 * m_unit), theme::quiet, Qt::AlignLeft);
        const QRectF track = take(8);
        const qreal middle = track.center().x();
        bar(track, theme::raised);
        bar(QRectF(middle, track.top(), share * track.width() / 2, track.height()).normalized(),
            share >= 0 ? theme::gainBar : theme::lossBar);
        m_painter->fillRect(QRectF(middle - 0.5, track.top() - m_unit, 1, track.height() + (2 * m_unit)), theme::cream);
        gap(7);
    }

    /// Words, a bar and a figure in one line. `share` is from 0 to 1.
    void chance(const DealerEnding& ending, double share, qreal nameWidth) {
        const QRectF line = take(19);
        const QFont font = fontOf(ending, m_unit);
        write(line, ending.name, font, theme::cream, Qt::AlignLeft);
        write(line, percentText(ending.chance), font, theme::cream, Qt::AlignRight);
        QRectF track = line.adjusted(nameWidth * m_unit, 5.5 * m_unit, -38 * m_unit, -5.5 * m_unit);
        track.setWidth(share * track.width());
        bar(track, ending.isBust ? theme::gainBar : theme::deepGold);
    }

    /// A column for each kind of card, with a line across it where a fresh shoe has it.
    void columns(const KindChances& chances, const KindChances& fresh, qreal height) {
        const QRectF plot = take(height - 16);
        const QRectF names = take(16);
        const qreal step = plot.width() / kindCount;
        const qreal scale = plot.height() / std::max(std::ranges::max(chances), 1.1 * std::ranges::max(fresh));
        qreal left = plot.left();
        for (const CardKind kind : kindsInChartOrder) {
            bar({QPointF(left + (0.14 * step), plot.bottom() - (scale * chances.at(kind))),
                 QPointF(left + (0.86 * step), plot.bottom())},
                theme::deepGold);
            m_painter->fillRect(QRectF(left, plot.bottom() - (scale * fresh.at(kind)), step, m_unit), theme::cream);
            write({left, names.top(), step, names.height()}, nameOfKind(kind), theme::textFont(10 * m_unit),
                  theme::cream, Qt::AlignHCenter);
            left += step;
        }
    }

    [[nodiscard]] qreal roomAbove(qreal bottom) const { return ((bottom - m_y) / m_unit) - margin; }

private:
    QRectF take(qreal height) {
        const QRectF box(margin * m_unit, m_y, m_width - (2 * margin * m_unit), height * m_unit);
        m_y = box.bottom();
        return box;
    }

    void write(const QRectF& box, const QString& text, const QFont& font, const QColor& colour, Qt::Alignment side) {
        m_painter->setPen(colour);
        theme::drawFitted(*m_painter, box, text, font, side);
    }

    void bar(const QRectF& box, const QColor& colour) {
        m_painter->setPen(Qt::NoPen);
        m_painter->setBrush(colour);
        m_painter->drawRoundedRect(box, 2 * m_unit, 2 * m_unit);
    }

    QPainter* m_painter;
    qreal m_width;
    qreal m_unit;
    qreal m_y;
};

void paintValues(Rows& rows, const Advice& advice) {
    rows.title(titleOf(advice));
    rows.note(advice.bet.isZero() ? OddsPanel::tr("Average gain on a bet of 1")
                                  : OddsPanel::tr("Average gain on a bet of %1")
                                        .arg((advice.isAboutASwap() ? "2 × " : "") + chipsText(advice.bet)));
    rows.gap(6);
    const auto& ranked = advice.values.ranked();
    const double reach = std::max({advice.cell ? 1.0 : 0.25, ranked.front().value, -ranked.back().value});
    const Action best = advice.advised(Standard::Perfect);
    for (const auto [action, value] : ranked) {
        rows.value(orderOf(advice, action),
                   action == advice.basic && action != best ? OddsPanel::tr("basic") : QString(),
                   valueText(advice, value), value / reach, action == best);
    }
}

void paintChances(Rows& rows, const QList<DealerEnding>& endings) {
    const double reach = std::max(0.45, std::ranges::max(endings, {}, &DealerEnding::chance).chance);
    qreal nameWidth = 0;
    for (const DealerEnding& ending : endings) {
        nameWidth = std::max(nameWidth, 7 + theme::widthOf(ending.name, fontOf(ending, 1)));
    }
    for (const DealerEnding& ending : endings) {
        rows.chance(ending, ending.chance / reach, nameWidth);
    }
}

void paintSideBets(Rows& rows, const std::map<SideBet, double>& values) {
    constexpr double reach = 0.25;
    rows.title(OddsPanel::tr("Side bets"));
    rows.note(OddsPanel::tr("Average gain, with the cards left"));
    rows.gap(6);
    for (const auto& [bet, value] : values) {
        rows.value(nameOf(bet), {}, OddsPanel::tr("%1%").arg(signedAmountText(100 * value, 1)),
                   std::clamp(value / reach, -1.0, 1.0), false);
    }
    rows.gap(10);
}

/// Only where the rest has left room.
void paintCardsLeft(Rows& rows, const Unseen& unseen, qreal bottom) {
    if (rows.roomAbove(bottom) < cardsLeftHeight.lowest) {
        return;
    }
    const qreal height = std::min<qreal>(rows.roomAbove(bottom), cardsLeftHeight.highest);
    rows.gap(10);
    rows.title(OddsPanel::tr("The cards left"));
    rows.note(OddsPanel::tr("The lines show a full shoe"));
    rows.gap(4);
    rows.columns(unseen.chances(), Unseen{.deck = unseen.deck}.chances(), height - 55);
}

QString cardsLeftText(const Unseen& unseen) {
    QStringList shares;
    for (const CardKind kind : kindsInChartOrder) {
        shares << OddsPanel::tr("%1 for %2", "a share, and a card")
                      .arg(percentText(unseen.chances().at(kind)), nameOfKind(kind));
    }
    return OddsPanel::tr("The cards left: %1.").arg(clauses(shares));
}

} // namespace

OddsPanel::OddsPanel(QWidget* parent) : Figure("odds", parent) {
    setAccessibleName(tr("Live odds"));
    describeWait();
}

void OddsPanel::setRules(const Rules& rules) {
    m_charting.start([rules] { return chartFor(rules)->dealerBusts(); },
                     [this](const KindChances& chances) {
                         m_busts.clear();
                         for (const CardKind up : kindsInChartOrder) {
                             m_busts << DealerEnding{.name = nameOfKind(up), .chance = chances.at(up), .isBust = true};
                         }
                         describeWait();
                     });
}

void OddsPanel::see(const TableView& view) {
    if (const Unseen unseen = Unseen::ofRanks(view.shoe.unseen, view.rules.deck); unseen != m_unseen) {
        m_unseen = unseen;
        describeWait();
    }
    const auto take = [this](std::map<SideBet, double> values) {
        if (values != m_sideBets) {
            m_sideBets = std::move(values);
            describeWait();
        }
    };
    if (view.allows(Action::Deal) && !sideBetsOnOffer(view.rules).empty()) {
        m_pricing.start(
            [rules = view.rules, unseen = view.shoe.unseenCards] { return valuesOfSideBets(rules, unseen); }, take);
    } else {
        m_pricing.drop();
        take({});
    }
}

void OddsPanel::describeWait() {
    if (m_current) {
        return;
    }
    QStringList lines{tr("The odds appear on your turn.")};
    for (const auto& [bet, value] : m_sideBets) {
        lines << tr("Side bet %1, with the cards left: %2.").arg(nameOf(bet), edgeText(-value));
    }
    for (const DealerEnding& bust : std::as_const(m_busts)) {
        lines << tr("With %1 up, the dealer busts %2 of the time.").arg(bust.name, percentText(bust.chance));
    }
    setTextForm(lines << cardsLeftText(m_unseen));
    update();
}

void OddsPanel::present(const Advice& advice) {
    m_advice = advice;
    m_current = true;
    QStringList lines{titleOf(advice)};
    for (const auto [action, value] : advice.values.ranked()) {
        lines << orderOf(advice, action) + u' ' + valueText(advice, value);
    }
    for (const DealerEnding& ending : endingsOf(advice.dealer)) {
        lines << tr("Dealer %1: %2").arg(ending.name, percentText(ending.chance));
    }
    setTextForm(lines << cardsLeftText(m_unseen));
    update();
}

void OddsPanel::expire() {
    if (std::exchange(m_current, false)) {
        describeWait();
    }
}

void OddsPanel::clear() {
    expire();
    m_advice.reset();
    update();
}

void OddsPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::night);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal further = valueHeight * static_cast<qreal>(std::max<std::size_t>(m_sideBets.size(), 3) - 3) +
                          (m_advice && m_advice->dealer.twentyTwo > 0 ? 19 : 0);
    Rows rows(painter, width(), std::min(uiScale(), height() / (tallest + further)));
    if (!m_sideBets.empty()) {
        paintSideBets(rows, m_sideBets);
    } else if (!m_advice) {
        rows.title(tr("Live odds"));
        rows.note(tr("The odds appear on your turn."));
        rows.gap(16);
    }
    if (m_advice) {
        painter.setOpacity(m_current ? 1 : 0.7);
        paintValues(rows, *m_advice);
        if (m_sideBets.empty()) {
            rows.gap(10);
            rows.title(tr("The dealer ends on"));
            paintChances(rows, endingsOf(m_advice->dealer));
        }
        painter.setOpacity(1);
    } else if (!m_busts.isEmpty()) {
        rows.title(tr("The dealer busts"));
        rows.note(tr("By up card, off a fresh shoe"));
        rows.gap(6);
        paintChances(rows, m_busts);
    }
    paintCardsLeft(rows, m_unseen, height());
}

} // namespace holecard
