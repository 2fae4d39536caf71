#pragma once

#include "desktop/widgets/sheet.h"

#include <QTextBrowser>

namespace holecard {

/// Markup that holds `text` as it is.
QString element(const QString& tag, const QString& text, const QString& attributes = {});

/// A page of our own rich text, in the table's colours.
class PageView : public QTextBrowser {
public:
    PageView(const QString& title, QWidget* parent);
};

class PageSheet : public Sheet {
    Q_OBJECT

public:
    PageSheet(const QString& title, const QString& html, QSize size, QWidget* opener);
};

} // namespace holecard
