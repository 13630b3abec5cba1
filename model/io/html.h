#pragma once

#include <QStringList>

/// Builds self-contained HTML pages. Every parameter that is not named `html` is plain text.
namespace meadow::html {

/// Returns `<tag>text</tag>`. `tag` may include attributes, which must not come from user input.
QString makeElement(const QString &tag, const QString &text);
QString wrapInTag(const QString &tag, const QString &html);
QString makeList(const QStringList &texts);

/// Returns a complete page that follows the system's color scheme and loads no external resources.
/// `extraCss` follows the common style sheet, and must not come from user input.
QByteArray makePage(const QString &title, const QString &html, const QString &extraCss = {});

} // namespace meadow::html
