#include "desktop/setup/rule_editor.h"

#include "common/punctuation.h"
#include "common/table_words.h"
#include "desktop/coach/edge_label.h"
#include "desktop/felt/table_picture.h"
#include "desktop/setup/rule_form.h"
#include "desktop/widgets/announcer.h"
#include "desktop/widgets/file_choice.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/picture.h"
#include "formats/input_error.h"
#include "formats/rule_file.h"
#include "formats/shorthand.h"
#include "game/betting.h"
#include "table/game_setup.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace holecard {
namespace {

QString crossedLimitsText() {
    return RuleEditor::tr("The smallest bet must not be above the largest.");
}

} // namespace

RuleEditor::RuleEditor(const TableView& table, Store& store, QWidget* parent)
    : Screen(tr("House Rules"), parent),
      m_store(&store),
      m_start(makeList("start-from", {}, 0, this)),
      m_shorthand(new SummaryField(
          "shorthand", [this](const QString& text) { readShorthand(text); }, this)),
      m_name(makeTextField("table-name", tr("Name"), this)),
      m_edge(new EdgeLabel(this)),
      m_picture(new PictureBox([this](QSize size, qreal ratio) { return tablePicture(rules(), size, ratio); }, this)),
      m_form(new RuleForm(this)) {
    body().addWidget(makeSummary());
    body().addWidget(m_form, 1);
    connect(m_form, &RuleForm::changed, this, &RuleEditor::showChoices);

    m_name->setPlaceholderText(tr("A name, to keep these rules in the lobby"));
    m_name->setMaxLength(longestName);
    setWidth(*m_name, 310);
    sideRow().addWidget(m_name);
    BarButton* keepButton = addSideButton("keep", tr("Keep"), [this] { keep(); });
    m_forget = addSideButton("forget", tr("Forget"), [this, keepButton] {
        passFocus(*m_forget, *keepButton);
        forget();
    });
    connect(m_start, &QComboBox::activated, this, &RuleEditor::startFrom);
    connect(m_name, &QLineEdit::textChanged, this, &RuleEditor::refresh);

    const QString filter = tr("Rule files (*.json);;All files (*)");
    addTool("import", tr("Import…"),
            [this, filter] { chooseFile(*this, filter, {}, [this](const QString& path) { importFrom(path); }); });
    addTool("export", tr("Export…"), [this, filter] {
        const QString name = m_name->text().trimmed().replace(QRegularExpression(R"([\\/:*?"<>|])"), "-");
        if (consistentRules()) {
            chooseFile(*this, filter, (name.isEmpty() ? tr("House rules") : name) + ".json",
                       [this](const QString& path) { exportTo(path); });
        }
    });
    addButton("play", tr("Play These Rules"), [this] { play(); }, true);

    listTables(table.nextRules.value_or(table.rules));
    startFrom(m_start->currentIndex());
    const QString change = table.isInRound() ? tr("A change waits for the end of this round, and opens a new shoe.")
                                             : tr("A change opens a new shoe. Everyone keeps their chips.");
    setStandingNews(isMatchUnderWay(table) ? sentences({change, tr("An unlimited bank drops the match.")}) : change);
    m_start->setFocus();
}

void RuleEditor::importFrom(const QString& path) {
    try {
        QStringList warnings;
        m_form->showRules(readRuleFile(path, [&](const QString& warning) { warnings << warning; }));
        m_name->setText(QFileInfo(path).completeBaseName());
        if (consistentRules()) {
            showNews(sentences(
                warnings << tr("Loaded %1. You can keep it or play it.").arg(quoted(QFileInfo(path).fileName()))));
        }
    } catch (const InputError& error) {
        showProblem(error.message());
    }
}

void RuleEditor::exportTo(const QString& path) {
    saveFile(path, [this](QIODevice& file) { return file.write(toRuleFile(rules())) >= 0; });
}

