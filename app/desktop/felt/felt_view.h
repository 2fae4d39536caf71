#pragma once

#include "desktop/felt/event_player.h"
#include "desktop/felt/scene.h"
#include "desktop/look/art.h"

#include <QPixmap>
#include <QWidget>

namespace holecard {

/// The table top. It shows what an `EventPlayer` is playing, and knows nothing else of the game.
class FeltView : public QWidget {
    Q_OBJECT

public:
    explicit FeltView(const EventPlayer& player, QWidget* parent = nullptr);

    [[nodiscard]] const EventPlayer& player() const { return *m_player; }
    /// What is on the felt at this instant.
    [[nodiscard]] Scene scene() const;
    /// Makes room for a note.
    void setLetteringHidden(bool hidden);
    /// Until a round is settled.
    void setTotalsHidden(bool hidden);

Q_SIGNALS:
    void seatClicked(std::size_t seat);
    void openSpotClicked(int spot);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void layOut();
    [[nodiscard]] Scene sceneOf(const Moment& moment) const;

    const EventPlayer* m_player;
    Scene m_from;
    Scene m_to;
    Art m_art;
    QPixmap m_backdrop;
    std::optional<Rules> m_backdropRules;
    bool m_letteringHidden = false;
    bool m_totalsHidden = false;
};

} // namespace holecard
