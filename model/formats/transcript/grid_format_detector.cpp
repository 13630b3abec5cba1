#include "model/formats/transcript/grid_format_detector.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace meadow {

namespace {

template <typename Key>
Key findMostFrequent(const QMap<Key, int> &counts)
{
    return counts.isEmpty() ? Key() : std::max_element(counts.begin(), counts.end()).key();
}

qsizetype countDistinctSymbols(const GridRowTokenizer &row)
{
    QVarLengthArray<char16_t, 32> symbols;
    for (const GridRowTokenizer::Token token : row.tokens) {
        if (symbols.size() < 32 && !symbols.contains(token.symbol))
            symbols.append(token.symbol);
    }
    return symbols.size();
}

} // namespace

GridFormatDetector::GridFormatDetector(const QStringList &lines, const RuleSet &rules,
                                       const SimulationState *initialState)
{
    const SymbolTable table(rules);
    for (size_t code = 0; code < m_asciiSymbols.size(); ++code) {
        if (const int typeIndex = table.findTypeIndex(static_cast<char16_t>(code)); typeIndex >= 0)
            m_asciiSymbols[code] = rules.getCellTypes().at(typeIndex).symbol;
    }

    std::vector<GridRowTokenizer> rows;
    for (const QString &line : lines) {
        GridRowTokenizer row;
        row.tokenizeLine(line);
        if (!row.tokens.empty() && !parseCycleHeader(line))
            rows.push_back(std::move(row));
    }
    // The expected width takes precedence over other widths if enough rows for one grid have that
    // width. For sizes up to 4 a word can resemble a row, so every symbol must be known.
    const auto isExpectedRow = [&](const GridRowTokenizer &row) {
        return std::ssize(row.tokens) == initialState->getSize()
               && (initialState->getSize() > 4
                       ? isRowLike(row)
                       : std::ranges::all_of(row.tokens, [this](GridRowTokenizer::Token token) {
                             return mapSymbol(token.symbol) != 0;
                         }));
    };
    if (initialState && std::ranges::count_if(rows, isExpectedRow) >= initialState->getSize())
        m_width = initialState->getSize();
    else
        detectWidth(rows, rules.getCellTypes().size());
    std::erase_if(
        rows, [this](const GridRowTokenizer &row) { return std::ssize(row.tokens) != m_width; });
    detectEmptySymbol(rows, rules.getCellTypes().at(rules.getEmptyTypeIndex()).symbol,
                      initialState && initialState->getSize() == m_width);
    std::erase_if(rows, [this](const GridRowTokenizer &row) { return !isRowLike(row); });
    if (rows.empty())
        m_width = 0;
    detectSubstitutes(rows, rules, initialState);
}

void GridFormatDetector::addMapping(char16_t printed, char expected)
{
    (printed < m_asciiSymbols.size() ? m_asciiSymbols[printed] : m_nonAsciiSymbols[printed]) =
        expected;
}

bool GridFormatDetector::isRowLike(const GridRowTokenizer &row) const
{
    // Ordinary words contain grid symbols too, but also several unknown symbols.
    QVarLengthArray<char16_t, 4> unknownSymbols;
    qsizetype knownCount = 0;
    for (const GridRowTokenizer::Token token : row.tokens) {
        if (mapSymbol(token.symbol) != 0)
            ++knownCount;
        else if (unknownSymbols.size() < 4 && !unknownSymbols.contains(token.symbol))
            unknownSymbols.append(token.symbol);
    }
    const bool hasKnownEnds =
        mapSymbol(row.tokens.front().symbol) != 0 && mapSymbol(row.tokens.back().symbol) != 0;
    return unknownSymbols.size() < 4
           && (hasKnownEnds || knownCount * 3 >= std::ssize(row.tokens) * 2);
}

void GridFormatDetector::detectWidth(const std::vector<GridRowTokenizer> &rows, qsizetype typeCount)
{
    QMap<int, int> votes;
    for (const GridRowTokenizer &row : rows) {
        const int width = static_cast<int>(row.tokens.size());
        if (isRowLike(row))
            votes[width] += 4;
        else if (countDistinctSymbols(row) <= typeCount)
            votes[width] += 1;
    }
    m_width = findMostFrequent(votes);
}

void GridFormatDetector::detectEmptySymbol(const std::vector<GridRowTokenizer> &rows,
                                           char emptySymbol, bool hasExpectedSize)
{
    const auto isEmpty = [&](GridRowTokenizer::Token token) {
        return mapSymbol(token.symbol) == emptySymbol;
    };
    bool hasEmptyCell = false;
    QMap<char16_t, int> edgeSymbolCounts;
    for (const GridRowTokenizer &row : rows) {
        hasEmptyCell = hasEmptyCell || std::ranges::any_of(row.tokens, isEmpty);
        for (const GridRowTokenizer::Token token : {row.tokens.front(), row.tokens.back()})
            edgeSymbolCounts[token.symbol] += mapSymbol(token.symbol) == 0 ? 1 : 0;
    }
    // Edge cells may use a separate symbol; only the size distinguishes them from a decorative
    // border.
    const char16_t edgeSymbol = findMostFrequent(edgeSymbolCounts);
    if (m_width > 2 && std::ssize(rows) >= m_width
        && edgeSymbolCounts.value(edgeSymbol) >= std::ssize(rows)
        && (!hasEmptyCell || hasExpectedSize))
        addMapping(edgeSymbol, emptySymbol);
}

void GridFormatDetector::detectSubstitutes(const std::vector<GridRowTokenizer> &rows,
                                           const RuleSet &rules,
                                           const SimulationState *initialState)
{
    QList<CellType> unusedTypes = rules.getCellTypes();
    QMap<char16_t, QMap<char, int>> unknownSymbols; // Maps each unknown symbol to the counts of the
                                                    // symbols expected at its positions.
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < m_width; ++column) {
            const char16_t actualSymbol = rows[row].tokens[column].symbol;
            const char symbol = mapSymbol(actualSymbol);
            if (symbol != 0) {
                unusedTypes.removeIf(
                    [symbol](const CellType &cellType) { return cellType.symbol == symbol; });
                continue;
            }
            QMap<char, int> &expectedCounts = unknownSymbols[actualSymbol];
            if (initialState && initialState->getSize() == m_width && row < m_width)
                ++expectedCounts[rules.getCellTypes()
                                     .at(initialState->getCell({row, column}).typeIndex)
                                     .symbol];
        }
    }

    const auto assignSymbols = [&](auto predicate) {
        for (const char16_t actualSymbol : unknownSymbols.keys()) {
            const auto it = std::ranges::find_if(unusedTypes, [&](const CellType &cellType) {
                return predicate(actualSymbol, cellType);
            });
            if (it == unusedTypes.end())
                continue;
            addMapping(actualSymbol, it->symbol);
            unusedTypes.erase(it);
            unknownSymbols.remove(actualSymbol);
        }
    };
    assignSymbols([](char16_t actualSymbol, const CellType &cellType) {
        return cellType.name.startsWith(QChar(actualSymbol), Qt::CaseInsensitive);
    });
    assignSymbols([&](char16_t actualSymbol, const CellType &cellType) {
        return findMostFrequent(unknownSymbols.value(actualSymbol)) == cellType.symbol;
    });
    assignSymbols([&](char16_t, const CellType &) {
        return unusedTypes.size() == 1 && unknownSymbols.size() == 1;
    });
}

} // namespace meadow
