#include "desktop/lab/saved_runs.h"

#include "common/odds_words.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/parts.h"
#include "store/store.h"
#include <QBoxLayout>
#include <QJsonObject>
#include <QTableWidget>

namespace holecard {
namespace {

constexpr const char* runsSetting = "simulator/runs";

} // namespace

SavedRuns::SavedRuns(Store& store, QWidget* parent)
    : QWidget(parent),
      m_store(&store),
      m_table(makeFigureTable("runs", {tr("Run", "a simulation"), tr("Per hour"), tr("SCORE"), tr("Ruin")}, this)),
      m_remove(makeTool("remove-run", tr("Remove"), this)) {
    wrapRows(*m_table);
    m_table->setSelectionMode(QTableWidget::SingleSelection);
    BarButton* save = makeTool("save-run", tr("Save This Run"), this);
    auto* row = new QHBoxLayout;
    row->addWidget(save);
    row->addWidget(m_remove);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(new Panel(m_table), 1);
    column->addLayout(row);

    connect(save, &BarButton::clicked, this, [this] {
        QJsonArray runs = saved();
        runs.prepend(QJsonObject{{"title", m_current.title},
                                 {"per_hour", m_current.hourly},
                                 {"score", m_current.score},
                                 {"risk_of_ruin", m_current.riskOfRuin}});
        keep(runs);
    });
    connect(m_remove, &BarButton::clicked, this, [this, save] {
        QJsonArray runs = saved();
        runs.removeAt(m_table->currentRow() - 1);
        passFocus(*m_remove, *save);
        keep(runs);
    });
    connect(m_table, &QTableWidget::currentCellChanged, this,
            [this](int current) { m_remove->setEnabled(current > 0); });
    m_remove->setEnabled(false);
}

void SavedRuns::setCurrent(const RunSummary& run) {
    m_current = run;
    list();
}

void SavedRuns::keep(const QJsonArray& runs) {
    m_store->setJsonSetting(runsSetting, {{"runs", runs}});
    list();
}

void SavedRuns::list() {
    const auto add = [this](const RunSummary& run) {
        addRow(*m_table,
               {run.title, signedAmountText(run.hourly), amountText(run.score, 1), percentText(run.riskOfRuin, 1)});
    };
    m_table->setRowCount(0);
    RunSummary current = m_current;
    current.title = tr("This run");
    add(current);
    for (const auto& each : saved()) {
        const QJsonObject run = each.toObject();
        add({.title = run["title"].toString(),
             .hourly = run["per_hour"].toDouble(),
             .score = run["score"].toDouble(),
             .riskOfRuin = run["risk_of_ruin"].toDouble()});
    }
}

QJsonArray SavedRuns::saved() const {
    return m_store->jsonSetting(runsSetting).value("runs").toArray();
}

} // namespace holecard
