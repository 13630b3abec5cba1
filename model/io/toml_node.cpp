#include "model/io/toml_node.h"

#include "model/core/spelling_suggestion.h"
#include "model/core/string_utils.h"
#include "model/io/line_reader.h"

#include <QRegularExpression>

#include <toml++/toml.h>

#include <sstream>

namespace meadow {

namespace {

SourceLocation toSourceLocation(const toml::source_region &region)
{
    return {static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

TomlNode convertNode(const QString &file, const toml::node &source)
{
    TomlNode node{.file = file, .location = toSourceLocation(source.source())};
    if (const toml::table *table = source.as_table()) {
        node.type = TomlNode::Type::Table;
        for (const auto &[key, value] : *table) {
            TomlNode &child = node.children.emplace_back(convertNode(file, value));
            child.key = QUtf8StringView(key.str()).toString();
            child.keyLocation = toSourceLocation(key.source());
        }
    } else if (const toml::array *array = source.as_array()) {
        node.type = TomlNode::Type::List;
        for (const toml::node &item : *array)
            node.children.push_back(convertNode(file, item));
    } else if (const auto *string = source.as_string()) {
        node.scalar = QString::fromStdString(string->get());
        const bool isMultiline = source.source().end.line > source.source().begin.line;
        node.location = isMultiline ? SourceLocation{node.location.line + 1, 1}
                                    : SourceLocation{node.location.line, node.location.column + 1};
    } else if (const auto *integer = source.as_integer()) {
        node.scalar = QString::number(integer->get());
    } else if (const auto *number = source.as_floating_point()) {
        node.scalar = formatExactDecimal(number->get());
    } else if (const auto *flag = source.as_boolean()) {
        node.scalar = flag->get() ? u"true"_s : u"false"_s;
    } else {
        node.throwError(TomlNode::tr("A date or a time has no use here."));
    }
    return node;
}

QString normalizeKey(QString key)
{
    return std::move(key).toLower().replace(u"our"_s, u"or"_s).replace(u'-', u'_');
}

/// Returns `text` with blank lines in place of the lines before the first TOML key or table header.
QString stripTitle(const QString &text)
{
    static const QRegularExpression firstKeyPattern(uR"(^[ \t]*(?:\[|[\w"'-]+[ \t]*=))"_s,
                                                    QRegularExpression::MultilineOption);
    const qsizetype startIndex = std::max<qsizetype>(0, text.indexOf(firstKeyPattern));
    return QString(text.first(startIndex).count(u'\n'), u'\n') + text.sliced(startIndex);
}

/// Rejects deeply nested dotted keys, because toml++ parses them recursively without a depth limit.
void rejectDeepKeys(const QString &file, const QString &text)
{
    // All regex alternatives except the first skip strings and comments.
    static const QRegularExpression deepKeyPattern(
        uR"((?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){12})"
        uR"(|(?:'''(?s:.*?)'{3,5}|"""(?:[^"\\]++|\\(?s:.)|"(?!""))*+"{3,5}|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|#.*+)(*SKIP)(*FAIL))"_s);
    if (const qsizetype matchIndex = text.indexOf(deepKeyPattern); matchIndex >= 0)
        throw ParseError(file, {static_cast<int>(text.first(matchIndex).count(u'\n')) + 1, 1},
                         TomlNode::tr("This key has too many dots."));
}

} // namespace

ParseError::ParseError(const QString &file, SourceLocation location, const QString &cause)
    : UserError(formatDiagnostic(file, location.line, location.column, cause))
    , m_location(location)
    , m_cause(cause)
{
}

TomlNode TomlNode::parseDocument(const QString &file, const QString &text)
{
    rejectDeepKeys(file, text);
    try {
        return convertNode(file, toml::parse(stripTitle(text).toStdString()));
    } catch (const toml::parse_error &error) {
        const QString cause = QUtf8StringView(error.description()).toString();
        throw ParseError(file, toSourceLocation(error.source()),
                         tr("This is not valid TOML. %1.").arg(cause.simplified()));
    }
}

const TomlNode *TomlNode::findChild(QStringView name) const
{
    const TomlNode *result = nullptr;
    for (const TomlNode &child : children) {
        if (normalizeKey(child.key) != name)
            continue;
        if (result)
            throw ParseError(file, child.keyLocation, tr("\"%1\" is given twice.").arg(name));
        result = &child;
    }
    return result;
}

const TomlNode &TomlNode::requireChild(QStringView name) const
{
    const TomlNode *result = findChild(name);
    if (!result)
        throwError(tr("\"%1\" is missing here.").arg(name));
    return *result;
}

void TomlNode::validateKeys(const QStringList &allowedKeys) const
{
    if (type != Type::Table)
        throwError(
            tr("A table is expected here, with the keys: %1").arg(allowedKeys.join(u", "_s)));
    for (const TomlNode &child : children) {
        if (!allowedKeys.contains(normalizeKey(child.key)))
            throw ParseError(
                file, child.keyLocation,
                tr("The key \"%1\" is not known here. %2")
                    .arg(truncateForMessage(child.key), formatSuggestion(child.key, allowedKeys)));
    }
}

void TomlNode::checkFormatVersion(int maxVersion) const
{
    const TomlNode *formatNode = findChild(u"format");
    const qint64 version =
        formatNode ? formatNode->getInteger(1, std::numeric_limits<int>::max()) : 1;
    if (version <= maxVersion)
        return;
    const TomlNode *writerNode = findChild(u"written_by");
    const QString name = writerNode ? truncateForMessage(writerNode->scalar) : tr("a newer Meadow");
    formatNode->throwError(
        tr("This file was written by %1 in format %2, and Meadow %3 reads only up to format %4. Please update Meadow.")
            .arg(name, QString::number(version), QStringLiteral(MEADOW_VERSION),
                 QString::number(maxVersion)));
}

QString TomlNode::getText() const
{
    if (type == Type::Table)
        throwError(tr("A plain value is expected here, not a table."));
    QStringList items;
    for (const TomlNode &child : children)
        items += child.getText();
    return type == Type::List ? items.join(u' ') : scalar;
}

qint64 TomlNode::getInteger(qint64 minValue, qint64 maxValue) const
{
    const QString value = getText();
    try {
        return parseInteger(value,
                            key.isEmpty() ? tr("This") : u'"' + truncateForMessage(key) + u'"',
                            minValue, maxValue);
    } catch (const UserError &error) {
        throwError(error.getMessage());
    }
}

const std::vector<TomlNode> &TomlNode::getTables(QStringView name) const
{
    static const std::vector<TomlNode> emptyList;
    const TomlNode *list = findChild(name);
    if (list && list->type != Type::List)
        list->throwError(tr("\"%1\" must be a list of tables, as [[%1]] makes it.").arg(name));
    return list ? list->children : emptyList;
}

QString formatTomlString(const QString &text)
{
    const auto needsEscape = [](QChar character) {
        return character.category() == QChar::Other_Control && character != u'\n'
               && character != u'\t';
    };
    if (text.endsWith(u'\n') && !text.contains(u"'''") && std::ranges::none_of(text, needsEscape))
        return u"'''\n"_s + text + u"'''"_s;
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value(text.toStdString()),
                                   toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(stream.str());
}

} // namespace meadow
