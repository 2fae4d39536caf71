#include "desktop/history/history_screen.h"

#include "common/store_words.h"
#include "desktop/history/fairness_page.h"
#include "desktop/history/history_choices.h"
#include "desktop/history/luck_page.h"
#include "desktop/history/mistakes_page.h"
#include "desktop/history/rounds_page.h"
#include "desktop/history/shoes_page.h"
#include "desktop/history/statistics_page.h"
#include "desktop/widgets/choice_bar.h"
#include "desktop/widgets/file_choice.h"
#include "desktop/widgets/remembering.h"
#include "desktop/widgets/sheet.h"
#include "desktop/widgets/tab_order.h"
#include "store/history_export.h"

#include <QCoreApplication>
#include <QProgressBar>
#include <QScopedValueRollback>

namespace holecard {
namespace {

class ExportSheet : public Sheet {
public:
    explicit ExportSheet(QWidget* opener)
        : Sheet(HistoryScreen::tr("Exporting the history…"), opener), m_bar(makeProgressBar(accessibleName(), this)) {
        // The export that opened it is still at work when it is cancelled.
        keepWhenClosed();
        body().addWidget(m_bar);
        addCancelButton(HistoryScreen::tr("Cancel"));
    }

    /// False once it has been cancelled, or the window closed.
    bool goOn(qint64 done, qint64 all) {
        m_bar->setValue(static_cast<int>(100 * done / all));
        QCoreApplication::processEvents();
        return isVisible();
    }

private:
    QProgressBar* m_bar;
};

} // namespace

HistoryScreen::HistoryScreen(Store& store, QString player, QWidget* opener)
    : Screen(tr("History"), opener),
      m_store(&store),
      m_player(std::move(player)),
      m_tabs(new ChoiceBar(
          "page",
          {tr("Rounds"), tr("Statistics"), tr("Why Did I Lose?"), tr("Mistakes"), tr("Is It Rigged?"), tr("Shoes")},
          this, ChoiceBar::Look::Tabs)) {
    body().addWidget(m_tabs);
    remember(*m_tabs, store, history_choices::page);
    connect(m_tabs, &ChoiceBar::chosen, this, &HistoryScreen::showPage);
    // What it lists is gone if the file has been set aside, and the window has the notice.
    connect(
        &store, &Store::troubleChanged, this,
        [this] {
            if (!m_exporting) {
                reject();
            }
        },
        Qt::QueuedConnection);

    m_asText = addTextButton();
    addTool("export", tr("Export CSV…"), [this] {
        chooseFile(*this, tr("Spreadsheets (*.csv)"), tr("holecard-history") + ".csv",
                   [this](const QString& path) { exportTo(path); });
    });
}

void HistoryScreen::turnTo(Page page) {
    m_tabs->choose(static_cast<int>(page));
}

void HistoryScreen::showEvent(QShowEvent* event) {
    if (m_page == nullptr) {
        showPage();
    }
    Screen::showEvent(event);
}

void HistoryScreen::exportTo(const QString& path) {
    const QScopedValueRollback exporting(m_exporting, true);
    ExportSheet progress(this);
    progress.open();
    saveFile(path, [&](QIODevice& file) {
        bool going = file.write(csvHeader()) >= 0;
        const bool read = m_store->read([&](const History& history) {
            const qint64 count = history.roundCount();
            history.forEachPage([&](const std::vector<PastRound>& page) {
                for (const PastRound& round : page) {
                    going = going && file.write(csvRows(round)) >= 0;
                }
                going = going && progress.goOn(page.back().id, count);
                return going;
            });
        });
        return read && going;
    });
    progress.accept();
}

void HistoryScreen::showPage() {
    const auto page = static_cast<Page>(m_tabs->choice());
    delete m_page;
    m_page = makePage(page);
    body().addWidget(m_page, 1);
    m_page->show();
    m_asText->setVisible(page == Page::Statistics || page == Page::Luck || page == Page::Mistakes);
    followLayoutWithTab(frame());
}

QWidget* HistoryScreen::makePage(Page page) {
    switch (page) {
    case Page::Statistics: return new StatisticsPage(*m_store, this);
    case Page::Luck: return new LuckPage(*m_store, m_player, this);
    case Page::Mistakes: return new MistakesPage(*m_store, m_player, this);
    case Page::Fairness: return new FairnessPage(*m_store, this);
    case Page::Shoes: return new ShoesPage(*m_store, this);
    case Page::Rounds: break;
    }
    return new RoundsPage(*m_store, this);
}

} // namespace holecard
