#pragma once

#include <QWidget>

class QLabel;

namespace holecard {

/// Stands in the middle of a page that has nothing else to show: a picture, and what will fill the page.
class EmptyNote : public QWidget {
public:
    /// `picture` is its name in resources/tiles.
    EmptyNote(const QString& picture, const QString& text, QWidget* parent);

    void setText(const QString& text);
    /// Takes the button that would fill the page, and sets it under the words.
    void offer(QWidget& button);

private:
    QLabel* m_words;
};

} // namespace holecard
