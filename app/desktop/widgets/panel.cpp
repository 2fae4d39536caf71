#include "desktop/widgets/panel.h"

#include "desktop/look/surfaces.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/parts.h"

namespace holecard {

Panel::Panel(const QString& title, QWidget* parent) : QWidget(parent), m_content(new QVBoxLayout(this)) {
    whenScaled(*this, [this] { m_content->setContentsMargins(px(12), px(8), px(12), px(10)); });
    if (!title.isEmpty()) {
        setAccessibleName(title);
        m_content->addWidget(makeLabel(title, theme::gold, this, Type::Section));
    }
}

Panel::Panel(QWidget* filling) : QWidget(filling->parentWidget()), m_content(new QVBoxLayout(this)) {
    whenScaled(*this, [this] { m_content->setContentsMargins(px(5), px(5), px(5), px(5)); });
    m_content->addWidget(filling);
}

void Panel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect());
}

FigureCard::FigureCard(const QString& name, const QString& title, const QColor& colour, QWidget* parent)
    : Panel({}, parent),
      m_figure(makeLabel({}, colour, this, Type::Figure)),
      m_meaning(makeNote({}, this, Type::Small)) {
    m_figure->setObjectName(name);
    m_figure->setAccessibleDescription(title);
    m_meaning->hide();
    content().setSpacing(0);
    for (QLabel* label : {makeNote(title, this), m_figure, m_meaning}) {
        label->setAlignment(Qt::AlignCenter);
        content().addWidget(label);
    }
    // In a row of them, a meaning of two lines must not move its figure out of line.
    content().setStretchFactor(m_meaning, 1);
    m_meaning->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
}

void FigureCard::present(const QString& figure, const QString& meaning) {
    m_figure->setText(figure);
    m_meaning->setText(meaning);
    m_meaning->setVisible(!meaning.isEmpty());
}

} // namespace holecard
