#include "common/store_words.h"

#include "formats/input_error.h"

#include <QCoreApplication>
#include <QDir>

namespace holecard {
namespace {

struct StoreWords {
    Q_DECLARE_TR_FUNCTIONS(StoreWords)
};

QString shown(const QString& path) {
    return quotedPath(QDir::toNativeSeparators(path));
}

} // namespace

std::unique_ptr<Store> openStore(const QString& folder) {
    try {
        return std::make_unique<Store>(folder);
    } catch (const StoreError& error) {
        throw InputError(storeErrorText(error, folder));
    }
}

QString storeErrorText(const StoreError& error, const QString& folder) {
    switch (error.kind()) {
    case StoreError::Kind::InUse:
        return StoreWords::tr("Another copy of Holecard is playing the game in %1. Close that one first, or give this "
                              "one another folder with --data-dir.")
            .arg(shown(folder));
    case StoreError::Kind::Newer:
        return StoreWords::tr("The game in %1 was saved by a newer Holecard, and has been left as it is. Use that "
                              "version, or give this one another folder with --data-dir.")
            .arg(shown(folder));
    case StoreError::Kind::Damaged: return StoreWords::tr("The saved game in %1 is damaged.").arg(shown(folder));
    case StoreError::Kind::Unreadable:
    case StoreError::Kind::Unavailable: break;
    }
    return StoreWords::tr("The saved game in %1 cannot be read: %2.").arg(shown(folder), error.detail());
}

QString notSavedText(const Store& store) {
    const std::optional<QString> problem = store.problem();
    return problem ? StoreWords::tr("This game is not being saved in %1: %2. Play goes on, and each move tries again.")
                         .arg(shown(store.folder()), *problem)
                   : QString();
}

QString setAsideText(const QString& path) {
    return StoreWords::tr(
               "The saved data was damaged, and is kept as %1. Play goes on in a new file, without the old history.")
        .arg(shown(path));
}

} // namespace holecard
