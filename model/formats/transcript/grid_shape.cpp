#include "model/formats/transcript/grid_shape.h"

#include "model/simulation/simulation_state.h"

namespace meadow {

namespace {

class GridShapeMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::GridShapeMessages)
};

/// Returns the line number of the first of three consecutive single-cell lines, or 0 if there are
/// none.
int findSingleCellLines(const QStringList &lines, const GridFormatDetector &detector)
{
    int consecutiveCount = 0;
    for (int index = 0; index < lines.size(); ++index) {
        const QString line = lines.at(index).trimmed();
        consecutiveCount = line.size() == 1 && detector.mapSymbol(line.front().unicode()) != 0
                               ? consecutiveCount + 1
                               : 0;
        if (consecutiveCount == 3)
            return index - 1;
    }
    return 0;
}

struct RowBlock
{
    int firstLine = 0;
    int rowCount = 0;
};

/// Returns the blocks of consecutive rows in `lines`. Blocks are delimited by headers if there are
/// any, otherwise by any non-row line. Returns an empty list if the rows differ in width, which is
/// a separate error.
QList<RowBlock> listRowBlocks(const QStringList &lines, const GridFormatDetector &detector)
{
    const bool hasHeaders = std::ranges::any_of(
        lines, [](const QString &line) { return parseCycleHeader(line).has_value(); });
    QList<RowBlock> blocks;
    bool isInBlock = false;
    GridRowTokenizer row;
    for (int index = 0; index < lines.size(); ++index) {
        const QString &line = lines.at(index);
        row.tokenizeLine(line);
        const bool isHeader = parseCycleHeader(line).has_value();
        // A header without a newline is followed by a row on the same line, which the reader
        // recovers.
        if (isHeader && detector.mapSymbol(stripComment(line).back().unicode()) != 0)
            return {};
        if (isHeader || row.tokens.empty() || !detector.isRowLike(row)) {
            isInBlock = isInBlock && !isHeader && (hasHeaders || line.trimmed().startsWith(u";;"));
            continue;
        }
        if (std::ssize(row.tokens) != detector.getWidth())
            return {};
        if (!std::exchange(isInBlock, true))
            blocks += RowBlock{index + 1};
        ++blocks.last().rowCount;
        // If the first grid is square, the remaining lines need not be parsed.
        if (blocks.size() > 1 && blocks.first().rowCount == detector.getWidth())
            return {};
    }
    return blocks;
}

std::optional<TextDiagnostic> findNonSquareGrids(const QStringList &lines,
                                                 const GridFormatDetector &detector)
{
    QList<RowBlock> blocks = listRowBlocks(lines, detector);
    // The last block may be truncated.
    if (blocks.size() > 2 && blocks.last().rowCount < blocks.first().rowCount)
        blocks.removeLast();
    const int rowCount = blocks.value(0).rowCount;
    if (blocks.size() < 2 || rowCount < 2 || rowCount == detector.getWidth()
        || std::ranges::count(blocks, rowCount, &RowBlock::rowCount) < blocks.size())
        return std::nullopt;
    return TextDiagnostic{
        FindingId::GridNotSquare,
        GridShapeMessages::tr(
            "The grids are not square: each has %1 rows and %2 columns. Meadow checks only square worlds.")
            .arg(rowCount)
            .arg(detector.getWidth()),
        blocks.first().firstLine};
}

} // namespace

std::optional<TextDiagnostic> findGridShapeError(const QStringList &lines,
                                                 const GridFormatDetector &detector,
                                                 const SimulationState *initialState)
{
    if (const int line = detector.getWidth() == 1 && (!initialState || initialState->getSize() > 1)
                             ? findSingleCellLines(lines, detector)
                             : 0)
        return TextDiagnostic{
            FindingId::CellPerLine,
            GridShapeMessages::tr(
                "Each cell stands on a line of its own. End the line only after a whole row."),
            line};
    return findNonSquareGrids(lines, detector);
}

} // namespace meadow
