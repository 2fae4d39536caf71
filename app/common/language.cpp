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

} // namespace

QList<Language> languages() {
    return {{.code = "en", .name = "English"},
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
    QLocale::setDefault(isChosen && QLocale(code).language() != QLocale::system().language() ? QLocale(code)
                                                                                             : QLocale::system());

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
