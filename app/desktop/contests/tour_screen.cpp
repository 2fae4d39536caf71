#include "desktop/contests/tour_screen.h"

#include "common/computer_seats.h"
#include "common/contest_words.h"
#include "common/table_words.h"
#include "contests/tour.h"
#include "desktop/felt/geometry.h"
#include "desktop/felt/personas.h"
#include "desktop/felt/table_picture.h"
#include "desktop/look/art.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/choice_bar.h"
#include "desktop/widgets/figure.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/parts.h"
#include "desktop/widgets/person_list.h"
#include "desktop/widgets/tile.h"
#include "desktop/widgets/tile_grid.h"
#include "store/store.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QStackedLayout>

namespace holecard {
namespace {

class Opponents : public Figure {
public:
    explicit Opponents(QWidget* parent) : Figure("opponents", parent) {
        setAccessibleName(TourScreen::tr("Your opponents"));
        setLeastSize(*this, {0, 96});
        QStringList lines;
        for (const Habit habit : allHabits) {
            const QString name = computersName(static_cast<int>(habit));
            m_players.push_back({.name = name.toStdString(), .computer = true});
            lines << TourScreen::tr("%1: %2", "an opponent, and their habit").arg(name, nameOf(habit));
        }
        setTextForm(lines);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QRectF column(0, 0, width() / static_cast<qreal>(allHabits.size()), height());
        for (const Habit habit : allHabits) {
            const PlayerView& player = m_players.at(static_cast<std::size_t>(habit));
            paintPortrait(painter, m_art, rectAround({column.center().x(), 1.0 * px(25)}, QSizeF(px(46), px(46))),
                          personasOf({player}).front());
            painter.setPen(theme::paleGold);
            theme::drawFitted(painter, {column.left(), 1.0 * px(50), column.width(), 1.0 * px(16)},
                              QString::fromStdString(player.name), fontFor(Type::Strong));
            painter.setPen(theme::quiet);
            painter.setFont(fontFor(Type::Small));
            painter.drawText(column.adjusted(px(3), px(66), -px(3), 0), Qt::AlignHCenter | Qt::TextWordWrap,
                             nameOf(habit));
            column.translate(column.width(), 0);
        }
    }

private:
    std::vector<PlayerView> m_players;
    Art m_art;
};

int familyOf(const TourStop& stop) {
    return stop.preset().family == PresetFamily::Variant ? 1 : 0;
}

} // namespace

TourScreen::TourScreen(GameContext& game, QWidget* opener)
    : Screen(tr("Tour"), opener),
      m_game(&game),
      m_stars(addCaption()),
      m_family(new ChoiceBar("family", {tr("Classic"), tr("More Games")}, this, ChoiceBar::Look::Tabs)) {
    m_stars->setObjectName("stars");
    headingRow().addWidget(makePersonList(game, this));
    headingRow().addWidget(m_family);
    const std::array grids{new TileGrid(5, 150, this), new TileGrid(5, 150, this)};
    for (const TourStop& stop : tourStops()) {
        const std::size_t index = m_stops.size();
        auto* tile = new Tile(
            QString("stop-%1").arg(index + 1), nameOf(stop.room), Tile::Shape::Poster,
            [rules = stop.preset().rules](QSize size, qreal ratio) { return tablePicture(rules, size, ratio); }, this);
        tile->setWords(noveltyOf(stop));
        connect(tile, &Tile::clicked, this, [this, index] { Q_EMIT stopChosen(index); });
        grids.at(familyOf(stop))->add(m_stops.emplaceBack(tile));
    }
    body().addWidget(makeNote(tr("Tournaments with chips of their own. Each has a star for placing, one for "
                                 "winning, and one for making no mistake."),
                              this));
    auto* stops = new QStackedLayout;
    for (TileGrid* grid : grids) {
        stops->addWidget(grid);
    }
    connect(m_family, &ChoiceBar::chosen, stops, &QStackedLayout::setCurrentIndex);
    body().addLayout(stops, 1);
    body().addWidget(new Panel(new Opponents(this)));
    connect(&game, &GameContext::personChanged, this, &TourScreen::refresh);
    Tile* next = refresh();
    m_family->choose(familyOf(tourStops().at(m_stops.indexOf(next))));
    next->setFocus();
}

void TourScreen::showEvent(QShowEvent* event) {
    refresh();
    Screen::showEvent(event);
}

Tile* TourScreen::refresh() {
    int earned = 0;
    Tile* next = nullptr;
    for (qsizetype index = 0; index < m_stops.size(); ++index) {
        const TourStop& stop = tourStops().at(index);
        const Stars stars = savedStars(m_game->store(), stop, m_game->person());
        const bool isUnderWay = !m_game->store().setting(eventSetting(stop, m_game->person())).isEmpty();
        earned += stars.count();
        next = next == nullptr && !stars.placed ? m_stops[index] : next;
        m_stops[index]->setFacts({tr("Rounds: %1").arg(stop.rounds)});
        m_stops[index]->setStars(stars.count());
        const QString badge = next == m_stops[index] ? tr("Next") : QString();
        m_stops[index]->setBadge(isUnderWay ? tr("Under way") : badge);
    }
    m_stars->setText(tr("Stars: %1 of %2").arg(earned).arg(3 * m_stops.size()));
    return next != nullptr ? next : m_stops.first();
}

} // namespace holecard
