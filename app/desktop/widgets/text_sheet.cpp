#include "desktop/widgets/text_sheet.h"

#include "desktop/widgets/line_list.h"
#include "desktop/widgets/panel.h"

namespace holecard {

TextSheet::TextSheet(const QString& title, const QStringList& lines, Start start, QWidget* parent)
    : Sheet(title, parent) {
    QListWidget* list = makeLineList("lines", title, lines, this);
    list->setAlternatingRowColors(true);
    body().addWidget(new Panel(list), 1);
    addCancelButton(tr("Close"));
    prefer({680, 520});
    list->setCurrentRow(start == Start::AtTheTop ? 0 : list->count() - 1);
    list->setFocus();
}

} // namespace holecard
