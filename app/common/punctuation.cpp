#include "common/punctuation.h"

#include "common/language.h"

#include <QCoreApplication>

namespace holecard {
namespace {

struct Punctuation {
    Q_DECLARE_TR_FUNCTIONS(Punctuation)
};

/// The stops of Japanese and Chinese carry their own space.
bool endsInWideStop(const QString& text) {
    return QStringView(u"。！？").contains(text.back());
}

} // namespace

QString listed(const QStringList& items) {
    return items.join(Punctuation::tr(", ", "between the items of a list"));
}

QString clauses(const QStringList& parts) {
    return parts.join(Punctuation::tr("; ", "between parts that may hold lists"));
}

QString sentences(const QStringList& parts) {
    QString text;
    for (const QString& part : parts) {
        if (!text.isEmpty() && !part.isEmpty() && !endsInWideStop(text)) {
            text += u' ';
        }
        text += part;
    }
    return text;
}

QString inMidSentence(const QString& name) {
    // German's nouns keep their capitals.
    return languageInUse() == u"de" ? name : name.toLower();
}

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace holecard
