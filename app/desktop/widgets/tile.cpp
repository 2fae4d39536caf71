#include "desktop/widgets/tile.h"

#include "common/punctuation.h"
#include "desktop/look/focus_ring.h"
#include "desktop/look/scale.h"
#include "desktop/look/surfaces.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/pips.h"

#include <QAction>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QTextDocument>
#include <QtMath>

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

constexpr qreal tileInset = 8;
constexpr qreal titleLine = 22;
constexpr qreal factLine = 15;
constexpr int mostStars = 3;

QFont badgeFont() {
    return theme::textFont(10 * uiScale(), QFont::Bold);
}

qreal badgeWidth(const QString& text) {
    return theme::widthOf(text, badgeFont()) + px(14);
}

void paintBadge(QPainter& painter, QPointF topRight, const QString& text) {
    QRectF box(0, 0, badgeWidth(text), px(17));
    box.moveTopRight(topRight);
    painter.setPen(QPen(theme::night, 1));
    painter.setBrush(theme::gold);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(theme::ink);
    theme::drawFitted(painter, box, text, badgeFont());
}

void paintStars(QPainter& painter, QPointF bottomLeft, int earned) {
    const qreal radius = px(7);
    const QRectF plate(bottomLeft - QPointF(0, 2.6 * radius), QSizeF((2.2 * mostStars) + 1, 2.6) * radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::withAlpha(theme::night, 0.88));
    painter.drawRoundedRect(plate, 1.3 * radius, 1.3 * radius);
    for (int index = 0; index < mostStars; ++index) {
        paintStar(painter, {plate.left() + ((1.6 + (2.2 * index)) * radius), plate.center().y() + (0.08 * radius)},
                  radius, index < earned);
    }
}

} // namespace

Tile::Tile(const QString& name, const QString& title, Shape shape, PictureMaker picture, QWidget* parent)
    : QAbstractButton(parent), m_shape(shape), m_picture(std::move(picture)), m_title(title) {
    setObjectName(name);
    // Not as its text: the title may be a player's, and must make no shortcut.
    setAccessibleName(title);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void Tile::setWords(const QString& words) {
    // No line may start with a number, as in "soft / 17", or part a ratio, as in "6 / to 5".
    static const QRegularExpression weakSpace(R"( (?=\d)|(?<=\d) (?=\w{1,3} \d))");
    m_words = words;
    m_wordsToPaint = QString(words).replace(weakSpace, QChar(QChar::Nbsp));
    describe();
}

void Tile::setFacts(const QStringList& facts) {
    m_facts = facts;
    describe();
}

void Tile::setBadge(const QString& badge) {
    m_badge = badge;
    describe();
}

void Tile::setTicked(bool ticked) {
    m_ticked = ticked;
    update();
}

void Tile::setStars(int earned) {
    m_stars = earned;
    describe();
}

void Tile::describe() {
    const QString stars = m_stars ? tr("Stars: %1 of %2").arg(*m_stars).arg(mostStars) : QString();
    QStringList parts = QStringList{m_badge, stars} + m_facts + QStringList(m_words);
    parts.removeAll(QString());
    setAccessibleDescription(clauses(parts));
    update();
}

QRect Tile::pictureBox() const {
    if (m_shape == Shape::Door) {
        const int side = std::min(height() - px(10), width() * 3 / 10);
        return {px(6), (height() - side) / 2, side, side};
    }
    return {1, 1, width() - 2, std::max(1, height() - heightOfText(hasRoomForWords()))};
}

int Tile::heightOfText(bool withWords) const {
    return px(11 + titleLine + (factLine * static_cast<qreal>(m_facts.size()))) + (withWords ? m_heightOfWords : 0);
}

// That of the longest in the grid, so that their pictures end on one line.
int Tile::measureWords() const {
    qreal tallest = 0;
    for (const Tile* tile : parent()->findChildren<Tile*>(Qt::FindDirectChildrenOnly)) {
        tallest =
            std::max(tallest, theme::heightOf(tile->m_wordsToPaint, fontFor(Type::Small), width() - px(2 * tileInset)));
    }
    return std::min(px(43), qCeil(tallest) + px(2));
}

// Where they would squeeze a poster's picture to a strip, its tool tip has them.
bool Tile::hasRoomForWords() const {
    return m_shape == Shape::Door || height() - heightOfText(true) >= px(52);
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isLit = (isEnabled() && underMouse()) || !m_badge.isEmpty() || isChecked();
    paintPanel(painter, rect(), isLit ? 1 : 0);
    const QRect picture = pictureBox();
    m_picture.paint(painter, picture, m_shape == Shape::Poster ? panelRadius() - 1 : px(4),
                    m_shape == Shape::Poster ? 0 : px(4));
    const qreal inset = px(tileInset);
    if (m_shape == Shape::Door) {
        paintWords(painter, QRectF(rect()).adjusted(picture.right() + px(7), px(2), -inset, -px(2)));
    } else {
        paintWords(painter, QRectF(rect()).adjusted(inset, picture.bottom() + px(3), -inset, -px(6)));
    }
    if (m_stars) {
        paintStars(painter, picture.bottomLeft() + QPointF(px(5), -px(3)), *m_stars);
    }
    if (m_ticked) {
        paintPip(painter, picture.bottomRight() - QPoint(px(8), px(8)), px(10), Pips::Mark::Right);
    }
    if (!m_badge.isEmpty()) {
        const bool onTheRail = m_shape == Shape::Poster && !m_stars && !m_ticked;
        paintBadge(painter,
                   onTheRail ? QPointF((width() + badgeWidth(m_badge)) / 2, picture.bottom() - px(13))
                             : QPointF(width() - px(5), px(5)),
                   m_badge);
    }

    const QRectF edge = QRectF(rect()).adjusted(1, 1, -1, -1);
    painter.setPen(showsFocus(*this) ? QPen(theme::cream, 2) : Qt::NoPen);
    painter.setBrush(
        theme::withAlpha(isDown() ? Qt::black : theme::paleGold, isDown() ? 0.25 : 0.06 * int{underMouse()}));
    painter.drawRoundedRect(edge, panelRadius(), panelRadius());
}

void Tile::resizeEvent(QResizeEvent* /*event*/) {
    m_heightOfWords = m_shape == Shape::Poster ? measureWords() : 0;
    setToolTip(hasRoomForWords() ? QString() : Qt::convertFromPlainText(m_words));
}

void Tile::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        m_picture.forget();
    }
    QAbstractButton::changeEvent(event);
}

