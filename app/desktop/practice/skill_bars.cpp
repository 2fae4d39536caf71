#include "desktop/practice/skill_bars.h"

#include "common/odds_words.h"
#include "common/practice_words.h"
#include "desktop/look/scale.h"
#include "desktop/look/theme.h"

namespace holecard {
namespace {

void paintShare(QPainter& painter, const QRectF& bar, std::optional<qreal> share) {
    const qreal radius = bar.height() / 3;
    painter.setPen(Qt::NoPen);
    painter.setBrush(share ? theme::lossBar : theme::raised);
    painter.drawRoundedRect(bar, radius, radius);
    painter.setBrush(theme::gainBar);
    painter.drawRoundedRect({bar.topLeft(), QSizeF(share.value_or(0) * bar.width(), bar.height())}, radius, radius);
}

} // namespace

SkillBars::SkillBars(QWidget* parent) : Figure("skills", parent) {
    setAccessibleName(tr("By Skill"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SkillBars::present(const PracticeMarks& marks) {
    m_rows.clear();
    QStringList lines;
    for (const Skill skill : allSkills) {
        const int faced = marks.facedOf(skill);
        const int right = faced - marks.missedOf(skill);
        const Row& row = m_rows.emplaceBack(
            Row{.skill = nameOf(skill),
                .right = faced > 0 ? tr("%1 of %2").arg(right).arg(faced) : "–",
                .cost = amountText(marks.costInAnHour(skill)),
                .shareRight = faced > 0 ? std::optional(static_cast<qreal>(right) / faced) : std::nullopt});
        lines << tr("%1. Right: %2. Cost in an hour: %3.").arg(row.skill, row.right, row.cost);
    }
    setTextForm(lines);
    update();
}

void SkillBars::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF room = QRectF(rect()).adjusted(px(10), px(2), -px(10), -px(4));
    QRectF line(room.topLeft(), QSizeF(room.width(), px(26)));
    const auto column = [&](qreal from, qreal to) {
        return line.adjusted(from * line.width(), 0, (to - 1) * line.width(), 0);
    };
    const auto write = [&](const Row& row, const QFont& font) {
        theme::drawFitted(painter, column(0, 0.24), row.skill, font, Qt::AlignLeft);
        theme::drawFitted(painter, column(0.67, 0.8), row.right, font, Qt::AlignRight);
        theme::drawFitted(painter, column(0.82, 1), row.cost, font, Qt::AlignRight);
    };
    painter.setPen(theme::gold);
    write({.skill = tr("Skill"), .right = tr("Right"), .cost = tr("Cost in an hour")}, fontFor(Type::Body));
    const qreal pitch = (room.height() - line.height()) / allSkills.size();
    for (const Row& row : std::as_const(m_rows)) {
        line = {line.bottomLeft(), QSizeF(line.width(), pitch)};
        painter.setPen(row.shareRight ? theme::cream : theme::quiet);
        write(row, fontFor(Type::Strong));
        paintShare(painter, column(0.25, 0.66).adjusted(0, 0.32 * pitch, 0, -0.32 * pitch), row.shareRight);
    }
}

} // namespace holecard
