#include "desktop/widgets/page_view.h"

#include "desktop/look/theme.h"
#include "desktop/widgets/panel.h"

namespace holecard {

QString element(const QString& tag, const QString& text, const QString& attributes) {
    return QString("<%1 %2>%3</%1>").arg(tag, attributes, text.toHtmlEscaped());
}

PageView::PageView(const QString& title, QWidget* parent) : QTextBrowser(parent) {
    setObjectName("page");
    setAccessibleName(title);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    // The caret is for reading by keys, and until then looks like a flaw.
    setCursorWidth(0);
    connect(this, &QTextBrowser::cursorPositionChanged, this,
            [this] { setCursorWidth(textCursor().atStart() ? 0 : 1); });
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    letShrink(*this);
    whenScaled(*this, [this] { document()->setDocumentMargin(px(14)); });
    document()->setDefaultStyleSheet(
        QString("h1, h2 { font-family: '%1'; color: %2; } h1 { margin-bottom: 2px; } h2 { margin: 18px 0 2px 0; }"
                "td { padding: 4px 14px 4px 0; } td.line { padding: 1px 10px 1px 0; } .quiet { color: %3; } .key { "
                "color: %2; }")
            .arg(theme::displayFont(1).families().join("', '"), theme::gold.name(), theme::quiet.name()));
}

PageSheet::PageSheet(const QString& title, const QString& html, QSize size, QWidget* opener) : Sheet(title, opener) {
    auto* page = new PageView(title, this);
    page->setHtml(html);
    body().addWidget(new Panel(page));
    addButton("cancel", tr("Close"), [this] { accept(); }, true);
    page->setFocus();
    prefer(size);
}

} // namespace holecard
