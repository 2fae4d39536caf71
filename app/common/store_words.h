#pragma once

#include "store/store.h"

#include <QString>

#include <memory>

// What both programs say about the saved game.

namespace holecard {

/// Throws `InputError` if the folder must be left alone.
std::unique_ptr<Store> openStore(const QString& folder);

QString storeErrorText(const StoreError& error, const QString& folder);
/// Empty while all is saved.
QString notSavedText(const Store& store);
QString setAsideText(const QString& path);

} // namespace holecard
