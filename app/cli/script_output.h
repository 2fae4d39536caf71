#pragma once

#include "cli/play_output.h"

namespace holecard {

/// One line of JSON for each answer.
class ScriptOutput : public PlayOutput {
public:
    void showTable(const TableView& table) override;
    void showRefusal(const TableView& table, const BadCommand& refusal) override;
};

} // namespace holecard
