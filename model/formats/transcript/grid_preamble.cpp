#include "model/formats/transcript/grid_preamble.h"

#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/io/line_reader.h"

namespace meadow {

QString TranscriptLine::formatWarning(const QString &fileName, const QString &messageTemplate) const
{
    return formatDiagnostic(fileName, line, 0, messageTemplate.arg(truncateForMessage(text)));
}

void GridPreamble::validateLines(const ParsedGrid &grid, const TranscriptLine &lastUnrecognized,
                                 Transcript &transcript, FormatDiagnostics &diagnostics) const
{
    const bool isFirst = transcript.grids.empty();
    const bool isLeadingText = isFirst && (!header || firstUnrecognized.line < header->line);
    if (unrecognizedCount > 0 && isLeadingText)
        transcript.warnings += firstUnrecognized.formatWarning(
            transcript.name, tr("Text before the first cycle was passed over: \"%1\""));
    if (unrecognizedCount > 0 && !isLeadingText)
        diagnostics.recordUnrecognizedLines(firstUnrecognized.line, firstUnrecognized.text,
                                            unrecognizedCount);
    else if (unrecognizedCount > 0 && header && lastUnrecognized.line > header->line)
        diagnostics.recordUnrecognizedLines(lastUnrecognized.line, lastUnrecognized.text, 1);

    const QString expectedHeader =
        u"Cycle = %1"_s.arg(grid.cycleNumber.value_or(static_cast<int>(transcript.grids.size())));
    if (!header)
        diagnostics.recordMissingHeader(grid.line, expectedHeader);
    else if (header->text != expectedHeader)
        diagnostics.recordWrongHeader(grid.line, header->text, expectedHeader);

    const int separatorLineCount = header ? header->precedingBlankCount : blankLineCount;
    if (!isFirst && separatorLineCount == 0)
        diagnostics.recordMissingBlankLine(grid.line);
    if ((!isFirst && separatorLineCount > 1) || (header && blankLineCount > 0))
        diagnostics.recordExtraBlankLine(grid.line);
}

} // namespace meadow
