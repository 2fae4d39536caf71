#include "desktop/help/how_to_play_page.h"

#include "common/how_to_play.h"
#include "common/side_bet_words.h"
#include "common/table_words.h"
#include "desktop/felt/still_life.h"
#include "desktop/look/scale.h"
#include "desktop/widgets/keys.h"
#include "desktop/widgets/picture.h"

#include <QEvent>
#include <QPainter>
#include <QScrollBar>

namespace holecard {
namespace {

HelpSection controls(const Rules& rules) {
    HelpSection section{.title = HowToPlayPage::tr("At the table")};
    section.entries << HelpEntry{.term = HowToPlayPage::tr("Deal"),
                                 .text = rules.betting
                                             ? HowToPlayPage::tr("Space or Return deals the bet that is down.")
                                             : HowToPlayPage::tr("Space or Return deals.")};
    if (rules.betting) {
        section.entries << HelpEntry{
            .term = HowToPlayPage::tr("Chips"),
            .text =
                HowToPlayPage::tr("Click a chip, or press its digit, to add it. %1 undoes, %2 clears, %3 doubles the "
                                  "bet and %4 lets you type one. With several seats, click a circle or press Left or "
                                  "Right to choose whose bet it is.")
                    .arg(keyLabel(keys::undo), keyLabel(keys::clear), keyLabel(keys::doubleBet),
                         keyLabel(keys::typeBet))};
    }
    if (rules.betting) {
        section.entries << HelpEntry{
            .term = HowToPlayPage::tr("More seats"),
            .text = HowToPlayPage::tr(
                "Click an empty circle beside yours to play it too, up to three. Clear its bet to give it up.")};
    }
    if (!sideBetsOnOffer(rules).empty()) {
        section.entries << HelpEntry{
            .term = HowToPlayPage::tr("Side bets"),
            .text = HowToPlayPage::tr(
                        "Click a small circle, or press Up or Down, and then add chips to it. %1 lists them all.")
                        .arg(keyLabel(keys::sideBets))};
    }
    section.entries << HelpEntry{
        .term = HowToPlayPage::tr("Hint"),
        .text = HowToPlayPage::tr("Hint, or %1, names the best play and says why. Chart and Odds open "
                                  "beside the felt, and the Coach menu adds a word on mistakes.")
                    .arg(keyLabel(keys::hint))};
    section.entries << HelpEntry{
        .term = HowToPlayPage::tr("Lobby"),
        .text = HowToPlayPage::tr("It has the other tables, the drills and your history. Escape goes back.")};
    section.entries << HelpEntry{
        .term = HowToPlayPage::tr("Speed"),
        .text = HowToPlayPage::tr("A click or a key finishes an animation. The Game menu sets the speed.")};
    section.entries << HelpEntry{
        .term = HowToPlayPage::tr("Without sight"),
        .text =
            HowToPlayPage::tr("A screen reader announces each card, turn and result. Tab goes through the buttons and "
                              "then the hands, and %1 opens a log of all that was said.")
                .arg(keyLabel(Qt::Key_F6))};
    return section;
}

QSize exampleSize() {
    return {px(92), px(56)};
}

QString rowOf(const QString& left, const QString& right) {
    return QString("<tr><td width='%1'>").arg(px(106)) + left + "</td><td valign='middle'>" + right + "</td></tr>";
}

QString payTableHtml(const Rules& rules, SideBet bet) {
    QString html = summaryOf(bet).toHtmlEscaped() + "<table cellspacing='0'>";
    for (const auto& [hand, odds] : payTableOf(rules, bet)) {
        html += "<tr>" + element("td", odds, "class='line key' align='right'") +
                element("td", hand, "class='line quiet'") + "</tr>";
    }
    return html + "</table>";
}

QString rowWithExample(const Rules& rules, const HelpEntry& entry) {
    const QString picture = QString("<img src='example:/%1' width='%2' height='%3'>")
                                .arg(entry.cards)
                                .arg(exampleSize().width())
                                .arg(exampleSize().height());
    const QString key = entry.action ? element("span", keyLabel(keyFor(*entry.action)), "class='key'") : QString();
    return rowOf(picture, element("b", entry.term) + "&nbsp; " + key + "<br>" +
                              (entry.sideBet ? payTableHtml(rules, *entry.sideBet) : entry.text.toHtmlEscaped()));
}

QString rowInWords(const HelpEntry& entry) {
    return rowOf(element("b", entry.term), entry.text.toHtmlEscaped());
}

QString sectionHtml(const HelpSection& section, const std::function<QString(const HelpEntry&)>& row) {
    QString html = element("h2", section.title) + "<table width='100%' cellspacing='0'>";
    for (const HelpEntry& entry : section.entries) {
        html += row(entry);
    }
    return html + "</table>";
}

QString pageFor(const Rules& rules) {
    const Preset* preset = presetWith(rules);
    QString html = preset != nullptr ? element("div", summaryOf(preset->id), "class='quiet'") : QString();
    for (const HelpSection& section : howToPlay(rules)) {
        html += sectionHtml(section, std::bind_front(rowWithExample, rules));
    }
    return html + sectionHtml(controls(rules), rowInWords);
}

} // namespace

HowToPlayPage::HowToPlayPage(const QString& title, QWidget* parent) : PageView(title, parent) {
    whenScaled(*this, [this] { setAgain(); });
}

void HowToPlayPage::setRules(const Rules& rules) {
    m_rules = rules;
    setHtml(pageFor(rules));
}

// The document asks for a picture when it first comes into view, and keeps it.
QVariant HowToPlayPage::loadResource(int /*type*/, const QUrl& name) {
    Picture example(std::bind_front(pictureOf, StillLife{.cards = name.path().mid(1)}));
    QPixmap framed(exampleSize() * devicePixelRatioF());
    framed.setDevicePixelRatio(devicePixelRatioF());
    framed.fill(Qt::transparent);
    QPainter painter(&framed);
    example.paint(painter, {{}, exampleSize()}, px(5), px(5));
    painter.end();
    return framed;
}

void HowToPlayPage::changeEvent(QEvent* event) {
    PageView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        setAgain();
    }
}

void HowToPlayPage::setAgain() {
    if (document()->isEmpty()) {
        return;
    }
    const int caret = textCursor().position();
    const qreal shareAbove = verticalScrollBar()->value() / document()->size().height();
    setHtml(pageFor(m_rules));
    QTextCursor cursor = textCursor();
    cursor.setPosition(caret);
    setTextCursor(cursor);
    verticalScrollBar()->setValue(qRound(shareAbove * document()->size().height()));
}

} // namespace holecard
