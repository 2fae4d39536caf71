#include "desktop/history/report_page.h"

#include "common/coach_words.h"
#include "common/round_words.h"
#include "desktop/history/history_choices.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/parts.h"
#include "desktop/widgets/remembering.h"
#include "store/coach_settings.h"

#include <QBoxLayout>
#include <QComboBox>

namespace holecard {

ReportPage::ReportPage(Store& store, QString player, QWidget* parent)
    : ScopedPage(store, parent),
      m_firstChoice(std::move(player)),
      m_content(new QWidget(this)),
      m_column(new QVBoxLayout(m_content)),
      m_player(makeList("player", {}, 0, this)),
      m_standard(makeList("standard", {}, 0, this)),
      m_progress(makeLabel({}, theme::paleGold, m_content)) {
    const auto add = [&](const QString& text, QComboBox* list) {
        list->setAccessibleName(text);
        choices().addWidget(makeLabel(text, theme::gold, this));
        choices().addWidget(list);
        connect(list, &QComboBox::activated, this, &ReportPage::refresh);
    };
    add(tr("Player"), m_player);
    setWidth(*m_player, 130);
    connect(m_player, &QComboBox::textActivated, this,
            [&store](const QString& name) { store.setSetting(history_choices::player, name); });
    add(tr("Graded against"), m_standard);
    for (const Standard each : allStandards) {
        m_standard->addItem(nameOf(each));
    }
    m_standard->setCurrentIndex(static_cast<int>(savedCoachSettings(store).standard));
    m_progress->setObjectName("grading");
    remember(*m_standard, store, history_choices::standard);

    m_column->setContentsMargins({});
    m_column->addWidget(m_progress);
    m_content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    layout()->addWidget(m_content);
    connect(this, &ScopedPage::scopeChanged, this, &ReportPage::listPlayers);
    connect(&store, &Store::gradesSaved, this, &ReportPage::refresh);
}

void ReportPage::listPlayers() {
    m_player->clear();
    read([this](const History& history, qint64 scope) {
        for (const Tally& tally : history.tallies(scope)) {
            m_player->addItem(shownName(tally.name), tally.playerId);
        }
    });
    const int chosen = m_player->findText(store().setting(history_choices::player));
    m_player->setCurrentIndex(chosen >= 0 ? chosen : std::max(0, m_player->findText(shownName(m_firstChoice))));
    showOrExplain(*m_content, m_player->count() > 0);
    refresh();
}

Standard ReportPage::standard() const {
    return allStandards.at(m_standard->currentIndex());
}

void ReportPage::refresh() {
    read([this](const History& history, qint64 scope) {
        const qint64 left = history.roundCount() - history.gradedRoundCount();
        m_progress->setText(left > 0 ? tr("Rounds still to grade: %L1").arg(left) : QString());
        m_progress->setVisible(left > 0);
        Q_EMIT cardRead(history.reportCard(scope, m_player->currentData().toLongLong(), standard()));
    });
}

} // namespace holecard
