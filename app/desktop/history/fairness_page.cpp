#include "desktop/history/fairness_page.h"

#include "desktop/look/theme.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLocale>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

constexpr int gaugeColumn = 4;
/// Where the count lies: -1 and 1 are the ends of the normal range.
constexpr int placeRole = Qt::UserRole;
constexpr int normalRole = placeRole + 1;

class Gauge : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        const QRectF track = scaleToDesign(*painter, option.rect).adjusted(24, 0, -12, 0);
        const auto pointAt = [&](qreal place) {
            return track.center() + QPointF(std::clamp(place, -2.0, 2.0) * track.width() / 4, 0);
        };
        const qreal place = index.data(placeRole).toReal();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(theme::withAlpha(theme::cream, 0.15), 2, Qt::SolidLine, Qt::RoundCap));
        painter->drawLine(pointAt(-2), pointAt(2));
        painter->setPen(QPen(theme::feltLit, 10, Qt::SolidLine, Qt::RoundCap));
        painter->drawLine(pointAt(-1), pointAt(1));
        painter->setPen(QPen(theme::night, 1));
        painter->drawLine(pointAt(0) - QPointF(0, 6), pointAt(0) + QPointF(0, 6));
        painter->setBrush(std::abs(place) <= 1 ? theme::paleGold : theme::warning);
        painter->drawEllipse(pointAt(place), 5, 5);
        painter->restore();
    }
};

qreal placeOf(const Frequency& frequency) {
    const qreal off = static_cast<qreal>(frequency.observed) - frequency.expected;
    const auto end = static_cast<qreal>(off < 0 ? frequency.lowestNormal() : frequency.highestNormal());
    return off / std::max(0.5, std::abs(end - frequency.expected));
}

} // namespace

FairnessPage::FairnessPage(Store& store, QWidget* parent)
    : ScopedPage(store, parent),
      m_content(new QWidget(this)),
      m_table(makeFigureTable(
          "frequencies", {QString(), tr("Came up"), tr("Chance predicts"), tr("Normal range"), QString()}, m_content)),
      m_summary(makeNote({}, m_content)) {
    m_table->setItemDelegateForColumn(gaugeColumn, new Gauge(this));
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    whenScaled(*m_table, [this] {
        m_table->verticalHeader()->setMinimumSectionSize(px(20));
        m_table->horizontalHeader()->setMinimumSectionSize(px(110));
    });
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(gaugeColumn, QHeaderView::Stretch);
    m_summary->setObjectName("summary");
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->addWidget(m_summary);
    column->addWidget(new Panel(m_table), 1);
    theme::setTextColour(*m_summary, theme::cream);
    m_content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    layout()->addWidget(m_content);
    connect(this, &ScopedPage::scopeChanged, this, &FairnessPage::refresh);
    refresh();
}

void FairnessPage::refresh() {
    Frequencies frequencies;
    read([&](const History& history, qint64 scope) { frequencies = history.frequencies(scope); });
    const QStringList ranks{tr("Aces"),  tr("Twos"),   tr("Threes"), tr("Fours"), tr("Fives"),
                            tr("Sixes"), tr("Sevens"), tr("Eights"), tr("Nines"), tr("Tens"),
                            tr("Jacks"), tr("Queens"), tr("Kings")};
    m_table->setRowCount(0);
    addFrequency(tr("Player blackjacks"), frequencies.blackjacks);
    addFrequency(tr("Dealer busts"), frequencies.dealerBusts);
    for (int rank = 0; rank < rankCount; ++rank) {
        addFrequency(ranks.at(rank), frequencies.ranks.at(rank));
    }

    int normal = 0;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        normal += m_table->item(row, gaugeColumn)->data(normalRole).toBool() ? 1 : 0;
    }
    const qint64 cards = frequencies.ranks.front().trials;
    m_summary->setText(
        tr("Cards dealt: %L1. Counts in their normal range: %2 of %3. Fair cards put a count outside it about "
           "one time in "
           "twenty, so one or two often are. Chance is worked out card by card, from what was left in the shoe.")
            .arg(cards)
            .arg(normal)
            .arg(m_table->rowCount()));
    showOrExplain(*m_content, cards > 0);
}

void FairnessPage::addFrequency(const QString& name, const Frequency& frequency) {
    // A Spanish deck has no tens to expect.
    if (frequency.expected == 0 && frequency.observed == 0) {
        return;
    }
    addRow(*m_table, {name, QLocale().toString(qlonglong{frequency.observed}),
                      QLocale().toString(frequency.expected, 'f', frequency.expected < 100 ? 1 : 0),
                      tr("%L1 to %L2").arg(frequency.lowestNormal()).arg(frequency.highestNormal()),
                      frequency.isNormal() ? tr("normal") : tr("outside the normal range")});
    QTableWidgetItem* gauge = m_table->item(m_table->rowCount() - 1, gaugeColumn);
    gauge->setData(placeRole, placeOf(frequency));
    gauge->setData(normalRole, frequency.isNormal());
}

} // namespace holecard
