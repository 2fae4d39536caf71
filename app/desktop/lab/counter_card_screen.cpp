#include "desktop/lab/counter_card_screen.h"

#include "coach/chart_cache.h"
#include "common/counting_words.h"
#include "common/table_words.h"

namespace holecard {

CounterCardScreen::CounterCardScreen(const Training& training, const Rules& rules, QWidget* opener)
    : PocketCardScreen(
          tr("Your tags, bets and index plays for this table. Print it, cut it out and fold it in three."),
          [training, rules] { return cardFor(training, rules); }, opener) {}

PocketCard CounterCardScreen::cardFor(const Training& training, const Rules& rules) {
    const Tags& tags = training.method.tags;

    return {.playbook = playbookFor(rules, training),
            .title = nameOf(tags) + captionSeparator.toString() + tableTitle(rules),
            .lines = {tr("Count %1.").arg(describe(tags)), howToCount(training.method, stockOf(rules)),
                      tr("Bets (%1): %2").arg(nameOfCount(training.method), describe(training.betsAt(rules)))}};
}

} // namespace holecard
