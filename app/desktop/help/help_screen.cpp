#include "desktop/help/help_screen.h"

#include "common/table_words.h"
#include "desktop/coach/edge_label.h"
#include "desktop/felt/table_picture.h"
#include "desktop/help/how_to_play_page.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/picture.h"

namespace holecard {

HelpScreen::HelpScreen(const GameContext& game, const std::optional<Rules>& otherRules, QWidget* opener)
    : Screen(tr("How to Play"), opener) {
    const auto tableMeant = [&game, otherRules] {
        return otherRules ? TableOnOffer{.name = tr("This game"), .rules = *otherRules} : game.tableInForce();
    };
    auto* card = new Panel({}, this);
    auto* picture = new PictureBox(
        [tableMeant](QSize size, qreal ratio) { return tablePicture(tableMeant().rules, size, ratio); }, card);
    whenScaled(*picture, [picture] { picture->setFixedHeight(px(124)); });
    QLabel* name = makeNote({}, card, Type::Section);
    name->setObjectName("table-name");
    theme::setTextColour(*name, theme::gold);
    auto* edge = new EdgeLabel(card);
    QLabel* rules = makeNote({}, card);
    rules->setObjectName("rules-in-brief");
    for (QWidget* part : std::initializer_list<QWidget*>{picture, name, edge, rules}) {
        card->content().addWidget(part);
    }
    card->content().addStretch();
    setWidth(*card, 236);

    auto* page = new HowToPlayPage(tr("How to Play"), this);
    auto* row = new QHBoxLayout;
    row->addWidget(card);
    row->addWidget(new Panel(page), 1);
    body().addLayout(row);
    page->setFocus();

    const auto follow = [=] {
        const TableOnOffer table = tableMeant();
        picture->refresh();
        name->setText(table.name);
        edge->setRules(table.rules);
        rules->setText(rulesInBrief(table.rules).replace(captionSeparator.toString(), "\n"));
        page->setRules(table.rules);
    };
    connect(&game, &GameContext::tablesChanged, this, follow);
    follow();
}

} // namespace holecard
