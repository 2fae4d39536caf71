#include "desktop/widgets/pages.h"

#include "desktop/widgets/choice_bar.h"
#include "desktop/widgets/typed_fields.h"

#include <QStackedLayout>

namespace holecard {

void turnPages(ChoiceBar& choices, QStackedLayout& pages) {
    QObject::connect(&choices, &ChoiceBar::chosen, &pages, [&choices, &pages](int page) {
        if (page == pages.currentIndex()) {
            return;
        }
        if (commitFieldsIn(*pages.currentWidget())) {
            // Or the next arrow key would change whatever had it.
            choices.focusChoice();
            pages.setCurrentIndex(page);
        } else {
            choices.choose(pages.currentIndex());
        }
    });
}

} // namespace holecard
