#pragma once

#include "game/refusal.h"
#include "game/table_view.h"
#include "table/game_setup.h"

#include <QString>

namespace holecard {

/// Why a request was refused at this table, as a sentence.
QString refusalText(const Refusal& refusal, const TableView& table);

QString setupProblemText(const SetupProblem& problem, const GameSetup& setup);
QString badBankrollText(const QString& name, const QString& typed);

} // namespace holecard
