#include "desktop/lab/counting_sheet.h"

#include "common/chart_words.h"
#include "common/counting_words.h"
#include "common/punctuation.h"
#include "common/system_words.h"
#include "common/table_words.h"
#include "desktop/felt/still_life.h"
#include "desktop/look/art.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/choice_bar.h"
#include "desktop/widgets/picture.h"
#include "formats/input_error.h"
#include "formats/tags_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QStackedLayout>
#include <QtMath>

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
    setLeastSize(*m_explanation, {0, 54});
    m_explanation->setAlignment(Qt::AlignTop);

    auto* tabs = new ChoiceBar("page", {tr("Tags"), tr("Method")}, this, ChoiceBar::Look::Tabs);
    auto* pages = new QStackedLayout;
    body().addWidget(tabs);
    body().addLayout(pages);
    pages->addWidget(makeTagsPage());
    pages->addWidget(makeMethodPage());
    connect(tabs, &ChoiceBar::chosen, pages, &QStackedLayout::setCurrentIndex);
    tabs->choose(0);
    body().addWidget(m_explanation);
    body().addStretch();

    showMethod(training.method);
    connect(m_system, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(countingSystems)) {
            showMethod(this->training().method.withTags(countingSystems.at(index).tags));
        }
    });
    addKeepButtons([this] { this->training().method = methodWith(typedTags(ignoreWarning)); });
    m_measuring.start([rules] { return std::optional(RemovalEffects(rules)); },
                      [this](std::optional<RemovalEffects> removal) {
                          m_removal = std::move(removal);
                          showMeasures();
                      });
    prefer({640, 0});
    m_system->setFocus();
}

QWidget* CountingSheet::makeTagsPage() {
    auto* page = new QWidget(this);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    auto* top = makeForm();
    addField(*top, tr("System"), m_system);
    column->addLayout(top);
    column->addLayout(makeTagFields());
    column->addWidget(makeNote(meaningOfEffects(), this));
    column->addWidget(m_measures);
    m_line = new SummaryField(
        "all-tags", [this](const QString& text) { showTags(readTags(text, TagOrder::AceLast, ignoreWarning)); }, this);
    auto* bottom = makeForm();
    addField(*bottom, tr("In one line"), m_line);
    column->addLayout(bottom);
    return page;
}

QWidget* CountingSheet::makeMethodPage() {
    const CountingMethod& method = training().method;
    auto* page = new QWidget(this);
    auto* form = makeForm();
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addLayout(form);
    QWidget* cards = makeOrnament("2c Kh 5d 4s Qc", page);
    setLeastSize(*cards, {0, 96});
    column->addWidget(cards, 1);
    const auto addList = [&](const QString& name, const QString& label, const QStringList& choices, int chosen) {
        QComboBox* list = makeList(name, choices, chosen, page);
        addField(*form, label, list);
        connect(list, &QComboBox::activated, this, &CountingSheet::explainTags);
        return list;
    };
    m_start = makeOptionalNumberField("start", startRange, tr("The system's own"), page);

    addField(*form, tr("Starting count"), m_start);
    connect(m_start, &QSpinBox::valueChanged, this, &CountingSheet::explainTags);
    m_goesBy = addList("goes-by", tr("Unbalanced systems use"), {tr("The running count"), tr("A true count")}, 0);
    m_judging = addList("judging", tr("Estimate decks left"),
                        {tr("Exactly"), tr("To a whole deck"), tr("To a half deck"), tr("To a quarter deck")},
                        static_cast<int>(method.judging));
    m_rounding = addList("rounding", tr("The true count is"),
                         {tr("Floored: −1.5 is −2, and 1.5 is 1"), tr("Truncated: −1.5 is −1, and 1.5 is 1"),
                          tr("Rounded: −1.5 is −2, and 1.5 is 2")},
                         static_cast<int>(method.rounding));
    m_aces = addList("aces", tr("Aces"), {tr("Only by their tag"), tr("Also in a side count, for bets")}, 0);
    return page;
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
        auto* card = new PictureBox(
            [face = Card{.rank = kind == tenKind ? Rank::Ten : cardOfKind(kind).rank,
                         .suit = static_cast<Suit>(column % suitCount)}](QSize room, qreal ratio) {
                return Art().card(face, qFloor(ratio * std::min<qreal>(room.width(), room.height() / cardAspect)));
            },
            this);
        setLeastSize(*card, {0, 62});
        grid->addWidget(card, 0, column);
        grid->addWidget(field, 1, column);
        QLabel* effect = m_effects[static_cast<qsizetype>(kind)] = makeLabel({}, theme::cream, this);
        effect->setObjectName("effect-" + nameOfKind(kind));
        grid->addWidget(effect, 2, column++, Qt::AlignHCenter);
    }
    return grid;
}

void CountingSheet::showMethod(const CountingMethod& method) {
    m_start->setValue(method.start.value_or(m_start->minimum()));
    m_goesBy->setCurrentIndex(method.alwaysDivides ? 1 : 0);
    m_aces->setCurrentIndex(method.countsAcesAside ? 1 : 0);
    showTags(method.tags);
}

void CountingSheet::showTags(const Tags& tags) {
    m_filledIn = tags;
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
    const Tags tags = readTags(words.join(u','), TagOrder::AceLast, warn);
    return tags.halves == m_filledIn.halves ? m_filledIn : tags;
}

CountingMethod CountingSheet::methodWith(const Tags& tags) const {
    return {.tags = tags,
            .judging = static_cast<Judging>(m_judging->currentIndex()),
            .rounding = static_cast<Rounding>(m_rounding->currentIndex()),
            .start = m_start->valueIfSet(),
            .alwaysDivides = m_goesBy->currentIndex() == 1,
            .countsAcesAside = m_aces->currentIndex() == 1};
}

void CountingSheet::explainTags() {
    showNews({});
    try {
        const Tags tags = typedTags([this](const QString& warning) { showProblem(warning); });
        m_line->showSummary(labelledCodeOf(tags));
        m_validTags = tags;
        m_system->setCurrentText(nameOf(tags));
        m_goesBy->setEnabled(tags.imbalance() != 0);
        m_rounding->setEnabled(methodWith(tags).hasTrueCount());
        m_explanation->setText(
            sentences({tr("Add each card's tag as you see it. That is the running count."),
                       tags.redSevens != 0 ? tr("A red seven counts +1, and a black one 0.") : QString(),
                       howToCount(methodWith(tags), m_stock)}));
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
