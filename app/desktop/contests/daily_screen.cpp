#include "desktop/contests/daily_screen.h"

#include "common/punctuation.h"
#include "common/table_words.h"
#include "contests/daily_shoe.h"
#include "desktop/contests/calendar.h"
#include "desktop/felt/table_picture.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/panel.h"
#include "desktop/widgets/parts.h"
#include "desktop/widgets/person_list.h"
#include "desktop/widgets/picture.h"

#include <QHBoxLayout>
#include <QLocale>

namespace holecard {

DailyScreen::DailyScreen(GameContext& game, QWidget* opener)
    : Screen(tr("Daily Shoe"), opener),
      m_game(&game),
      m_calendar(new Calendar(QDate::currentDate(), this)),
      m_picture(new PictureBox(
          [this](QSize size, qreal ratio) {
              return tablePicture(presetOf(dailyRoom(m_calendar->day())).rules, size, ratio);
          },
          this)),
      m_date(makeNote({}, this)),
      m_table(makeLabel({}, theme::gold, this, Type::Section)),
      m_rules(makeNote({}, this, Type::Body)),
      m_standing(makeNote({}, this, Type::Lead)),
      m_play(makeButton("play", tr("See the Result"), this, true)) {
    addCaption()->setText(tr("Twenty rounds, with the same cards for everyone"));
    headingRow().addWidget(makePersonList(game, this));
    m_standing->setObjectName("standing");
    theme::setTextColour(*m_standing, theme::cream);
    theme::setTextColour(*m_date, theme::cream);
    whenScaled(*m_picture, [this] {
        m_picture->setMinimumHeight(px(90));
        m_picture->setMaximumHeight(px(190));
    });

    auto* day = new Panel({}, this);
    setWidth(*day, 300);
    for (QWidget* part : std::initializer_list<QWidget*>{m_date, m_picture, m_table, m_rules}) {
        day->content().addWidget(part);
    }
    day->content().setStretchFactor(m_picture, 1);
    day->content().addStretch();
    day->content().addWidget(m_standing);
    day->content().addWidget(m_play, 0, Qt::AlignHCenter);
    auto* row = new QHBoxLayout;
    row->addWidget(new Panel(m_calendar), 1);
    row->addWidget(day);
    body().addLayout(row, 1);

    m_play->setDefault(true);
    m_play->setFocus();
    connect(m_play, &BarButton::clicked, this, [this] { Q_EMIT dayChosen(m_calendar->day()); });
    connect(m_calendar, &Calendar::dayChosen, this, &DailyScreen::refresh);
    connect(&game, &GameContext::personChanged, this, &DailyScreen::refresh);
}

void DailyScreen::showEvent(QShowEvent* event) {
    refresh();
    Screen::showEvent(event);
}

void DailyScreen::refresh() {
    const QDate date = m_calendar->day();
    const QMap<QDate, int> scores = dailyScores(m_game->store(), m_game->person());
    const Contest daily = savedDaily(m_game->store(), date, m_game->person());
    m_calendar->setScores(scores);
    m_picture->refresh();
    m_date->setText(capitalised(QLocale().toString(date)));
    m_table->setText(nameOf(dailyRoom(date)));
    m_rules->setText(rulesInBrief(daily.view().table.rules).replace(captionSeparator.toString(), "\n"));
    if (scores.contains(date)) {
        m_standing->setText(tr("You played %1 of the %2 rounds without a mistake.").arg(scores[date]).arg(dailyRounds));
        m_play->setText(tr("See the Result"));
    } else if (daily.movesText().isEmpty()) {
        m_standing->setText(tr("The score is for your decisions, and your first try counts."));
        m_play->setText(tr("Play"));
    } else {
        m_standing->setText(
            tr("Rounds played so far: %1 of %2.").arg(daily.view().table.roundsSettled).arg(dailyRounds));
        m_play->setText(tr("Go On"));
    }
    m_play->setAccessibleDescription(m_standing->text());
}

} // namespace holecard
