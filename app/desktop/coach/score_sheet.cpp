#include "desktop/coach/score_sheet.h"

#include "common/punctuation.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/announcer.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/picture.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>

namespace holecard {

namespace {

/// Two lines.
constexpr int missHeight = 46;

} // namespace

ScoreSheet::ScoreSheet(const Score& score, QWidget* opener) : Sheet(score.heading, opener) {
    QLabel* verdict = makeLabel(score.verdict, theme::cream, this, Type::Lead);
    verdict->setObjectName("verdict");
    verdict->setWordWrap(true);
    body().addWidget(verdict);

    QStringList spoken{score.verdict};
    auto* cards = new QHBoxLayout;
    for (const Score::Card& each : score.cards) {
        auto* card = new FigureCard(QString("figure-%1").arg(cards->count()), each.title,
                                    cards->isEmpty() ? theme::paleGold : theme::cream, this);
        card->present(each.figure, each.meaning);
        cards->addWidget(card, 1);
        spoken << tr("%1: %2.", "a figure's name, and the figure").arg(each.title, each.figure);
    }
    if (score.isTriumph) {
        auto* medal = new PictureBox(imageAt(":/tiles/player.png"), this);
        medal->setObjectName("medal");
        whenScaled(*medal, [medal] { medal->setFixedSize(px(84), px(84)); });
        cards->insertWidget(0, medal);
    }
    body().addLayout(cards);
    setAccessibleDescription(sentences(spoken));
    announce(*this, accessibleDescription());

    if (!score.misses.isEmpty()) {
        auto* misses = new Panel(tr("To look over"), this);
        QListWidget* list = makeMissList(score.misses, tr("To look over"), misses);
        setLeastSize(*list, {0, missHeight});
        misses->content().addWidget(list, 1);
        body().addWidget(misses, 2);
    }
    // The focus is on no button, so that a Space meant for one more hand does not sweep the score away unread.
    setFocusPolicy(Qt::ClickFocus);
    setFocus();
    addCancelButton(tr("Close"));
    prefer({680, 0}, missHeight * static_cast<int>(std::clamp<qsizetype>(score.misses.size() - 1, 0, 4)));
}

void ScoreSheet::addPicture(QWidget* picture) {
    body().insertWidget(1, picture);
}

void ScoreSheet::fillWith(QWidget* picture) {
    body().insertWidget(1, picture, 3);
    addTextButton();
    prefer({760, 540});
}

void ScoreSheet::addNextStep(const QString& name, const QString& text, const std::function<void()>& chosen, bool main) {
    const auto take = [this, chosen] {
        accept();
        chosen();
    };
    addButton(name, text, take, main);
}

void ScoreSheet::closeWith(Screen& screen) {
    // Later, since the stage may be closing both.
    connect(this, &Screen::rejected, &screen, &Screen::reject, Qt::QueuedConnection);
}

void ScoreSheet::offerToCopy(const QString& text) {
    addSideButton("copy", tr("Copy the Result"), [this, text] {
        QGuiApplication::clipboard()->setText(text);
        showNews(tr("Copied. It gives no card away."));
    });
}

} // namespace holecard
