#include "model/formats/grid_row_tokenizer.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"

#include <QRegularExpression>

namespace meadow {

namespace {

/// Returns whether `code` is a delimiter used by spreadsheets or in printed lists.
bool isPunctuation(char16_t code)
{
    return code == u',' || code == u';' || code == u'"' || code == u'|' || code == u'['
           || code == u']' || code == u'\'';
}

} // namespace

QStringView stripComment(QStringView line)
{
    const qsizetype commentIndex = line.indexOf(u";;");
    return (commentIndex < 0 ? line : line.first(commentIndex)).trimmed();
}

void GridRowTokenizer::tokenizeLine(QStringView line)
{
    tokens.clear();
    hasSeparators = false;
    bool isAfterSeparator = true;
    for (const QChar character : stripComment(line)) {
        const char16_t code = character.unicode();
        const bool isInvisible = code > 127 && character.category() == QChar::Other_Format;
        if (character.isSpace() || isInvisible || isPunctuation(code)) {
            isAfterSeparator = true;
            continue;
        }
        if (!isAfterSeparator && code >= u'0' && code <= u'9') {
            int &age = tokens.back().age;
            age = std::clamp(age, 0, limits::maxAttributeValue / 10) * 10 + (code - u'0');
        } else if (isAfterSeparator || code != u'+' || tokens.back().age < 0) {
            hasSeparators = hasSeparators || (isAfterSeparator && !tokens.empty());
            tokens.push_back({code});
        }
        isAfterSeparator = false;
    }
}

std::optional<int> parseCycleHeader(QStringView line)
{
    static const QRegularExpression headerPattern(
        uR"(^\W*(?:world\W*)?(?:cycle|generation|gen|step|iteration|round|turn|time)s?\W*(?:number\W*)?(\d{1,9})\W*$)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QStringView text = stripComment(line);
    if (text.size() > 120
        || std::ranges::none_of(text, [](QChar character) { return character.isDigit(); }))
        return std::nullopt;
    const QRegularExpressionMatch match = headerPattern.match(text.toString());
    return match.hasMatch() ? std::optional(match.capturedView(1).toInt()) : std::nullopt;
}

SymbolTable::SymbolTable(const RuleSet &rules)
{
    for (size_t code = 0; code < m_typeIndices.size(); ++code) {
        const QChar symbol(static_cast<char16_t>(code));
        m_typeIndices[code] = rules.findTypeIndex(symbol.toLatin1());
        if (m_typeIndices[code] < 0)
            m_typeIndices[code] = rules.findTypeIndex(
                (symbol.isUpper() ? symbol.toLower() : symbol.toUpper()).toLatin1());
    }
}

} // namespace meadow
