#pragma once

#include "coach/background_job.h"
#include "desktop/coach/chart_painting.h"
#include "desktop/coach/paper_screen.h"

#include <functional>
#include <optional>

namespace holecard {

/// A chart that is small enough to take along.
class PocketCardScreen : public PaperScreen {
    Q_OBJECT

protected:
    /// `makeCard` runs on another thread.
    PocketCardScreen(const QString& note, std::function<PocketCard()> makeCard, QWidget* opener);

    bool printOn(QPagedPaintDevice& paper) const override;

private:
    void paintPreview(QPainter& painter, const QRectF& room) const;

    std::optional<PocketCard> m_card;
    BackgroundJob m_charting;
};

} // namespace holecard
