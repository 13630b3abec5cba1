#pragma once

#include <QList>
#include <QUrl>

namespace meadow {

/// The README or a page of docs/, embedded as a Qt resource.
struct ManualPage
{
    /// Returns the README, followed by the pages in the order of its table of links.
    static QList<ManualPage> loadAllPages();
    /// Returns the resource URL for `path`, such as "docs/rules.md".
    static QUrl makeUrl(const QString &path);

    QString title;
    QUrl url;
    QString markdown;
};

/// Returns the URL fragment that links to `heading`, as in Markdown rendered on the web.
QString makeAnchorName(const QString &heading);

} // namespace meadow
