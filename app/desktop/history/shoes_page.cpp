#include "desktop/history/shoes_page.h"

#include "common/spoken_words.h"
#include "common/table_words.h"
#include "desktop/felt/card_tiles.h"
#include "desktop/look/field_painting.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/empty_note.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/parts.h"
#include "formats/table_json.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QLocale>
#include <QSpinBox>
#include <QStyledItemDelegate>

#include <algorithm>
#include <limits>

namespace holecard {
namespace {

constexpr int captionHeight = 17;
constexpr int cardsRole = Qt::UserRole;
constexpr int dealtRole = Qt::UserRole + 1;
constexpr int zoomRole = Qt::UserRole + 2;

/// The cards of a small shoe are drawn larger, to fill the page.
qreal zoomFor(const FinishedShoe& shoe) {
    const int decks = shoe.rounds.empty() ? 1 : shoe.rounds.front().record.table.rules.decks.value_or(1);
    return std::max(1.0, 2.5 - (0.5 * decks));
}

std::vector<Card> cardsAt(const QModelIndex& index) {
    return index.data(cardsRole).value<std::vector<Card>>();
}

class RunPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool dealt = index.data(dealtRole).toBool();
        painter->save();
        const QRectF box = scaleToDesign(*painter, option.rect);
        painter->setPen(dealt ? theme::quiet : theme::gold);
        theme::drawFitted(*painter, QRectF(box.topLeft(), QSizeF(box.width(), captionHeight)), index.data().toString(),
                          theme::textFont(11), Qt::AlignLeft);
        painter->translate(box.topLeft() + QPoint(0, captionHeight));
        painter->scale(index.data(zoomRole).toReal(), index.data(zoomRole).toReal());
        const qreal right = paintCardTiles(*painter, m_art, cardsAt(index), {});
        if (!dealt) {
            painter->fillRect(QRectF(0, 0, right, cardTileSize.height()), theme::withAlpha(theme::night, 0.25));
        }
        painter->restore();
        if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
            drawFocusMark(*painter, option.rect.adjusted(-4, -2, 3, 4));
        }
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const QSizeF tile = QSizeF(cardTileSize) * index.data(zoomRole).toReal();
        const qreal cards = tile.width() * static_cast<qreal>(cardsAt(index).size());
        return (uiScale() * QSizeF(std::max(cards, theme::widthOf(index.data().toString(), theme::textFont(11))),
                                   captionHeight + tile.height()))
            .toSize();
    }

private:
    mutable Art m_art;
};

} // namespace

ShoesPage::ShoesPage(Store& store, QWidget* parent) : QWidget(parent), m_store(&store) {
    qint64 count = 0;
    store.read([&](const History& history) { count = history.finishedShoeCount(); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    if (count == 0) {
        column->addWidget(new EmptyNote(
            "history", tr("Once a shoe has been played to its shuffle, you can see all its cards here."), this));
        return;
    }

    const int newest = static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()));
    QSpinBox* number = makeNumberField("shoe", 1, newest, this);
    number->setValue(newest);
    number->setAccessibleName(tr("Shoe"));
    setWidth(*number, 70);
    BarButton* earlier = makeTool("earlier", tr("Earlier"), this);
    BarButton* later = makeTool("later", tr("Later"), this);
    m_summary = makeNote({}, this);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(makeLabel(tr("Shoe"), theme::gold, this));
    row->addWidget(number);
    row->addWidget(makeLabel(tr("of %L1").arg(count), theme::quiet, this));
    row->addWidget(earlier);
    row->addWidget(later);
    row->addWidget(m_summary, 1);

    m_cards = new QListWidget(this);
    m_cards->setObjectName("shoe-cards");
    m_cards->setAccessibleName(tr("Its cards, in the order that they were dealt"));
    m_cards->setFrameShape(QFrame::NoFrame);
    m_cards->setFlow(QListView::LeftToRight);
    m_cards->setWrapping(true);
    m_cards->setResizeMode(QListView::Adjust);
    letShrink(*m_cards);
    whenScaled(*m_cards, [this] { m_cards->setSpacing(px(6)); });
    m_cards->setSelectionMode(QListView::NoSelection);
    m_cards->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_cards->setItemDelegate(new RunPainter(this));
    column->addWidget(new Panel(m_cards), 1);

    const auto showShoe = [this, earlier, later, newest](int shoe) {
        earlier->setEnabled(shoe > 1);
        later->setEnabled(shoe < newest);
        layOut(shoe);
    };
    connect(earlier, &BarButton::clicked, number, &QSpinBox::stepDown);
    connect(later, &BarButton::clicked, number, &QSpinBox::stepUp);
    connect(number, &QSpinBox::valueChanged, this, showShoe);
    showShoe(newest);
}

void ShoesPage::layOut(int number) {
    FinishedShoe shoe;
    m_store->read([&](const History& history) { shoe = history.finishedShoe(number); });
    m_cards->clear();
    m_summary->clear();
    for (const PastRound& round : shoe.rounds) {
        addCards(tr("Round %L1").arg(round.id), round.record.cards, true, zoomFor(shoe));
    }
    addCards(tr("Never dealt"), shoe.undealt, false, zoomFor(shoe));
    if (!shoe.rounds.empty()) {
        const PastRound& first = shoe.rounds.front();
        m_summary->setText(
            QStringList{tableTitle(first.record.table.rules), QLocale().toString(first.settledAt, QLocale::ShortFormat)}
                .join(captionSeparator));
    }
}

void ShoesPage::addCards(const QString& caption, std::span<const Card> cards, bool dealt, qreal zoom) {
    const auto longestRun = static_cast<std::size_t>(std::min(26.0, 32 / zoom));
    for (std::size_t start = 0; start < cards.size(); start += longestRun) {
        const std::span part = cards.subspan(start, std::min(longestRun, cards.size() - start));
        const std::vector run(part.begin(), part.end());
        auto* item = new QListWidgetItem(start == 0 ? caption : QString(), m_cards);
        item->setData(cardsRole, QVariant::fromValue(run));
        item->setData(dealtRole, dealt);
        item->setData(zoomRole, zoom);
        item->setData(Qt::AccessibleTextRole,
                      tr("%1: %2", "a part of a shoe, and its cards").arg(caption, spokenNames(run)));
    }
}

} // namespace holecard
