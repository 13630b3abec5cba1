#include "model/core/translations.h"

#include "model/core/string_utils.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>

namespace meadow {

namespace {

/// An index into listLanguages(). Atomic, because worker threads read the index while the GUI
/// thread may write it.
std::atomic<qsizetype> installedLanguageIndex = 0;

QString selectLanguage(const QStringList &preferredCodes)
{
    for (const QString &preferredCode : preferredCodes) {
        const QLocale preferredLocale(preferredCode);
        for (const Language &language : listLanguages()) {
            if (const QLocale supportedLocale(language.code);
                supportedLocale.language() == preferredLocale.language()
                && supportedLocale.script() == preferredLocale.script())
                return language.code;
        }
    }
    return u"en"_s;
}

void installCatalog(const QString &name, const QString &directory)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name + u".qm"_s, directory))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<Language> listLanguages()
{
    return {{u"en"_s, u"English"_s}, {u"es"_s, u"Español"_s}, {u"zh_CN"_s, u"简体中文"_s}};
}

void installTranslations(const QString &code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>());
    const QString language = selectLanguage(QStringList{code.isEmpty() ? u"C"_s : code}
                                            + QLocale::system().uiLanguages());
    // The qtbase catalog translates Qt's standard buttons and dialogs.
    if (language != u"en")
        installCatalog(u"qtbase_"_s + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalog(u"meadow_"_s + language, u":/translations"_s);
    const QList<Language> languages = listLanguages();
    installedLanguageIndex =
        std::ranges::find(languages, language, &Language::code) - languages.begin();
}

QString getInstalledLanguage()
{
    return listLanguages().at(installedLanguageIndex).code;
}

} // namespace meadow
