#include "desktop/help/help_pages.h"

#include "common/how_to_play.h"
#include "common/table_words.h"
#include "desktop/felt/still_life.h"
#include "desktop/look/scale.h"
#include "desktop/widgets/keys.h"
#include "desktop/widgets/page_view.h"
#include "desktop/widgets/picture.h"

#include <QCoreApplication>
#include <QPainter>

namespace holecard {
namespace {

struct HelpPages {
    Q_DECLARE_TR_FUNCTIONS(HelpPages)
};

QString element(const QString& tag, const QString& text, const QString& attributes = {}) {
    return QString("<%1 %2>%3</%1>").arg(tag, attributes, text.toHtmlEscaped());
}

HelpSection controls(const Rules& rules) {
    HelpSection section{.title = HelpPages::tr("At the table")};
    section.entries << HelpEntry{.term = HelpPages::tr("Deal"),
                                 .text = rules.betting ? HelpPages::tr("Space or Return deals the bet that is down.")
                                                       : HelpPages::tr("Space or Return deals.")};
    if (rules.betting) {
        section.entries << HelpEntry{
            .term = HelpPages::tr("Chips"),
            .text = HelpPages::tr("Click a chip, or press its digit, to add it. %1 undoes, %2 clears, %3 doubles the "
                                  "bet and %4 lets you type one. With several seats, click a circle or press Left or "
                                  "Right to choose whose bet it is.")
                        .arg(keyLabel(keys::undo), keyLabel(keys::clear), keyLabel(keys::doubleBet),
                             keyLabel(keys::typeBet))};
    }
    if (rules.betting) {
        section.entries << HelpEntry{
            .term = HelpPages::tr("More seats"),
            .text = HelpPages::tr(
                "Click an empty circle beside yours to play it too, up to three. Clear its bet to give it up.")};
    }
    if (!sideBetsOnOffer(rules).empty()) {
        section.entries << HelpEntry{
            .term = HelpPages::tr("Side bets"),
            .text =
                HelpPages::tr("Click a small circle, or press Up or Down, and then add chips to it. %1 lists them all.")
                    .arg(keyLabel(keys::sideBets))};
    }
    section.entries << HelpEntry{.term = HelpPages::tr("Hint"),
                                 .text =
                                     HelpPages::tr("Hint, or %1, names the best play and says why. Chart and Odds open "
                                                   "beside the felt, and the Coach menu adds a word on mistakes.")
                                         .arg(keyLabel(keys::hint))};
    section.entries << HelpEntry{
        .term = HelpPages::tr("Lobby"),
        .text = HelpPages::tr("It has the other tables, the drills and your history. Escape goes back.")};
    section.entries << HelpEntry{
        .term = HelpPages::tr("Speed"),
        .text = HelpPages::tr("A click or a key finishes an animation. The Game menu sets the speed.")};
    section.entries << HelpEntry{
        .term = HelpPages::tr("Without sight"),
        .text = HelpPages::tr("A screen reader announces each card, turn and result. Tab goes through the buttons and "
                              "then the hands, and %1 opens a log of all that was said.")
                    .arg(keyLabel(Qt::Key_F6))};
    return section;
}

QString headingOf(const HelpSection& section) {
    return element("h2", section.title) + "<table width='100%' cellspacing='0'>";
}

/// Adds the picture to the page, and gives the markup that shows it.
QString addExample(PageView& page, const QString& cards) {
    const QSize size(px(92), px(56));
    const qreal ratio = page.devicePixelRatioF();
    Picture example(cards.isEmpty() ? imageAt(":/chips/25-tilted-0.png")
                                    : PictureMaker(std::bind_front(pictureOf, StillLife{.cards = cards})));
    QPixmap framed(size * ratio);
    framed.setDevicePixelRatio(ratio);
    framed.fill(Qt::transparent);
    QPainter painter(&framed);
    example.paint(painter, {{}, size}, px(5), px(5));
    painter.end();
    const QString name = "example/" + cards.toLatin1().toHex();
    page.document()->addResource(QTextDocument::ImageResource, QUrl(name), framed);
    return QString("<img src='%1' width='%2' height='%3'>").arg(name).arg(size.width()).arg(size.height());
}

QString withExamples(const HelpSection& section, PageView& page) {
    QString html = headingOf(section);
    for (const HelpEntry& entry : section.entries) {
        const QString key = entry.action ? element("span", keyLabel(keyFor(*entry.action)), "class='key'") : QString();
        html += QString("<tr><td width='%1'>").arg(px(92) + 14) + addExample(page, entry.cards) +
                "</td><td valign='middle'>" + element("b", entry.term) + "&nbsp; " + key + "<br>" +
                entry.text.toHtmlEscaped() + "</td></tr>";
    }
    return html + "</table>";
}

QString inWordsAlone(const HelpSection& section) {
    QString html = headingOf(section);
    for (const HelpEntry& entry : section.entries) {
        html += QString("<tr><td width='%1'>").arg(px(92) + 14) + element("b", entry.term) + "</td>" +
                element("td", entry.text) + "</tr>";
    }
    return html + "</table>";
}

} // namespace

void showHowToPlay(PageView& page, const Rules& rules) {
    const Preset* preset = presetWith(rules);
    QString html = preset != nullptr ? element("div", summaryOf(preset->id), "class='quiet'") : QString();
    for (const HelpSection& section : howToPlay(rules)) {
        html += withExamples(section, page);
    }
    page.setHtml(html + inWordsAlone(controls(rules)));
}

QString messagePage(const QString& text) {
    return element("p", text);
}

QString aboutPage() {
    return QString("<div align='center'><img src=':/icons/holecard-256.png' width='%1'>").arg(px(128)) +
           element("h1", QCoreApplication::applicationName()) +
           element("div", HelpPages::tr("Version %1").arg(QCoreApplication::applicationVersion()), "class='quiet'") +
           element("p", HelpPages::tr("A blackjack table for your desktop. It uses play money only, and no network.")) +
           element("p", HelpPages::tr("Free software under the MIT licence. Built with Qt %1.").arg(qVersion()),
                   "class='quiet'") +
           "</div>";
}

} // namespace holecard
