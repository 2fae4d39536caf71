#pragma once

#include "desktop/widgets/picture.h"

#include <QAbstractButton>

#include <cstdint>
#include <optional>

namespace holecard {

/// A large button with a picture: a name, a line of facts and a few words.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    /// Its picture is above its words, or beside them.
    enum class Shape : std::uint8_t { Poster, Door };

    Tile(const QString& name, const QString& title, Shape shape, PictureMaker picture, QWidget* parent);

    void setWords(const QString& words);
    /// Each is set on a line of its own.
    void setFacts(const QStringList& facts);
    /// A label across its corner, which also lights it.
    void setBadge(const QString& badge);
    /// A tick on its picture, for something that its facts say is done.
    void setTicked(bool ticked);
    /// Of three, on its picture.
    void setStars(int earned);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRect pictureBox() const;
    [[nodiscard]] int heightOfText(bool withWords) const;
    [[nodiscard]] int measureWords() const;
    [[nodiscard]] bool hasRoomForWords() const;
    void paintWords(QPainter& painter, QRectF room) const;
    void describe();

    Shape m_shape;
    Picture m_picture;
    QString m_title;
    QString m_words;
    QString m_wordsToPaint;
    int m_heightOfWords = 0;
    QStringList m_facts;
    QString m_badge;
    bool m_ticked = false;
    std::optional<int> m_stars;
};

/// A way into another feature, as the shell hands it to a screen that knows nothing of that feature.
struct Door {
    QAction* action = nullptr;
    /// The path of one of the program's images.
    QString picture;
    QString title;
    QString words;
};

Tile* makeTile(const Door& door, QWidget* parent);

} // namespace holecard
