#pragma once

#include "cards/card.h"
#include "desktop/look/appearance.h"
#include "game/money.h"

#include <QCache>
#include <QFuture>
#include <QIcon>
#include <QImage>
#include <QPixmap>
#include <QString>
#include <QThreadPool>

#include <array>
#include <map>
#include <optional>

namespace holecard {

/// Height over width.
inline constexpr qreal cardAspect = 1.4;
/// As shares of a card's width.
inline constexpr qreal cardCornerRadius = 0.06;
/// The corner that must stay in view for the index to be read, in card widths.
inline constexpr QSizeF standardIndex(0.24, 0.45);
inline constexpr QSizeF largeIndex(0.345, 0.68);

// The names of the pictures.
inline constexpr const char* rackName = "furniture/rack";
inline constexpr const char* signName = "furniture/sign";
inline constexpr const char* podiumName = "furniture/podium";
inline constexpr const char* laurelName = "furniture/laurel";
inline QString portraitName(int portrait) {
    return QString("portraits/%1").arg(portrait);
}
inline QString emblemName(const QString& table) {
    return "emblems/" + table;
}

/// The pictures, and the card and chip images of the chosen deck, each scaled once to the width in device pixels that
/// it is drawn at.
class Art {
public:
    Art();
    ~Art();
    Q_DISABLE_COPY_MOVE(Art)

    /// No card gives the back.
    QPixmap card(std::optional<Card> face, int width);
    /// Starts on a card's image on another thread, since reading one takes most of a frame.
    void prepareCard(std::optional<Card> face, int width);
    QPixmap back(CardBack back, int width);
    /// Its corner alone, as a small tile.
    QPixmap cardIndex(Card face, int width);
    QPixmap chipFromAbove(Money value, int width);
    /// The edge spots lie differently for each place in a stack.
    QPixmap stackedChip(Money value, int place, int width);
    QPixmap picture(const QString& name, int width);
    void preparePicture(const QString& name, int width);

    /// Starts on those that most launches show, while the window is being built.
    static void readFirstPictures(CardBack back);
    static QIcon icon();

private:
    void prepare(const QString& path, int width);
    QPixmap scaled(const QString& path, int width, const QRect& part = {});

    QThreadPool m_reader;
    std::map<QString, QFuture<QImage>> m_preparing;
    // In bytes. QPixmapCache is shared with the styles and too small for a table of cards.
    QCache<QString, QPixmap> m_scaled{qsizetype{32} * 1024 * 1024};
};

} // namespace holecard
