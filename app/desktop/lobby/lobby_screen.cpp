#include "desktop/lobby/lobby_screen.h"

#include "common/chart_words.h"
#include "common/table_words.h"
#include "desktop/felt/table_picture.h"
#include "desktop/widgets/choice_bar.h"
#include "desktop/widgets/tab_order.h"
#include "desktop/widgets/tile_grid.h"
#include "formats/shorthand.h"

#include <QAction>
#include <QScrollArea>

#include <algorithm>

namespace holecard {
namespace {

bool isPreset(const TableOnOffer& table) {
    return table.kind < TableOnOffer::Kind::Kept;
}

bool isClassic(const TableOnOffer& table) {
    return isPreset(table) && table.kind != TableOnOffer::Kind::Variant;
}

/// A table of the player's own has a smaller tile.
QStringList factsOf(const TableOnOffer& table, const QString& edge) {
    return isPreset(table) ? QStringList{limitsText(table.rules), edge}
                           : QStringList{limitsText(table.rules) + captionSeparator.toString() + edge};
}

} // namespace

LobbyScreen::LobbyScreen(const GameContext& game, const QList<Door>& doors, const QList<Door>& tools, QWidget* opener)
    : Screen(tr("Lobby"), opener),
      m_game(&game),
      m_family(new ChoiceBar("family", {tr("Classic"), tr("More Games")}, this, ChoiceBar::Look::Tabs)),
      m_tables(makeScroller(new QWidget, this)) {
    // A glance at the lobby must not cost a hand unawares.
    QLabel* caution = addCaption();
    caution->setObjectName("caution");
    setType(*caution, Type::Small);
    const auto follow = [caution](const TableView& view) {
        caution->setText(view.isInRound() ? tr("If you change tables, your hand stands and is settled.") : QString());
    };
    connect(&game, &GameContext::shownChanged, caution, follow);
    follow(game.shown());
    headingRow().addWidget(m_family);
    m_family->choose(isClassic(game.tableInForce()) ? 0 : 1);
    connect(m_family, &ChoiceBar::chosen, this, &LobbyScreen::listTables);
    for (const Door& tool : tools) {
        addTool("door-" + tool.action->objectName(), tool.title, [action = tool.action] { action->trigger(); });
    }
    body().addWidget(m_tables, 3);
    listTables();
    connect(&game, &GameContext::tablesChanged, this, &LobbyScreen::listTables);

    auto* grid = new TileGrid(3, 45, this);
    grid->spreadWhenWide(5);
    for (const Door& door : doors) {
        grid->add(makeTile(door, grid));
    }
    body().addWidget(grid, 1);
}

void LobbyScreen::showEvent(QShowEvent* event) {
    Screen::showEvent(event);
    if (m_inForce != nullptr) {
        m_tables->ensureWidgetVisible(m_inForce, 0, 0);
    }
}

void LobbyScreen::listTables() {
    // Later, since one of its tiles may be what led here.
    QWidget* old = m_tables->takeWidget();
    old->deleteLater();

    auto* page = new QWidget(this);
    auto* presets = new TileGrid(5, 118, page);
    QList<TableOnOffer> tables = m_game->tables();
    tables.removeIf([this](const TableOnOffer& table) { return isClassic(table) != (m_family->choice() == 0); });
    const auto ownCount = static_cast<int>(tables.size() - std::ranges::count_if(tables, isPreset));
    const int ownColumns = std::clamp(ownCount, 1, 3);
    auto* own = new TileGrid(ownColumns, 62, page);
    QList<Tile*> tiles;
    m_inForce = nullptr;
    for (const TableOnOffer& table : std::as_const(tables)) {
        (isPreset(table) ? presets : own)->add(tiles.emplaceBack(makeTable(table, ownColumns)));
        if (table.key == m_game->tableInForce().key) {
            m_inForce = tiles.last();
            m_inForce->setBadge(tr("You are here"));
        }
    }
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(presets, 1);
    column->addWidget(own);
    own->setHidden(ownCount == 0);
    m_tables->setWidget(page);
    page->setAutoFillBackground(false);
    followLayoutWithTab(frame());
    if (m_inForce != nullptr && !m_family->isAncestorOf(focusWidget())) {
        m_inForce->setFocus();
    }

    m_findingEdges.start([tables] { return houseEdgesOf(tables); },
                         [tables, tiles](const QList<double>& edges) {
                             for (qsizetype index = 0; index < tiles.size(); ++index) {
                                 tiles[index]->setFacts(factsOf(tables[index], edgeText(edges[index])));
                             }
                         });
}

Tile* LobbyScreen::makeTable(const TableOnOffer& table, int ownColumns) {
    const auto picture = [rules = table.rules](QSize size, qreal ratio) { return tablePicture(rules, size, ratio); };
    auto* tile = new Tile("tile-" + table.key, table.name, isPreset(table) ? Tile::Shape::Poster : Tile::Shape::Door,
                          picture, this);
    tile->setFacts(factsOf(table, {}));
    tile->setWords(isPreset(table) ? table.summary : whatIsSpecialAbout(table.rules, 100 / ownColumns));
    tile->setWhatsThis(isPreset(table) ? tile->whatsThis() : shorthandOf(table.rules));
    connect(tile, &Tile::clicked, this, [this, rules = table.rules] { Q_EMIT tableChosen(rules); });
    return tile;
}

} // namespace holecard
