#pragma once

#include <QStringList>

namespace meadow {

struct Language
{
    QString code; ///< A locale code, such as "zh_CN".
    QString nativeName;
};

/// Returns the supported languages, English first.
QList<Language> listLanguages();

/// Installs the translators for `code`, or for the system language if `code` is empty or
/// unsupported. English also needs a translator, for plural forms. Number and date formats still
/// follow the system locale.
void installTranslations(const QString &code = {});

/// Returns the code of the installed language.
QString getInstalledLanguage();

} // namespace meadow
