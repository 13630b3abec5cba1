#include "model/io/html_text.h"

#include "model/core/string_utils.h"

#include <QStringList>

#include <libxml/HTMLparser.h>

#include <memory>
#include <mutex>

namespace meadow {

namespace {

QString toString(const xmlChar *text)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(text));
}

/// libxml2 limits the document depth, which bounds this recursion.
void appendText(const xmlNode *first, QString &text)
{
    static const QStringList omittedTags = u"head script style h1"_s.split(u' ');
    static const QStringList blockTags =
        u"br p div pre li tr h2 h3 h4 h5 h6 blockquote"_s.split(u' ');
    for (const xmlNode *node = first; node; node = node->next) {
        if (node->type == XML_TEXT_NODE)
            text += toString(node->content);
        if (node->type != XML_ELEMENT_NODE || omittedTags.contains(toString(node->name)))
            continue;
        const QString separator = blockTags.contains(toString(node->name)) ? u"\n"_s : QString();
        text += separator;
        appendText(node->children, text);
        text += separator;
    }
}

} // namespace

QStringList extractTextLines(const QString &html)
{
    static std::once_flag initialization;
    std::call_once(initialization, xmlInitParser);
    const QByteArray bytes = html.toUtf8();
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
        htmlReadMemory(bytes.constData(), static_cast<int>(bytes.size()), nullptr, "UTF-8",
                       HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET),
        xmlFreeDoc);
    QString text;
    if (document)
        appendText(document->children, text);
    QStringList lines = text.replace(QChar::Nbsp, u' ').split(u'\n');
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    return lines;
}

} // namespace meadow
