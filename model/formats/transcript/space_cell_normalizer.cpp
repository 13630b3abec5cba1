#include "model/formats/transcript/space_cell_normalizer.h"

#include "model/core/terminal_text.h"
#include "model/formats/grid_row_tokenizer.h"

#include <algorithm>

namespace meadow {

namespace {

/// Returns `line` without its `;;` comment and trailing whitespace.
QStringView extractCells(QStringView line)
{
    const QStringView text = stripComment(line);
    return text.isEmpty() ? text : line.first(text.end() - line.begin());
}

bool isComment(QStringView line)
{
    return line.trimmed().startsWith(u";;");
}

} // namespace

SpaceCellNormalizer::SpaceCellNormalizer(int size, char emptySymbol, int firstLine)
    : m_size(size)
    , m_emptySymbol(QChar::fromLatin1(emptySymbol))
    , m_firstLine(firstLine)
{
}

std::optional<SpaceCellNormalizer>
SpaceCellNormalizer::detectLayout(const QStringList &lines, const RuleSet &rules,
                                  const SimulationState *initialState)
{
    const auto isHeader = [](const QString &line) { return parseCycleHeader(line).has_value(); };
    const auto header = std::ranges::find_if(lines, isHeader);
    if (header == lines.end())
        return std::nullopt;
    const auto nextHeader = std::find_if(header + 1, lines.end(), isHeader);
    QStringList rows(header + 1, nextHeader);
    rows.removeIf(isComment);
    const qsizetype size = initialState ? initialState->getSize() : rows.value(0).size();
    if (rows.size() < size - (nextHeader == lines.end() ? 1 : 0) || rows.size() > size + 1)
        return std::nullopt;

    const SymbolTable symbols(rules);
    const auto isCell = [&](QChar character) {
        const int typeIndex = symbols.findTypeIndex(character.unicode());
        return character == u' ' || (typeIndex >= 0 && typeIndex != rules.getEmptyTypeIndex());
    };
    const auto isRow = [&](QStringView line) {
        return extractCells(line).size() <= size && std::ranges::all_of(extractCells(line), isCell);
    };
    const auto startsWithSpace = [](QStringView line) {
        return extractCells(line).startsWith(u' ');
    };
    if (!std::ranges::all_of(rows, isRow) || std::ranges::none_of(rows, startsWithSpace))
        return std::nullopt;
    return SpaceCellNormalizer(static_cast<int>(size),
                               rules.getCellTypes().at(rules.getEmptyTypeIndex()).symbol,
                               static_cast<int>(header - lines.begin()) + 2);
}

QString SpaceCellNormalizer::normalizeLine(QStringView line)
{
    if (parseCycleHeader(line)) {
        m_remainingRowCount = m_size;
    } else if (m_remainingRowCount > 0 && !isComment(line) && !isStackTrace(line)) {
        --m_remainingRowCount;
        return extractCells(line).toString().leftJustified(m_size).replace(u' ', m_emptySymbol);
    }
    return line.toString();
}

TextDiagnostic SpaceCellNormalizer::makeDiagnostic() const
{
    return {FindingId::EmptyAsSpace,
            tr("The output has a space where the handout has \"%1\".").arg(m_emptySymbol),
            m_firstLine};
}

} // namespace meadow
