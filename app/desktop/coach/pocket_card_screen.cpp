#include "desktop/coach/pocket_card_screen.h"

#include "common/chart_words.h"
#include "common/figure_words.h"
#include "common/table_words.h"
#include "desktop/felt/geometry.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/figure.h"

#include <QPagedPaintDevice>

#include <algorithm>

namespace holecard {
namespace {

/// Width over height. It is printed 170 mm wide, to be cut out and folded in three.
qreal aspectOf(const PocketCard& card) {
    return card.playbook.plays().empty() ? 1.9 : 1.5;
}

std::vector<ChartLeaf> leavesOn(const PocketCard& card) {
    return leavesOf(card.playbook.chart(), card.playbook.plays());
}

} // namespace

PocketCardScreen::PocketCardScreen(const QString& note, std::function<PocketCard()> makeCard, QWidget* opener)
    : PaperScreen(tr("Pocket Card"), opener) {
    QLabel* lead = makeNote(note, this, Type::Lead);
    theme::setTextColour(*lead, theme::cream);
    auto* canvas =
        new Canvas("card", [this](QPainter& painter, const QRectF& room) { paintPreview(painter, room); }, this);
    canvas->setAccessibleName(accessibleName());
    body().addWidget(lead);
    body().addWidget(canvas, 1);
    addPaperTools(tr("pocket-card"));
    addTextButton();
    m_charting.start([make = std::move(makeCard)] { return std::optional(make()); },
                     [this, canvas](std::optional<PocketCard> card) {
                         canvas->setTextForm(card ? card->lines + chartInWords(card->playbook) : QStringList());
                         m_card = std::move(card);
                         canvas->update();
                     });
}

bool PocketCardScreen::printOn(QPagedPaintDevice& paper) const {
    QPainter painter;
    if (!m_card || !painter.begin(&paper)) {
        return false;
    }
    constexpr qreal widthInInches = 170 / 25.4;
    const qreal wide = std::min(widthInInches * paper.logicalDpiX(), 0.99 * paper.width());
    const std::vector<ChartLeaf> leaves = leavesOn(*m_card);
    for (const ChartLeaf& leaf : leaves) {
        if (&leaf != &leaves.front() && !paper.newPage()) {
            return false;
        }
        PocketCard side = *m_card;
        side.title += leaves.size() > 1 ? captionSeparator.toString() + nameOf(leaf) : QString();
        paintPocketCard(painter, {(paper.width() - wide) / 2, wide / 50, wide, wide / aspectOf(side)}, side, leaf);
    }
    return painter.end();
}

void PocketCardScreen::paintPreview(QPainter& painter, const QRectF& room) const {
    if (m_card) {
        const qreal wide = std::min(room.width(), aspectOf(*m_card) * room.height()) - px(8);
        paintPocketCard(painter, rectAround(room.center(), {wide, wide / aspectOf(*m_card)}), *m_card,
                        leavesOn(*m_card).front());
    }
}

} // namespace holecard
