#include "desktop/learn/basic_card_screen.h"

#include "coach/chart_cache.h"
#include "common/table_words.h"

namespace holecard {

BasicCardScreen::BasicCardScreen(QWidget* opener)
    : PocketCardScreen(
          tr("Print it, cut it out and fold it in three. It is for six decks, and is nearly right at "
             "any table that pays 3 to 2."),
          [] {
              return PocketCard{.playbook = Playbook(*chartFor({})),
                                .title = tr("Basic strategy: %1").arg(tableTitle({})),
                                .lines = {tr("Never take insurance. Where you may, surrender 16 (but not 8,8) against "
                                             "9, 10 or A, and 15 against 10.")}};
          },
          opener) {}

} // namespace holecard
