#include "support/random_choices.h"

#include <gtest/gtest.h>

#ifdef HOLECARD_RAPIDCHECK
#include <rapidcheck.h>
#else
#include <QRandomGenerator>
#endif

namespace holecard::test {

#ifdef HOLECARD_RAPIDCHECK

void forManyChoices(const std::function<void()>& check) {
    EXPECT_TRUE(rc::check([&] {
        // A failure stays with the test, so nothing further could be learnt from shrinking it.
        if (!testing::Test::HasFailure()) {
            check();
        }
    }));
}

int between(int lowest, int highest) {
    // At full size from the first run on.
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

#else

namespace {

QRandomGenerator& generator() {
    static QRandomGenerator shared;
    return shared;
}

} // namespace

void forManyChoices(const std::function<void()>& check) {
    for (quint32 seed = 1; seed <= 500 && !testing::Test::HasFailure(); ++seed) {
        generator().seed(seed);
        check();
    }
}

int between(int lowest, int highest) {
    return generator().bounded(lowest, highest + 1);
}

#endif

} // namespace holecard::test
