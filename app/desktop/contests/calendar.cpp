#include "desktop/contests/calendar.h"

#include "common/punctuation.h"
#include "contests/daily_shoe.h"
#include "desktop/felt/backdrop.h"
#include "desktop/felt/room.h"
#include "desktop/look/scale.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/cell_grid.h"
#include "desktop/widgets/parts.h"

#include <QHBoxLayout>
#include <QLocale>
#include <QPainter>

namespace holecard {
namespace {

constexpr int daysInWeek = 7;
constexpr int weeksShown = 6;

} // namespace

Calendar::Calendar(QDate today, QWidget* parent)
    : QWidget(parent),
      m_today(today),
      m_title(makeLabel({}, theme::gold, this, Type::Section)),
      m_days(new CellGrid(
          "day", daysInWeek, weeksShown,
          [this](QPainter& painter, const QRectF& box, int index) { paintDay(painter, box, index); }, this)) {
    const auto makeTurner = [this](const QString& name, const QString& sign, const QString& purpose, int months) {
        BarButton* button = makeTool(name, sign, this);
        button->setAccessibleName(purpose);
        connect(button, &BarButton::clicked, this,
                [this, months] { turnTo(std::min(day().addMonths(months), m_today)); });
        return button;
    };
    m_earlier = makeTurner("earlier", "‹", tr("The month before"), -1);
    m_later = makeTurner("later", "›", tr("The month after"), 1);
    m_title->setObjectName("month");
    m_title->setAlignment(Qt::AlignCenter);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_earlier);
    heading->addWidget(m_title, 1);
    heading->addWidget(m_later);

    auto* weekdays = new QHBoxLayout;
    weekdays->setSpacing(0);
    for (int column = 0; column < daysInWeek; ++column) {
        const int weekday = ((QLocale().firstDayOfWeek() - 1 + column) % daysInWeek) + 1;
        QLabel* name =
            makeLabel(QLocale().standaloneDayName(weekday, QLocale::ShortFormat), theme::quiet, this, Type::Small);
        name->setAlignment(Qt::AlignCenter);
        weekdays->addWidget(name, 1);
    }

    auto* column = new QVBoxLayout(this);
    column->addLayout(heading);
    column->addLayout(weekdays);
    column->addWidget(m_days, 1);
    turnTo(today);
    connect(m_days, &CellGrid::chosen, this, &Calendar::dayChosen);
}

void Calendar::setScores(const QMap<QDate, int>& scores) {
    m_scores = scores;
    describeDays();
}

QDate Calendar::day() const {
    return dayAt(m_days->choice());
}

void Calendar::turnTo(QDate day) {
    m_month = day.addDays(1 - day.day());
    m_title->setText(tr("%1 %2", "a month, and its year")
                         .arg(capitalised(QLocale().standaloneMonthName(day.month())))
                         .arg(day.year()));
    const bool isLatest = m_month.addMonths(1) > m_today;
    if (isLatest) {
        passFocus(*m_later, *m_earlier);
    }
    m_later->setEnabled(!isLatest);
    m_days->choose(static_cast<int>(dayAt(0).daysTo(day)));
    describeDays();
    Q_EMIT dayChosen();
}

void Calendar::describeDays() {
    for (int index = 0; index < daysInWeek * weeksShown; ++index) {
        const QDate date = dayAt(index);
        QWidget& cell = m_days->cell(index);
        // A week that is all in the next month takes no room.
        cell.setVisible(dayAt(index - (index % daysInWeek)) < m_month.addMonths(1));
        cell.setEnabled(isInMonth(date) && date <= m_today);
        cell.setAccessibleName(QLocale().toString(date));
        cell.setAccessibleDescription(
            m_scores.contains(date) ? tr("Score: %1 of %2").arg(m_scores[date]).arg(dailyRounds) : QString());
    }
    update();
}

void Calendar::paintDay(QPainter& painter, const QRectF& box, int index) {
    const QDate date = dayAt(index);
    if (!isInMonth(date)) {
        return;
    }
    painter.setPen(Qt::NoPen);
    const Room room = roomOf(dailyRoom(date));
    painter.setBrush(theme::withAlpha(room.cloth.middle, date <= m_today ? 0.8 : 0.15));
    painter.drawRoundedRect(box.adjusted(px(2), px(2), -px(2), -px(2)), px(5), px(5));
    const qreal radius = std::min(0.34 * box.width(), (box.height() - px(23)) / 2);
    const QRectF medal(box.center().x() - radius, box.center().y() + px(7) - radius, 2 * radius, 2 * radius);
    if (!m_scores.contains(date)) {
        paintEmblem(painter, m_art, medal, room, date <= m_today ? 0.55 : 0.15);
    }
    const QRectF number(box.topLeft() + QPointF(px(5), px(5)), QSizeF(px(20), px(15)));
    if (date == m_today) {
        painter.setBrush(theme::gold);
        painter.drawRoundedRect(number, px(4), px(4));
    }
    const QColor ink = date == m_today ? theme::ink : theme::cream;
    painter.setPen(date <= m_today ? ink : theme::withAlpha(theme::quiet, 0.5));
    theme::drawFitted(painter, number, QString::number(date.day()),
                      fontFor(date == m_today ? Type::Strong : Type::Small));
    if (m_scores.contains(date)) {
        const bool isPerfect = m_scores[date] == dailyRounds;
        painter.setPen(QPen(theme::gold, 1.2));
        painter.setBrush(isPerfect ? theme::gold : theme::night);
        painter.drawEllipse(medal);
        painter.setPen(isPerfect ? theme::ink : theme::cream);
        theme::drawFitted(painter, medal, QString("%1/%2").arg(m_scores[date]).arg(dailyRounds),
                          theme::textFont(0.58 * radius, QFont::Bold));
    }
}

QDate Calendar::dayAt(int index) const {
    return m_month.addDays(index - ((m_month.dayOfWeek() - QLocale().firstDayOfWeek() + daysInWeek) % daysInWeek));
}

} // namespace holecard
