#include "model/io/html.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/core/translations.h"
#include "model/io/line_reader.h"

namespace meadow::html {

QString makeElement(const QString &tag, const QString &text)
{
    return wrapInTag(tag, text.toHtmlEscaped());
}

QString wrapInTag(const QString &tag, const QString &html)
{
    return u'<' + tag + u'>' + html + u"</"_s + tag.section(u' ', 0, 0) + u">\n"_s;
}

QString makeList(const QStringList &texts)
{
    QString items;
    for (const QString &text : texts)
        items += makeElement(u"li"_s, text);
    return texts.isEmpty() ? QString() : wrapInTag(u"ul"_s, items);
}

QByteArray makePage(const QString &title, const QString &html, const QString &extraCss)
{
    static const QString style = LineReader(u":/pages/page.css"_s, limits::maxInputBytes).readAll();
    const QString head =
        u"<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n"_s
        + makeElement(u"title"_s, title) + wrapInTag(u"style"_s, style + extraCss);
    return (u"<!DOCTYPE html>\n"_s
            + wrapInTag(u"html lang=\"%1\""_s.arg(getInstalledLanguage().replace(u'_', u'-')),
                        wrapInTag(u"head"_s, head) + wrapInTag(u"body"_s, html)))
        .toUtf8();
}

} // namespace meadow::html
