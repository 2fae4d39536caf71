#include "desktop/setup/table_menu.h"

#include "common/chart_words.h"
#include "desktop/look/table_style.h"
#include "desktop/widgets/feature.h"

#include <QActionGroup>
#include <QMenu>

namespace holecard {
namespace {

QString headingOf(TableOnOffer::Kind kind) {
    switch (kind) {
    case TableOnOffer::Kind::Casino: return TableMenu::tr("Casino tables");
    case TableOnOffer::Kind::Home: return TableMenu::tr("Home games");
    case TableOnOffer::Kind::Variant: return TableMenu::tr("More games");
    case TableOnOffer::Kind::Kept:
    case TableOnOffer::Kind::InForce: break;
    }
    return TableMenu::tr("Your tables");
}

} // namespace

TableMenu::TableMenu(QMenu& menu, QObject* parent)
    : QObject(parent), m_menu(&menu), m_otherGames(new QMenu(headingOf(TableOnOffer::Kind::Variant), &menu)) {}

void TableMenu::list(const QList<TableOnOffer>& tables, qsizetype current) {
    // Later, since one of its items may be what led here.
    if (m_tables != nullptr) {
        for (QAction* action : m_tables->findChildren<QAction*>()) {
            action->setObjectName({});
            m_menu->removeAction(action);
            m_otherGames->removeAction(action);
        }
        m_tables->deleteLater();
    }
    m_tables = new QActionGroup(this);
    QString heading;
    QList<QAction*> items;
    for (qsizetype index = 0; index < tables.size(); ++index) {
        const TableOnOffer& table = tables[index];
        const bool isOther = table.kind == TableOnOffer::Kind::Variant;
        if (heading != headingOf(table.kind)) {
            heading = headingOf(table.kind);
            m_menu->addAction(makeSection(isOther ? QString() : heading, m_tables));
        }
        if (isOther) {
            m_menu->addMenu(m_otherGames);
        }
        QAction* action =
            makeAction("table-" + table.key, TableStyle::describedItem(table.name, table.summary), m_tables);
        action->setCheckable(true);
        action->setChecked(index == current);
        (isOther ? m_otherGames : m_menu)->addAction(action);
        connect(action, &QAction::triggered, this, [this, rules = table.rules] { Q_EMIT chosen(rules); });
        items << action;
    }

    // Only once the menu is opened, since they take longer than the whole start.
    m_findingEdges.drop();
    connect(
        m_menu, &QMenu::aboutToShow, m_tables,
        [this, tables, items, group = m_tables] {
            if (group == m_tables) {
                showEdges(tables, items);
            }
        },
        Qt::SingleShotConnection);
}

void TableMenu::showEdges(const QList<TableOnOffer>& tables, const QList<QAction*>& items) {
    m_findingEdges.start([tables] { return houseEdgesOf(tables); },
                         [tables, items](const QList<double>& edges) {
                             for (qsizetype index = 0; index < items.size(); ++index) {
                                 items[index]->setText(TableStyle::describedItem(
                                     tables[index].name, tables[index].summary, edgeText(edges[index])));
                             }
                         });
}

} // namespace holecard
