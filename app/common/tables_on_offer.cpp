#include "common/tables_on_offer.h"

#include "coach/chart_cache.h"
#include "common/table_words.h"

namespace holecard {

QList<TableOnOffer> tablesOnOffer(const Store& store, const Rules& inForce) {
    using Kind = TableOnOffer::Kind;
    constexpr std::array kindOfFamily{Kind::Casino, Kind::Home, Kind::Variant};
    const auto summary = [](const Rules& rules) {
        return limitsText(rules) + captionSeparator.toString() + whatIsSpecialAbout(rules, 55);
    };
    QList<TableOnOffer> tables;
    for (const Preset& preset : presets()) {
        tables << TableOnOffer{.kind = kindOfFamily.at(static_cast<std::size_t>(preset.family)),
                               .key = QString::fromUtf8(QByteArrayView(preset.key)),
                               .name = nameOf(preset.id),
                               .summary = summaryOf(preset.id),
                               .rules = preset.rules};
    }
    const QMap<QString, Rules> kept = store.keptTables();
    for (const auto& [name, rules] : kept.asKeyValueRange()) {
        tables << TableOnOffer{
            .kind = Kind::Kept, .key = "kept-" + name, .name = name, .summary = summary(rules), .rules = rules};
    }
    if (indexOf(tables, inForce) < 0) {
        tables << TableOnOffer{.kind = Kind::InForce,
                               .key = "in-force",
                               .name = tableName(inForce),
                               .summary = summary(inForce),
                               .rules = inForce};
    }
    return tables;
}

qsizetype indexOf(const QList<TableOnOffer>& tables, const Rules& rules) {
    qsizetype index = tables.size() - 1;
    while (index >= 0 && tables[index].rules != rules) {
        --index;
    }
    return index;
}

QList<double> houseEdgesOf(const QList<TableOnOffer>& tables) {
    QList<double> edges;
    for (const TableOnOffer& table : tables) {
        edges << chartFor(table.rules)->houseEdge();
    }
    return edges;
}

} // namespace holecard
