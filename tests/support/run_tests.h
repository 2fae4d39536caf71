#pragma once

namespace holecard::test {

/// Runs the tests in the C locale, with seeded properties, and fails any test during which Qt warns.
int runTests(int argc, char** argv);

} // namespace holecard::test
