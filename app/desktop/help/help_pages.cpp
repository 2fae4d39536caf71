#include "desktop/help/help_pages.h"

#include "desktop/look/scale.h"
#include "desktop/widgets/page_view.h"

#include <QCoreApplication>

namespace holecard {
namespace {

struct HelpPages {
    Q_DECLARE_TR_FUNCTIONS(HelpPages)
};

} // namespace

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
