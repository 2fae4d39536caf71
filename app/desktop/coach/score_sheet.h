#pragma once

#include "desktop/coach/miss_list.h"
#include "desktop/widgets/sheet.h"

#include <functional>

namespace holecard {

struct Score {
    struct Card {
        QString title;
        QString figure;
        QString meaning;
    };

    QString heading;
    QString verdict;
    /// The score itself comes first.
    QList<Card> cards;
    QList<Miss> misses;
    /// A medal then stands beside the figures.
    bool isTriumph = false;
};

/// The end of a drill's set, a test or a contest: the score, the misses to look over, and what to do next.
class ScoreSheet : public Sheet {
    Q_OBJECT

public:
    ScoreSheet(const Score& score, QWidget* opener);

    /// Stands between the verdict and the figures.
    void addPicture(QWidget* picture);
    /// The same for one that wants most of the window.
    void fillWith(QWidget* picture);
    /// It closes the sheet first.
    void addNextStep(const QString& name, const QString& text, const std::function<void()>& chosen, bool main = false);
    /// Closing the sheet then closes that screen too.
    void closeWith(Screen& screen);
    /// Puts that text on the clipboard.
    void offerToCopy(const QString& text);
};

} // namespace holecard
