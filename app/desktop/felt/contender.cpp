#include "desktop/felt/contender.h"

#include "common/round_words.h"

#include <algorithm>

namespace holecard {

std::vector<Contender> contendersAt(const TableView& table) {
    const std::vector<Persona> personas = personasOf(table.players);
    std::vector<Contender> contenders;
    contenders.reserve(table.players.size());
    for (const PlayerView& player : table.players) {
        contenders.push_back({.name = nameOf(player),
                              .persona = personas[contenders.size()],
                              .balance = player.bankroll,
                              .gain = player.gain,
                              .rounds = player.rounds,
                              .isPerson = !player.computer});
    }
    return contenders;
}

std::vector<Contender> placed(const std::vector<Contender>& contenders) {
    std::vector<Contender> ranked;
    for (const Contender& contender : contenders) {
        ranked.insert(std::ranges::upper_bound(ranked, contender.gain, std::greater(), &Contender::gain), contender);
    }
    for (Contender& contender : ranked) {
        contender.place +=
            static_cast<int>(std::ranges::find(ranked, contender.gain, &Contender::gain) - ranked.begin());
    }
    return ranked;
}

} // namespace holecard
