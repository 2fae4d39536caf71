#include "common/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>

namespace holecard {
namespace {

constexpr const char* translatorName = "language";

void install(const QString& file, const QStringList& folders) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    if (std::ranges::any_of(folders, [&](const QString& folder) { return translator->load(file, folder); })) {
        QCoreApplication::installTranslator(translator);
    }
}

/// Where a locale leaves four digits ungrouped, Qt 6.4 writes a million as "1000.000", which would not read back.
QLocale withSoundGrouping(QLocale locale) {
    if (locale.toString(1'000'000).count(locale.groupSeparator()) != 1) {
        return locale;
    }
    if (locale.language() == QLocale::Spanish) {
        // It has the same marks as Spain.
        return {QLocale::Spanish, QLocale::Uruguay};
    }
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale;
}

} // namespace

QList<Language> languages() {
    return {{.code = "en", .name = "English"},
            {.code = "de", .name = "Deutsch (German)"},
            {.code = "es", .name = "Español (Spanish)"},
            {.code = "fr", .name = "Français (French)"},
            {.code = "pt_BR", .name = "Português (Portuguese)"},
            {.code = "ja", .name = "日本語 (Japanese)"},
            {.code = "ko", .name = "한국어 (Korean)"},
            {.code = "zh_CN", .name = "简体中文 (Chinese)"},
            {.code = "ru", .name = "Русский (Russian)"}};
}

QString languageAmong(const QStringList& wanted) {
    const QList<Language> ours = languages();
    for (const QString& name : wanted) {
        const QLocale theirs(name);
        for (const Language& language : ours) {
            // A bare "zh" ends the list of those who read the traditional script too.
            if (const QLocale locale(language.code);
                locale.language() == theirs.language() && locale.script() == theirs.script() && name != "zh") {
                return language.code;
            }
        }
    }
    return ours.first().code;
}

void useLanguage(const QString& code) {
    const QList<Language> ours = languages();
    const QString systems = languageAmong(QLocale::system().uiLanguages());
    const bool isChosen = std::ranges::count(ours, code, &Language::code) > 0;
    const QString language = isChosen ? code : systems;
    const bool isForeign = isChosen && QLocale(code).language() != QLocale::system().language();
    QLocale::setDefault(withSoundGrouping(isForeign ? QLocale(code) : QLocale::system()));

    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(translatorName));
    QCoreApplication::instance()->setProperty(translatorName, language);
    if (language != ours.first().code) {
        // A macOS bundle may hold data only among its resources.
        install("qtbase_" + language, {QLibraryInfo::path(QLibraryInfo::TranslationsPath),
                                       QCoreApplication::applicationDirPath() + "/../Resources/translations"});
        install("holecard_" + language, {":/translations"});
    }
}

QString languageInUse() {
    const QString code = QCoreApplication::instance()->property(translatorName).toString();
    return code.isEmpty() ? languages().first().code : code;
}

} // namespace holecard
