#include "desktop/profile/profile_screen.h"

#include "common/odds_words.h"
#include "common/round_words.h"
#include "contests/daily_shoe.h"
#include "desktop/felt/personas.h"
#include "desktop/look/theme.h"
#include "desktop/profile/badge_case.h"
#include "desktop/profile/mastery_bars.h"
#include "desktop/widgets/parts.h"
#include "desktop/widgets/person_list.h"
#include "desktop/widgets/picture.h"
#include "store/store.h"

#include <QGridLayout>

namespace holecard {
namespace {

QPixmap portraitOfPerson(const GameContext& game, QSize pixels) {
    const std::vector<PlayerView>& players = game.shown().players;
    const auto found = std::ranges::find(players, game.person().toStdString(), &PlayerView::name);
    return portraitPicture(found != players.end() ? personasOf(players).at(found - players.begin())
                                                  : Persona{.colour = theme::gold},
                           pixels);
}

} // namespace

ProfileScreen::ProfileScreen(GameContext& game, QWidget* opener)
    : Screen(tr("My Page"), opener),
      m_game(&game),
      m_news(addCaption()),
      m_portrait(
          new PictureBox([&game](QSize size, qreal ratio) { return portraitOfPerson(game, size * ratio); }, this)),
      m_reason(makeNote({}, this, Type::Lead)),
      m_mastery(new MasteryBars(this)),
      m_badges(new BadgeCase(this)) {
    m_news->setObjectName("reading");
    headingRow().addWidget(makePersonList(game, this));
    auto* mastery = new Panel(tr("Mastery"), this);
    mastery->content().addWidget(m_mastery, 1);
    auto* middle = new QHBoxLayout;
    middle->addWidget(mastery, 1);
    middle->addLayout(makeRecords(), 1);
    body().addWidget(makeNextStep());
    body().addLayout(middle, 1);
    body().addWidget(m_badges, 1);
    connect(&game, &GameContext::personChanged, this, &ProfileScreen::catchUp);
}

void ProfileScreen::showEvent(QShowEvent* event) {
    catchUp();
    Screen::showEvent(event);
}

QWidget* ProfileScreen::makeNextStep() {
    auto* panel = new Panel({}, this);
    m_reason->setObjectName("reason");
    theme::setTextColour(*m_reason, theme::cream);
    whenScaled(*m_portrait, [this] { m_portrait->setFixedSize(px(52), px(52)); });
    BarButton* go = makeButton("next-step", tr("Take Me There"), panel, true);
    go->setDefault(true);
    go->setFocus();
    connect(go, &BarButton::clicked, this, [this] { Q_EMIT stepChosen(m_step); });
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(makeLabel(tr("Your next step"), theme::gold, panel, Type::Section));
    words->addWidget(m_reason);
    auto* row = new QHBoxLayout;
    row->addWidget(m_portrait);
    row->addLayout(words, 1);
    row->addWidget(go);
    panel->content().addLayout(row);
    return panel;
}

QLayout* ProfileScreen::makeRecords() {
    auto* grid = new QGridLayout;
    for (const QString& title : {tr("Right in a row"), tr("Best test"), tr("Best Daily Shoe"), tr("Lessons done"),
                                 tr("Tour stars"), tr("Quickest deck")}) {
        const auto index = static_cast<int>(m_records.size());
        grid->addWidget(
            m_records.emplaceBack(new FigureCard(QString("record-%1").arg(index), title, theme::paleGold, this)),
            index / 3, index % 3);
        grid->setColumnStretch(index % 3, 1);
    }
    return grid;
}

void ProfileScreen::refresh() {
    const Achievements done = savedAchievements(m_game->store(), m_game->person());
    m_step = nextStepFor(done, QDate::currentDate());
    m_reason->setText(m_step.reason);
    findChild<QWidget*>("next-step")->setAccessibleDescription(m_step.reason);
    m_portrait->refresh();
    m_mastery->present(done.play);
    m_badges->present(badgesFor(done));

    const QList<Lesson> lessons = course();
    const auto outOf = [](std::optional<qint64> figure, qint64 most) {
        return figure ? QString("%1/%2").arg(*figure).arg(most) : QString("–");
    };
    const std::optional<double> quickest = done.quickestCountdown();
    const QStringList figures{QLocale().toString(done.play.longestRun),
                              outOf(done.course.bestScore, lessons.last().steps.size()),
                              outOf(done.bestDaily(), dailyRounds),
                              outOf(done.course.lessonsDone(), lessons.size() - 1),
                              outOf(done.starCount(), 3 * std::ssize(done.stars)),
                              quickest ? tr("%1 s").arg(amountText(*quickest, 1)) : QString("–")};
    for (qsizetype index = 0; index < figures.size(); ++index) {
        m_records[index]->present(figures[index]);
    }
}

void ProfileScreen::catchUp() {
    const QString person = m_game->person();
    TrackRecord record = savedTrackRecord(m_game->store(), person);
    std::vector<PastRound> rounds;
    qint64 left = 0;
    m_game->store().read([&](const History& history) {
        const qint64 count = history.roundCount();
        // A repair may have left fewer rounds than were taken in.
        record.lastRound = std::min(record.lastRound, count);
        left = count - record.lastRound;
        rounds = history.rounds(record.lastRound + 1, std::min(count, record.lastRound + roundsInAPage));
    });
    m_news->setText(left > roundsInAPage ? tr("Rounds still to read: %L1").arg(left) : shownName(person).left(40));
    m_reading.drop();
    refresh();
    if (!rounds.empty()) {
        m_reading.start(
            [record, rounds, person] {
                TrackRecord later = record;
                for (const PastRound& round : rounds) {
                    later.add(round.record, person, round.plan.get());
                    later.lastRound = round.id;
                }
                return later;
            },
            [this, person](const TrackRecord& later) {
                saveTrackRecord(m_game->store(), person, later);
                catchUp();
            });
    }
}

} // namespace holecard
