#include "desktop/setup/rule_form.h"

#include "common/side_bet_words.h"
#include "desktop/felt/still_life.h"
#include "desktop/setup/side_bet_editor.h"
#include "desktop/widgets/choice_bar.h"
#include "desktop/widgets/pages.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/parts.h"
#include "desktop/widgets/tile.h"
#include "formats/rule_effects.h"
#include "formats/rule_keys.h"
#include "formats/rule_reading.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QStackedLayout>
#include <QStandardItemModel>

namespace holecard {
namespace {

class SideBetTiles : public ChoiceBar {
public:
    explicit SideBetTiles(QWidget* parent) : ChoiceBar(parent, new QVBoxLayout) {
        whenScaled(*this, [this] { layout()->setSpacing(px(4)); });
    }

    Tile* addTile(SideBet bet) {
        auto* tile = new Tile({}, nameOf(bet), Tile::Shape::Door,
                              std::bind_front(pictureOf, StillLife{.cards = winningCardsOf(bet)}), this);
        tile->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        // So that a screen reader calls it a choice, and not a check box.
        tile->setAutoExclusive(true);
        setLeastSize(*tile, {0, 42});
        add("side-bet", tile);
        return tile;
    }
};

} // namespace

RuleForm::RuleForm(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    const QList<RulePage> subjects = rulePages();
    QStringList titles;
    for (const RulePage& subject : subjects) {
        titles << subject.front().title;
    }
    auto* tabs = new ChoiceBar("rules-page", titles << tr("Side bets"), this, ChoiceBar::Look::Tabs);
    auto* pages = new QStackedLayout;
    column->addWidget(tabs);
    column->addLayout(pages, 1);
    for (const RulePage& subject : subjects) {
        pages->addWidget(makePage(subject));
    }
    pages->addWidget(makeSideBetsPage());
    turnPages(*tabs, *pages);
}

void RuleForm::showRules(const Rules& rules) {
    for (const auto& [field, widget] : m_controls) {
        const QSignalBlocker allAtOnce(widget);
        const QVariant value = ruleValue(rules, field.key).toVariant();
        if (auto* choice = qobject_cast<QComboBox*>(widget)) {
            choice->setCurrentIndex(choice->findData(value.toString()));
        } else {
            widget->setProperty("value", value.toInt());
        }
    }
    for (SideBetEditor* bet : m_sideBets) {
        bet->showRules(rules);
    }
    Q_EMIT changed();
}

Rules RuleForm::rules() const {
    Rules rules;
    for (const auto& [field, widget] : m_controls) {
        setRule(rules, field.key, widget->property(field.choices.isEmpty() ? "value" : "currentData").toString());
    }
    for (const SideBetEditor* bet : m_sideBets) {
        bet->applyTo(rules);
    }
    return rules;
}

void RuleForm::refresh() {
    Rules chosen = rules();
    const bool limitsCross = chosen.minBet > chosen.maxBet;
    chosen.maxBet = std::max(chosen.minBet, chosen.maxBet);
    for (const auto& [field, widget] : m_controls) {
        widget->setEnabled(ruleMatters(field.key, chosen) ||
                           (limitsCross && (field.key == "min_bet" || field.key == "max_bet")));
        if (auto* list = qobject_cast<QComboBox*>(widget); field.key == "surrender") {
            // Where the dealer peeks, it would play as late.
            dynamic_cast<QStandardItemModel&>(*list->model())
                .item(list->findData("early"))
                ->setEnabled(!dealerPeeks(chosen));
        }
    }
    for (SideBetEditor* bet : m_sideBets) {
        bet->follow(chosen);
    }
}

QWidget* RuleForm::makePage(const RulePage& groups) {
    auto* page = new QWidget(this);
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setRowStretch(1, 1);
    for (int column = 0; const RuleGroup& group : groups) {
        grid->addWidget(makePanel(group), 0, column);
        grid->addWidget(makeOrnament(group.cards, page), 1, column);
        grid->setColumnStretch(column++, 1);
    }
    return page;
}

QWidget* RuleForm::makePanel(const RuleGroup& group) {
    auto* panel = new Panel(group.title, this);
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QFormLayout* form = makeForm();
    // Seven rows must fit, even in the taller lines of Japanese.
    whenScaled(*form, [form] { form->setVerticalSpacing(px(3)); });
    panel->content().addLayout(form);
    for (const RuleField& field : group.fields) {
        QWidget* widget = makeControl(field, panel);
        addField(*form, field.label, widget);
        // So that the fields of one page line up with those of the next.
        QWidget* label = form->labelForField(widget);
        whenScaled(*label, [label] { label->setMinimumWidth(std::max(px(140), label->sizeHint().width())); });
        m_controls.push_back({.field = field, .widget = widget});
    }
    if (!group.note.isEmpty()) {
        panel->content().addWidget(makeNote(group.note, panel, Type::Small));
    }
    panel->content().addStretch();
    return panel;
}

QWidget* RuleForm::makeControl(const RuleField& field, QWidget* panel) const {
    if (field.choices.isEmpty()) {
        NumberField* number = makeNumberField(field.key, field.range.lowest, field.range.highest, panel);
        number->setSuffix(field.suffix);
        number->setSpecialValueText(field.lowestInWords);
        number->setReader(std::bind_front(numberForRule, field.key));
        connect(number, &QSpinBox::valueChanged, this, &RuleForm::changed);
        return number;
    }
    QComboBox* choice = makeList(field.key, {}, 0, panel);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& [value, words] : field.choices) {
        choice->addItem(words, value);
    }
    connect(choice, &QComboBox::activated, this, &RuleForm::changed);
    return choice;
}

QWidget* RuleForm::makeSideBetsPage() {
    auto* page = new QWidget(this);
    auto* tiles = new SideBetTiles(page);
    auto* editors = new QStackedLayout;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->addWidget(tiles, 1);
    row->addLayout(editors, 2);
    for (const SideBet bet : allSideBets()) {
        Tile* tile = tiles->addTile(bet);
        SideBetEditor* editor = m_sideBets.emplace_back(new SideBetEditor(bet, page));
        editors->addWidget(editor);
        connect(editor, &SideBetEditor::changed, this, &RuleForm::changed);
        connect(editor, &SideBetEditor::priced, tile, [tile](const QString& edge) {
            tile->setWords(edge.isEmpty() ? tr("Not offered") : edge);
            tile->setTicked(!edge.isEmpty());
        });
    }
    turnPages(*tiles, *editors);
    return page;
}

} // namespace holecard
