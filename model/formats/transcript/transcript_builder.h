#pragma once

#include "model/formats/transcript/grid_format_detector.h"
#include "model/formats/transcript/grid_preamble.h"

namespace meadow {

/// Assembles classified lines into cycles, and records their deviations from the handout's format.
class TranscriptBuilder
{
    Q_DECLARE_TR_FUNCTIONS(meadow::TranscriptBuilder)

public:
    /// `detector` and `rules` must outlive the builder.
    TranscriptBuilder(const QString &name, const GridFormatDetector &detector,
                      const RuleSet &rules);

    /// Returns whether a header or an incomplete grid precedes the current line.
    bool isInsideCycle() const { return m_currentGrid || m_header; }
    bool isOnlyLastRowMissing() const;

    /// Increments the line number. Must be called once for each input line, before the line's
    /// content is added.
    void beginLine() { ++m_lineNumber; }
    void addBlankLine() { ++m_blankLineCount; }
    /// Fast path for well-formed rows inside a grid, which make up most of a long output.
    bool tryAddCanonicalRow(QStringView line);
    void addRow(QStringView line, const GridRowTokenizer &row);
    void addHeader(QStringView line, int number);
    void addStackTrace(QStringView line);
    void addUnrecognizedLine(QStringView line, const GridRowTokenizer &row);
    void recordAnsiEscapes();
    void recordWrongSymbol(QChar actual, QChar expected);

    Transcript finishTranscript(bool allowsSpacedLayout);

private:
    bool hasStackTrace() const { return m_result.crash || m_result.caughtException; }
    void setParseError(FindingId id, const QString &text, int line);
    /// Handles headers printed below their grids: one grid precedes the first header, and none
    /// follows the last.
    void reassignTrailingHeaders(const TranscriptLine &lastHeader, ParsedGrid firstGrid);
    /// Corrects the numbers 01, 11, 21 that Java's `"Cycle = " + i + 1` produces by concatenation.
    int correctCycleNumber(QStringView header, int number);
    void rejectCurrentGrid();
    void beginGrid();
    /// Must be called before `symbol` is appended to `grid.symbols`.
    void storeAge(ParsedGrid &grid, char symbol, int age);
    void endGrid(ParsedGrid grid);
    void finishLastCycle();

    const RuleSet &m_rules;
    const GridFormatDetector &m_detector;
    std::array<bool, 256> m_isCanonicalSymbol{};
    Transcript m_result;
    FormatDiagnostics m_diagnostics;
    int m_lineNumber = 0;

    // State accumulated since the last row.
    std::optional<TranscriptLine> m_header;
    int m_blankLineCount = 0;
    int m_unrecognizedCount = 0;
    TranscriptLine m_firstUnrecognized;
    TranscriptLine m_lastUnrecognized;
    std::optional<TextDiagnostic> m_rowWidthError;
    /// The first non-row line where a row was expected.
    std::optional<TranscriptLine> m_lineBelowHeader;

    GridPreamble m_preamble;
    std::optional<ParsedGrid> m_gridBeforeHeaders;
    std::optional<ParsedGrid> m_currentGrid;
    bool m_hasGridHeader = false;
    bool m_isGridAfterGap = false;
    bool m_hasAnyHeader = false;
    bool m_violatesSpacedLayout = false;
    int m_concatenatedHeaderCount = 0;
};

} // namespace meadow
