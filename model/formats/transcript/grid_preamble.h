#pragma once

#include "model/formats/transcript/format_diagnostics.h"

namespace meadow {

/// A line of a transcript that is not a grid row.
struct TranscriptLine
{
    QString text;
    int line = 0;
    std::optional<int> number; ///< The cycle number, if the line is a header.
    int precedingBlankCount = 0;

    /// Returns a warning located at this line, with `text` as the %1 of `messageTemplate`.
    QString formatWarning(const QString &fileName, const QString &messageTemplate) const;
};

/// The lines between a grid and the previous grid.
struct GridPreamble
{
    Q_DECLARE_TR_FUNCTIONS(meadow::GridPreamble)

public:
    std::optional<TranscriptLine> header;
    int blankLineCount = 0;
    int unrecognizedCount = 0;
    TranscriptLine firstUnrecognized;

    /// Records the format errors and warnings of the preamble. Must be called after `grid` is
    /// confirmed to be a grid, and before `grid` is appended to `transcript`.
    void validateLines(const ParsedGrid &grid, const TranscriptLine &lastUnrecognized,
                       Transcript &transcript, FormatDiagnostics &diagnostics) const;
};

} // namespace meadow
