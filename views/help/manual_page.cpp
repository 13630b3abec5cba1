#include "views/help/manual_page.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/io/line_reader.h"

#include <QRegularExpression>

namespace meadow {

QList<ManualPage> ManualPage::loadAllPages()
{
    const auto loadPage = [](const QString &title, const QString &path) {
        return ManualPage{title, makeUrl(path),
                          LineReader(u':' + makeUrl(path).path(), limits::maxInputBytes).readAll()};
    };
    static const QRegularExpression tableRowPattern(uR"(\n\| \[(.+?)\]\((docs/.+?\.md)\))"_s);
    QList<ManualPage> pages{loadPage(u"Meadow"_s, u"README.md"_s)};
    for (const QRegularExpressionMatch &match : tableRowPattern.globalMatch(pages.first().markdown))
        pages += loadPage(match.captured(1), match.captured(2));
    return pages;
}

QUrl ManualPage::makeUrl(const QString &path)
{
    return QUrl(u"qrc:/manual/"_s + path);
}

QString makeAnchorName(const QString &heading)
{
    static const QRegularExpression punctuationPattern(uR"([^\w -])"_s);
    return heading.toLower().remove(punctuationPattern).replace(u' ', u'-');
}

} // namespace meadow
