#include "formats/rule_file.h"
#include "formats/rule_keys.h"
#include "fuzz/fuzzing.h"

namespace holecard::test {

void fuzz(const QByteArray& input) {
    const QString path = scratchPath("rules.json");
    writeFile(path, input);
    const Rules rules = readRuleFile(path);
    requireConsistent(rules);
    require(isValid(rules), "rules that are taken make a game");
    writeFile(path, toRuleFile(rules));
    require(readRuleFile(path) == rules, "rules read back");
}

} // namespace holecard::test
