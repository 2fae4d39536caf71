#include "desktop/dialogs/text_dialog.h"

#include "desktop/look/theme.h"

#include <QListWidget>

namespace holecard {

TextDialog::TextDialog(const QString& title, const QStringList& lines, Start start, QWidget* parent)
    : TableDialog(title, parent) {
    auto* list = new QListWidget(this);
    list->setObjectName("lines");
    list->setAccessibleName(title);
    list->setFrameShape(QFrame::NoFrame);
    list->setPalette(theme::listPalette());
    list->setFont(theme::textFont(14));
    list->setWordWrap(true);
    list->setSpacing(3);
    list->setResizeMode(QListView::Adjust);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->addItems(lines);
    body().addWidget(list, 1);
    addCancelButton(tr("Close"));
    prefer({680, 560});
    list->setCurrentRow(start == Start::AtTheTop ? 0 : list->count() - 1);
    list->setFocus();
}

} // namespace holecard
