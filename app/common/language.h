#pragma once

#include <QList>
#include <QString>

namespace holecard {

struct Language {
    /// As in the names of the translations: "ja" or "zh_CN".
    QString code;
    /// In itself and in English, so that it can be found whichever is in use.
    QString name;
};

/// English comes first.
QList<Language> languages();

/// The code of the first that we have among a person's languages, such as "it-CH" and "ru". English if we have none.
QString languageAmong(const QStringList& wanted);

/// Sets the words and the number formats of the whole program. Any code but those of `languages` means the system's.
void useLanguage(const QString& code);
QString languageInUse();

} // namespace holecard
