#pragma once

#include "desktop/felt/event_player.h"
#include "desktop/felt/scene.h"
#include "desktop/felt/scene_painter.h"

#include <QWidget>

namespace holecard {

class FeltReader;

/// The table top. It shows what an `EventPlayer` is playing, and knows nothing else of the game.
class FeltView : public QWidget {
    Q_OBJECT

public:
    explicit FeltView(const EventPlayer& player, QWidget* parent = nullptr);
    ~FeltView() override;

    [[nodiscard]] const EventPlayer& player() const { return *m_player; }
    /// What is on the felt at this instant.
    [[nodiscard]] Scene scene() const;
    /// For its sign, in place of the name that the rules have. Empty gives that back.
    void setTableName(const QString& name);
    /// In place of the room that the rules have.
    void setRoom(PresetId room);
    /// No empty circle then invites a bet.
    void offerNoSeats() { m_offersSeats = false; }
    /// Before the first deal it then shows none, which a counter might count.
    void spreadNoCards() { m_spreadsCards = false; }
    /// Makes room for a note.
    void setLetteringHidden(bool hidden);
    /// Makes room for the count.
    void setLeftEmblemHidden(bool hidden);
    /// Until a round is settled.
    void setTotalsHidden(bool hidden);

Q_SIGNALS:
    void seatClicked(std::size_t seat);
    void openSpotClicked(int spot);
    /// With no bet, it is the spot that stands for several.
    void sideSpotClicked(std::size_t seat, std::optional<holecard::SideBet> bet);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void startAfresh();
    void layOut();
    void lookAhead();
    void showFrame();
    void pointAt(const std::optional<SpriteKey>& tag);
    [[nodiscard]] Scene sceneOf(const Moment& moment) const;

    const EventPlayer* m_player;
    FeltReader* m_reader;
    Scene m_from;
    Scene m_to;
    /// What the screen has, or is about to.
    Scene m_frame;
    /// What has changed since the last repaint.
    QRegion m_stale;
    ScenePainter m_painter;
    /// The tag or the side spot that the pointer or the keyboard is on, or on whose hand.
    std::optional<SpriteKey> m_pointedAt;
    QString m_tableName;
    std::optional<PresetId> m_room;
    bool m_offersSeats = true;
    bool m_spreadsCards = true;
    bool m_lookedAhead = false;
    bool m_letteringHidden = false;
    bool m_leftEmblemHidden = false;
    bool m_totalsHidden = false;
};

} // namespace holecard