void Tile::paintWords(QPainter& painter, QRectF room) const {
    const QFont small = fontFor(Type::Small);
    const auto take = [&room](qreal height) {
        const QRectF line(room.topLeft(), QSizeF(room.width(), px(height)));
        room.setTop(line.bottom());
        return line;
    };
    if (m_shape == Shape::Door) {
        // The same for each door, whatever its words, so that a row of them has one baseline.
        room.setTop(room.top() +
                    (std::max(0.0, room.height() - px(titleLine + (m_facts.isEmpty() ? 24 : 2 * factLine))) / 2));
    }
    painter.setPen(theme::paleGold);
    theme::drawFitted(
        painter,
        take(titleLine).adjusted(0, 0, m_shape == Shape::Door && !m_badge.isEmpty() ? -badgeWidth(m_badge) : 0, 0),
        m_title, theme::displayFont(16 * uiScale()), Qt::AlignLeft);
    painter.setPen(theme::cream);
    for (const QString& fact : m_facts) {
        theme::drawFitted(painter, take(factLine), fact, small, Qt::AlignLeft);
    }
    painter.setPen(theme::quiet);
    if (m_shape == Shape::Door && room.height() < px(2 * factLine - 4)) {
        theme::drawFitted(painter, take(factLine), m_words, small, Qt::AlignLeft);
    } else if (hasRoomForWords()) {
        theme::drawWrapped(painter, room.adjusted(0, m_facts.isEmpty() ? 0 : px(2), 0, 0), m_wordsToPaint, small);
    }
}

void Tile::keyPressEvent(QKeyEvent* event) {
    if (isCheckable()) {
        // As one of several choices, it leaves Return to the screen's main button.
        QAbstractButton::keyPressEvent(event);
        return;
    }
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        // The grid knows what is above and below.
        event->ignore();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

Tile* makeTile(const Door& door, QWidget* parent) {
    auto* tile =
        new Tile("door-" + door.action->objectName(), door.title, Tile::Shape::Door, imageAt(door.picture), parent);
    tile->setWords(door.words);
    QObject::connect(tile, &Tile::clicked, door.action, &QAction::trigger);
    return tile;
}

} // namespace holecard
