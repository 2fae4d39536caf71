#include "common/people.h"

#include "common/round_words.h"
#include "store/store.h"

#include <QRegularExpression>

namespace holecard {
namespace {

constexpr const char* personSetting = "person";

} // namespace

QStringList peopleAt(const TableView& table) {
    QStringList names;
    for (const PlayerView& player : table.players) {
        if (!player.computer) {
            names << QString::fromStdString(player.name);
        }
    }
    return names;
}

QString personAt(const TableView& table, const Store& store) {
    const QStringList people = peopleAt(table);
    return people.value(people.indexOf(store.setting(personSetting)), people.value(0, defaultName));
}

void savePerson(Store& store, const QString& name) {
    store.setSetting(personSetting, name);
}

void inheritProgress(Store& store, const QString& name) {
    const auto keysOf = [&store](const QString& person) {
        return store.settingKeys().filter(QRegularExpression("^(course|daily|drill|practice|tour|track-record)(/.*)?/" +
                                                             QRegularExpression::escape(person) + "$"));
    };
    if (keysOf(name).isEmpty()) {
        for (const QString& key : keysOf(defaultName)) {
            store.setSetting(key.chopped(QString(defaultName).size()) + name, store.setting(key));
        }
    }
}

} // namespace holecard
