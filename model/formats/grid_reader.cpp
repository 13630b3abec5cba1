#include "model/formats/grid_reader.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/formats/grid_row_tokenizer.h"

#include <QFileInfo>

#include <algorithm>

namespace meadow {

namespace {

class GridReader
{
    Q_DECLARE_TR_FUNCTIONS(meadow::GridReader)

public:
    GridReader(LineReader &input, const RuleSet &rules)
        : m_input(input)
        , m_rules(rules)
        , m_symbols(rules)
    {
    }

    WorldParseResult parseGrid()
    {
        while (m_input.readNextLine()) {
            m_row.tokenizeLine(m_input.getLine());
            if (m_row.tokens.empty())
                continue;
            const bool isHeader = parseCycleHeader(m_input.getLine()).has_value();
            if (m_rowCount > 0 && (isHeader || (m_rowCount == m_world.size && !isRowLike())))
                break;
            if (m_rowCount == 0 && (isHeader || !isRowLike()))
                continue;
            addRow();
        }
        if (m_rowCount == 0)
            throw UserError(formatDiagnostic(
                m_input.getName(), 1, 0,
                tr("There is no grid here for the rules \"%1\", whose symbols are: %2")
                    .arg(m_rules.getMetadata().name, formatKnownSymbols())));
        if (m_rowCount < m_world.size) {
            throw UserError(formatDiagnostic(
                m_input.getName(), m_lastRowLine, 0,
                tr("The grid ends after %n row(s), but it is %1 wide and must be square.", nullptr,
                   m_rowCount)
                    .arg(m_world.size)));
        }
        m_world.name = QFileInfo(m_input.getName()).completeBaseName();
        return {std::move(m_world)};
    }

private:
    QString formatKnownSymbols() const
    {
        QStringList symbols;
        for (const CellType &cellType : m_rules.getCellTypes())
            symbols += cellType.getSymbolString();
        return symbols.join(u' ');
    }

    /// Returns whether m_row resembles a grid row. A row with a few unknown symbols qualifies, so
    /// that it causes an error; a title does not qualify and is skipped.
    bool isRowLike() const
    {
        const auto knownCount =
            std::ranges::count_if(m_row.tokens, [this](GridRowTokenizer::Token token) {
                return m_symbols.findTypeIndex(token.symbol) >= 0;
            });
        return !hasWords() && knownCount * 3 >= std::ssize(m_row.tokens) * 2;
    }

    bool hasWords() const
    {
        return std::ranges::count_if(m_row.tokens,
                                     [this](GridRowTokenizer::Token token) {
                                         return m_symbols.findTypeIndex(token.symbol) < 0
                                                && QChar(token.symbol).isLower();
                                     })
               > 1;
    }

    void addRow()
    {
        const int width = static_cast<int>(m_row.tokens.size());
        if (m_rowCount == 0)
            m_world.size = width;
        if (width > limits::maxGridSize)
            m_input.throwError(tr("This row has %1 squares, which is more than the limit of %2.")
                                   .arg(width)
                                   .arg(limits::maxGridSize));
        for (int column = 0; column < width; ++column)
            addCell({m_rowCount, column}, m_row.tokens[column],
                    width == m_world.size && m_rowCount < width);
        if (width != m_world.size)
            m_input.throwError(
                tr("This row has %n square(s), but the first row has %1.", nullptr, width)
                    .arg(m_world.size));
        if (m_rowCount == m_world.size)
            m_input.throwError(
                tr("This is one row too many: the grid is %1 wide and must be square.")
                    .arg(m_world.size));
        ++m_rowCount;
        m_lastRowLine = m_input.getLineNumber();
    }

    void addCell(Position position, GridRowTokenizer::Token token, bool isRowInBounds)
    {
        const int typeIndex = m_symbols.findTypeIndex(token.symbol);
        if (typeIndex < 0) {
            m_input.throwError(tr("\"%1\" is not a symbol of the rules \"%2\", which has: %3")
                                   .arg(truncateForMessage(QString(QChar(token.symbol))),
                                        m_rules.getMetadata().name, formatKnownSymbols()));
        }
        const CellType &cellType = m_rules.getCellTypes().at(typeIndex);
        if (token.age > 0 && !m_rules.getAttributeRange(typeIndex))
            m_input.throwError(
                tr("\"%1\" has no age, but one is given.").arg(cellType.getSymbolString()));
        if (cellType.isEmpty() || !isRowInBounds)
            return;
        if (m_rules.isEdge(position, m_world.size)) {
            m_input.throwError(
                tr("The edges of the world stay empty under the rules \"%1\", but there is a \"%2\" at %3.")
                    .arg(m_rules.getMetadata().name, cellType.getSymbolString(),
                         formatPosition(position, m_world.size, m_rules.getCoordinateSystem())));
        }
        // A missing age defaults to 0; a missing energy defaults to the creature's default energy.
        const auto range = m_rules.getAttributeRange(typeIndex);
        const bool isAge = range && range->isInteger;
        m_world.placements.push_back({position, cellType.symbol,
                                      isAge || token.age >= 0
                                          ? std::optional<double>(std::max(token.age, 0))
                                          : std::nullopt});
    }

    LineReader &m_input;
    const RuleSet &m_rules;
    SymbolTable m_symbols;
    GridRowTokenizer m_row;
    InitialState m_world;
    int m_rowCount = 0;
    int m_lastRowLine = 0;
};

} // namespace

WorldParseResult readGrid(LineReader &input, const RuleSet &rules)
{
    return GridReader(input, rules).parseGrid();
}

} // namespace meadow
