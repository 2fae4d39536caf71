#include "desktop/lab/counting_sheet.h"

#include "common/chart_words.h"
#include "common/counting_words.h"
#include "common/system_words.h"
#include "common/table_words.h"
#include "desktop/look/theme.h"
#include "formats/input_error.h"
#include "formats/tags_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

#include <algorithm>

namespace holecard {

CountingSheet::CountingSheet(const Training& training, const Rules& rules, QWidget* parent)
    : TrainingSheet(tr("Counting System"), training, parent),
      m_stock(stockOf(rules)),
      m_system(makeList("system", {}, 0, this)),
      m_explanation(makeNote({}, this)),
      m_measures(makeNote({}, this)) {
    m_measures->setObjectName("measures");
    theme::setTextColour(*m_measures, theme::cream);
    for (const CountingSystem& system : countingSystems) {
        m_system->addItem(nameOf(system.tags));
    }
    m_system->addItem(nameOf(Tags()));
    m_explanation->setObjectName("explanation");
    setLeastSize(*m_explanation, {0, 52});
    m_explanation->setAlignment(Qt::AlignTop);

    auto* top = makeForm();
    addField(*top, tr("System"), m_system);
    body().addLayout(top);
    body().addLayout(makeTagFields());
    body().addWidget(makeNote(meaningOfEffects(), this));
    body().addWidget(m_measures);
    m_line = new SummaryField(
        "all-tags", [this](const QString& text) { showTags(readTags(text, TagOrder::AceLast, ignoreWarning)); }, this);
    auto* middle = makeForm();
    addField(*middle, tr("In one line"), m_line);
    body().addLayout(middle);
    body().addWidget(m_explanation);

    QComboBox* judging =
        makeList("judging", {tr("Exactly"), tr("To a whole deck"), tr("To a half deck"), tr("To a quarter deck")},
                 static_cast<int>(training.method.judging), this);
    m_rounding = makeList("rounding",
                          {tr("Floored: −1.5 is −2, and 1.5 is 1"), tr("Truncated: −1.5 is −1, and 1.5 is 1"),
                           tr("Rounded: −1.5 is −2, and 1.5 is 2")},
                          static_cast<int>(training.method.rounding), this);
    auto* bottom = makeForm();
    addField(*bottom, tr("Decks left are judged"), judging);
    addField(*bottom, tr("The true count is"), m_rounding);
    body().addLayout(bottom);
    body().addStretch();

    showTags(training.method.tags);
    connect(m_system, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(countingSystems)) {
            showTags(countingSystems.at(index).tags);
        }
    });
    addKeepButtons([this, judging] {
        this->training().method = {.tags = typedTags(ignoreWarning),
                                   .judging = static_cast<Judging>(judging->currentIndex()),
                                   .rounding = static_cast<Rounding>(m_rounding->currentIndex())};
    });
    m_measuring.start([rules] { return std::optional(RemovalEffects(rules)); },
                      [this](std::optional<RemovalEffects> removal) {
                          m_removal = std::move(removal);
                          showMeasures();
                      });
    prefer({640, 0});
    m_system->setFocus();
}

QLayout* CountingSheet::makeTagFields() {
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    m_tags.resize(kindCount);
    m_effects.resize(kindCount);
    int column = 0;
    for (const CardKind kind : kindsInChartOrder) {
        auto* field = m_tags[static_cast<qsizetype>(kind)] = new QLineEdit(this);
        field->setObjectName("tag-" + nameOfKind(kind));
        field->setAccessibleName(tr("Tag of %1").arg(nameOfKind(kind)));
        field->setAlignment(Qt::AlignCenter);
        connect(field, &QLineEdit::textEdited, this, &CountingSheet::explainTags);
        grid->addWidget(makeLabel(nameOfKind(kind), theme::gold, this), 0, column, Qt::AlignHCenter);
        grid->addWidget(field, 1, column);
        QLabel* effect = m_effects[static_cast<qsizetype>(kind)] = makeLabel({}, theme::cream, this);
        effect->setObjectName("effect-" + nameOfKind(kind));
        grid->addWidget(effect, 2, column++, Qt::AlignHCenter);
    }
    return grid;
}

void CountingSheet::showTags(const Tags& tags) {
    for (qsizetype kind = 0; kind < m_tags.size(); ++kind) {
        m_tags[kind]->setText(runningCountText(tags.halves.at(kind)));
    }
    explainTags();
}

Tags CountingSheet::typedTags(const Warn& warn) const {
    QStringList words;
    for (const CardKind kind : kindsInChartOrder) {
        const QLineEdit* field = m_tags[static_cast<qsizetype>(kind)];
        const std::optional<double> tag = typedNumber(field->text());
        if (!tag) {
            throw InputError(tr("%1 needs a number, such as -1 or 0.5.").arg(field->accessibleName()));
        }
        words << QString::number(*tag);
    }
    return readTags(words.join(u','), TagOrder::AceLast, warn);
}

void CountingSheet::explainTags() {
    showNews({});
    try {
        const Tags tags = typedTags([this](const QString& warning) { showProblem(warning); });
        m_line->showSummary(labelledCodeOf(tags));
        m_validTags = tags;
        m_system->setCurrentText(nameOf(tags));
        m_rounding->setEnabled(tags.imbalance() == 0);
        m_explanation->setText(
            tags.imbalance() == 0
                ? tr("Add each card's tag as you see it, from 0 after a shuffle. That is the "
                     "running count. Divide it by "
                     "the decks left for the true count, which bets and plays go by.")
                : tr("Add each card's tag as you see it, from %1 after a shuffle at this table. The "
                     "tags do not balance, "
                     "so bets and plays go by that running count as it is.")
                      .arg(runningCountText(Counter({.tags = tags}, m_stock.decks).start(m_stock.deck))));
    } catch (const InputError& error) {
        m_line->showSummary({});
        m_validTags.reset();
        m_system->setCurrentIndex(m_system->count() - 1);
        m_explanation->setText(error.message());
    }
    showMeasures();
}

void CountingSheet::showMeasures() {
    if (!m_removal) {
        m_measures->setText(tr("Working them out…"));
        return;
    }
    for (qsizetype kind = 0; kind < m_effects.size(); ++kind) {
        const QString effect = effectText(m_removal->onTheGain().at(kind));
        m_effects[kind]->setText(effect);
        m_tags[kind]->setAccessibleDescription(tr("Effect of removal: %1").arg(effect));
    }
    QStringList figures;
    for (const NamedFigure& each : m_validTags ? figuresOf(m_removal->measure(*m_validTags)) : QList<NamedFigure>()) {
        figures << each.name + u' ' + each.figure;
    }
    m_measures->setText(figures.join(captionSeparator));
}

} // namespace holecard
