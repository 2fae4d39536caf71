#include "desktop/practice/error_misses.h"

#include "common/practice_words.h"
#include "desktop/felt/personas.h"

namespace holecard {

Miss missOf(const PracticeError& error) {
    if (const auto* play = std::get_if<WrongPlay>(&error.what)) {
        return Miss::at(play->cell, describe(error));
    }
    if (error.skill == Skill::Dealer) {
        return {.text = describe(error), .picture = portraitName(dealersPersona().portrait)};
    }
    return {.text = describe(error), .picture = error.skill == Skill::Bet ? "chips/25" : "tiles/train"};
}

} // namespace holecard
