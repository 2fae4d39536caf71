#include "desktop/history/scoped_page.h"

#include "desktop/history/history_choices.h"
#include "desktop/widgets/choice_bar.h"
#include "desktop/widgets/empty_note.h"
#include "desktop/widgets/remembering.h"

#include <QBoxLayout>

namespace holecard {

ScopedPage::ScopedPage(Store& store, QWidget* parent)
    : QWidget(parent),
      m_store(&store),
      m_scope(new ChoiceBar("scope", {tr("This Game"), tr("All Time")}, this)),
      m_choices(new QHBoxLayout),
      m_empty(new EmptyNote("history", tr("There is no round to count yet."), this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_choices);
    m_choices->addWidget(m_scope);
    m_choices->addStretch();
    m_scope->setToolTip(tr("All time leaves out practice games."));
    m_scope->setAccessibleDescription(m_scope->toolTip());
    remember(*m_scope, store, history_choices::scope);
    column->addWidget(m_empty, 1);
    connect(m_scope, &ChoiceBar::chosen, this, &ScopedPage::scopeChanged);
}

void ScopedPage::read(const std::function<void(const History&, qint64)>& reader) {
    m_store->read(
        [&](const History& history) { reader(history, m_scope->choice() == 0 ? history.currentGame() : allTime); });
}

void ScopedPage::showOrExplain(QWidget& content, bool hasFigures) {
    content.setVisible(hasFigures);
    m_empty->setVisible(!hasFigures);
}

} // namespace holecard
