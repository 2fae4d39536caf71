#include "desktop/widgets/empty_note.h"

#include "desktop/look/theme.h"
#include "desktop/widgets/parts.h"
#include "desktop/widgets/picture.h"

#include <QVBoxLayout>

namespace holecard {

EmptyNote::EmptyNote(const QString& picture, const QString& text, QWidget* parent)
    : QWidget(parent), m_words(makeNote(text, this, Type::Lead)) {
    auto* image = new PictureBox(imageAt(":/tiles/" + picture + ".png"), this);
    whenScaled(*image, [image] { image->setFixedHeight(px(150)); });
    theme::setTextColour(*m_words, theme::cream);
    m_words->setObjectName("empty-note");
    m_words->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->addStretch(2);
    column->addWidget(image);
    column->addWidget(m_words);
    column->addStretch(3);
}

void EmptyNote::offer(QWidget& button) {
    auto& column = dynamic_cast<QVBoxLayout&>(*layout());
    column.insertWidget(column.indexOf(m_words) + 1, &button, 0, Qt::AlignHCenter);
}

void EmptyNote::setText(const QString& text) {
    m_words->setText(text);
}

} // namespace holecard
