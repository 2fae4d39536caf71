#include "desktop/lab/index_sheet.h"

#include "coach/chart_cache.h"
#include "common/counting_words.h"
#include "common/round_words.h"
#include "common/table_words.h"
#include "desktop/coach/miss_list.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/panel.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace holecard {
namespace {

constexpr int indexColumn = 2;

class IndexEditor : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QString displayText(const QVariant& value, const QLocale& /*locale*/) const override {
        return countText(value.toInt());
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        return makeNumberField("index", -largestCount, largestCount, parent);
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        if (auto& field = dynamic_cast<NumberField&>(*editor); field.commit()) {
            model->setData(index, field.value());
        }
    }
};

} // namespace

IndexSheet::IndexSheet(const Training& training, const Rules& rules, QWidget* parent)
    : TrainingSheet(tr("My Index Plays"), training, parent),
      m_rules(rules),
      m_most(makeNumberField("most", 0, 999, this)),
      m_list(makeFigureTable("plays", {tr("Hand"), tr("Play"), tr("My index"), tr("Calculated")}, this)) {
    addCaption()->setText(nameOf(training.method.tags) + captionSeparator.toString() + tableTitle(rules));
    body().addWidget(
        makeNote(tr("An index is the count at which a play changes. These are worked out for this table, the most "
                    "valuable first. Tick those that you use, and click a gold number to change it."),
                 this));
    auto* row = new QHBoxLayout;
    m_most->setAccessibleName(tr("Keep only the most valuable"));
    setWidth(*m_most, 64);
    m_most->setValue(training.planAt(rules).playsKept);
    row->addWidget(makeLabel(m_most->accessibleName(), theme::cream, this));
    row->addWidget(m_most);
    row->addStretch();
    body().addLayout(row);
    wrapRows(*m_list);
    whenScaled(*m_list, [this] { showCards(); });
    m_list->setItemDelegateForColumn(indexColumn, new IndexEditor(m_list));
    m_list->setEditTriggers(QTableWidget::CurrentChanged | QTableWidget::SelectedClicked | QTableWidget::AnyKeyPressed);
    m_list->setSelectionMode(QTableWidget::SingleSelection);
    body().addWidget(new Panel(m_list), 1);

    connect(m_most, &QSpinBox::valueChanged, this, &IndexSheet::keepMostValuable);
    connect(m_list, &QTableWidget::cellChanged, this, &IndexSheet::editCell);
    addSideButton("reset", tr("Drop My Changes"), [this] {
        this->training().planToChange(m_rules).dropChanges(m_rules);
        m_most->setValue(SystemPlan().playsKept);
        list();
    });
    addKeepButtons([] {});
    prefer({740, 600});
    m_most->setFocus();

    showNews(tr("Working them out…"));
    m_deriving.start(
        [rules, method = training.method] {
            return std::optional(Playbook(*chartFor(rules), indexPlaysFor(rules, method)));
        },
        [this](std::optional<Playbook> playbook) {
            m_playbook = std::move(playbook);
            m_derived = m_playbook ? m_playbook->plays() : m_derived;
            showNews(m_derived.empty() ? tr("No count changes a play at this table.") : QString());
            list();
        });
}

void IndexSheet::list() {
    const QSignalBlocker notEdits(m_list);
    m_list->setRowCount(0);
    for (const OwnPlay& own : training().planAt(m_rules).appliedTo(m_derived, m_rules)) {
        addPlay(own, m_derived.at(m_list->rowCount()));
    }
    showCards();
}

void IndexSheet::showCards() {
    const QSignalBlocker notEdits(m_list);
    QList<Miss> hands;
    for (const IndexPlay& play : m_derived) {
        hands << Miss::at(play.cell, {});
    }
    showCardsOf(hands, *m_list);
}

void IndexSheet::addPlay(const OwnPlay& own, const IndexPlay& derived) {
    const int row = m_list->rowCount();
    const QString play = (own.play.rising ? tr("%1 from") : tr("%1 below")).arg(nameOf(own.play.action));
    addRow(*m_list,
           {m_playbook ? handOf(own.play, m_playbook->chart()) : QString(), play, {}, countText(derived.index)});
    m_list->item(row, 0)->setCheckState(own.kept ? Qt::Checked : Qt::Unchecked);
    for (int column = 0; column < m_list->columnCount(); ++column) {
        QTableWidgetItem* item = m_list->item(row, column);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, column == indexColumn));
    }
    QTableWidgetItem* index = m_list->item(row, indexColumn);
    index->setData(Qt::EditRole, own.play.index);
    index->setForeground(theme::gold);
    QFont bold;
    bold.setBold(true);
    index->setFont(bold);
}

void IndexSheet::keepMostValuable(int plays) {
    SystemPlan& plan = training().planToChange(m_rules);
    plan.playsKept = plays;
    const std::vector<OwnPlay> all = plan.appliedTo(m_derived, m_rules);
    for (int rank = 0; rank < std::ssize(all); ++rank) {
        if (all[rank].kept != (rank < plays)) {
            plan.keep(all[rank].play, rank < plays);
        }
    }
    list();
}

void IndexSheet::editCell(int row, int column) {
    SystemPlan& plan = training().planToChange(m_rules);
    IndexPlay play = plan.appliedTo(m_derived, m_rules).at(row).play;
    const QTableWidgetItem* item = m_list->item(row, column);
    if (column == indexColumn) {
        play.index = item->data(Qt::EditRole).toInt();
        plan.type(play, m_rules);
    } else {
        plan.keep(play, item->checkState() == Qt::Checked);
    }
}

} // namespace holecard