QWidget* RuleEditor::makeSummary() {
    auto* panel = new Panel({}, this);
    whenScaled(*m_picture, [this] { m_picture->setFixedSize(px(120), px(66)); });
    m_start->setMaxVisibleItems(20);
    m_start->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_shorthand->setPlaceholderText("6D H17 DAS LS RSA 6:5");
    QFormLayout* form = makeForm();
    addField(*form, tr("Start from"), m_start);
    addField(*form, tr("Shorthand"), m_shorthand);
    setType(*m_edge, Type::Section);
    setWidth(*m_edge, 190);
    m_edge->setWordWrap(true);
    m_edge->setAlignment(Qt::AlignCenter);
    auto* row = new QHBoxLayout;
    row->addWidget(m_picture);
    row->addLayout(form, 1);
    row->addWidget(m_edge);
    panel->content().addLayout(row);
    return panel;
}

void RuleEditor::listTables(const Rules& selected) {
    m_tables = tablesOnOffer(*m_store, selected);
    m_start->clear();
    for (const TableOnOffer& table : std::as_const(m_tables)) {
        m_start->addItem(table.name);
    }
    m_start->setCurrentIndex(static_cast<int>(indexOf(m_tables, selected)));
}

void RuleEditor::startFrom(int index) {
    const TableOnOffer& table = m_tables.at(index);
    m_name->setText(table.kind == TableOnOffer::Kind::Kept ? table.name : QString());
    m_form->showRules(table.rules);
}

void RuleEditor::readShorthand(const QString& text) {
    QStringList warnings;
    const Warn warn = [&](const QString& warning) { warnings << warning; };
    const Preset* preset = presetShownAs(text);
    const Rules typed = preset != nullptr ? preset->rules : parseShorthand(text, warn, Notation::Local);
    m_form->showRules(typed);
    // The fields that changed are out of a screen reader's sight.
    announce(*this, rulesInBrief(typed));
    if (!warnings.isEmpty()) {
        m_warning = sentences(warnings);
        showProblem(m_warning);
    }
}

void RuleEditor::showChoices() {
    withdraw(m_warning);
    if (!isValid(rules())) {
        m_warning = crossedLimitsText();
        showProblem(m_warning);
    }
    m_shorthand->showSummary(shorthandOf(rules()));
    refresh();
}

Rules RuleEditor::rules() const {
    return m_form->rules();
}

std::optional<Rules> RuleEditor::consistentRules() {
    if (!commitFieldsIn(*this)) {
        return std::nullopt;
    }
    const Rules chosen = rules();
    if (!isValid(chosen)) {
        showProblem(crossedLimitsText());
        return std::nullopt;
    }
    return chosen;
}

void RuleEditor::refresh() {
    const Rules chosen = rules();
    m_form->refresh();
    m_edge->setRules(chosen);
    m_picture->refresh();
    m_forget->setEnabled(m_store->keptTables().contains(m_name->text().simplified()));
}

void RuleEditor::keep() {
    const QString name = m_name->text().simplified();
    if (name.isEmpty()) {
        showProblem(tr("Give the table a name first."));
        m_name->setFocus();
    } else if (const std::optional<Rules> chosen = consistentRules()) {
        m_store->keepTable(name, chosen);
        listTables(*chosen);
        refresh();
        showNews(tr("%1 is in the lobby.").arg(quoted(name)));
    }
}

void RuleEditor::forget() {
    const QString name = m_name->text().simplified();
    m_store->keepTable(name, std::nullopt);
    listTables(rules());
    refresh();
    showNews(tr("%1 is forgotten. Keep brings it back.").arg(quoted(name)));
}

void RuleEditor::play() {
    if (const std::optional<Rules> chosen = consistentRules()) {
        // A new name is kept without being asked. One that exists is written over only by Keep.
        if (const QString name = m_name->text().simplified();
            !name.isEmpty() && !m_store->keptTables().contains(name)) {
            m_store->keepTable(name, chosen);
        }
        accept();
        Q_EMIT rulesChosen(*chosen);
    }
}

} // namespace holecard
