#include "desktop/widgets/pages.h"

#include "desktop/widgets/choice_bar.h"

#include <QStackedLayout>

namespace holecard {

void turnPages(ChoiceBar& choices, QStackedLayout& pages, const std::function<bool()>& mayLeave) {
    QObject::connect(&choices, &ChoiceBar::chosen, &pages, [&choices, &pages, mayLeave](int page) {
        if (page == pages.currentIndex() || mayLeave()) {
            pages.setCurrentIndex(page);
        } else {
            choices.choose(pages.currentIndex());
        }
    });
}

} // namespace holecard
