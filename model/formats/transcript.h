#pragma once

#include "model/core/finding_arguments.h"

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <vector>

namespace meadow {

/// A diagnostic with the `line` of its first occurrence and its occurrence `count`.
struct TextDiagnostic
{
    /// Returns `arguments`, with `text` as Argument::Message.
    FindingArguments getArguments() const
    {
        FindingArguments allArguments = arguments;
        if (!text.isEmpty())
            allArguments.setValue(Argument::Message, text);
        return allArguments;
    }

    FindingId id{};
    QString text; ///< The parser's message, or the quoted input line.
    int line = 0;
    int count = 1;

    /// Category of a format error. Framing covers the headers, titles and blank lines around the
    /// grids.
    enum class Category { Other, Framing, Spacing };
    Category category = Category::Other;
    FindingArguments arguments;
};

/// The cause of an incomplete output, if it is known from a source other than the output.
struct ProgramFailure
{
    FindingId id{};
    FindingArguments arguments;
    QString excerpt;             ///< An excerpt of standard error.
    bool isInconclusive = false; ///< If true, the failure may not be caused by the student's code,
                                 ///< so no score is assigned.
};

struct ParsedGrid
{
    std::optional<int> cycleNumber; ///< The cycle number parsed from the header.
    int line = 0;
    /// The cells in row-major order, as the rule set's symbols. Shorter than size * size if the
    /// output is truncated in this grid.
    QByteArray symbols;
    /// The age of each cell, clamped to maxAge; noAge if the cell has no age. Empty if the grid has
    /// no ages.
    std::vector<quint8> ages;

    static constexpr quint8 noAge = 255;
    static constexpr quint8 maxAge = 254;
};

/// The parsable part of a student's program output.
struct Transcript
{
    QString name;
    int size = 0;
    std::vector<ParsedGrid> grids; ///< The grids of consecutive cycles.
    /// Deviations from the handout's format that did not prevent parsing the cells.
    QList<TextDiagnostic> formatErrors;
    /// The error that stopped the parsing of further cycles.
    std::optional<TextDiagnostic> parseError;
    /// Set if the output ends within a cycle.
    std::optional<TextDiagnostic> truncation;
    /// Set if there are exactly two grids and their cycle numbers differ by more than 1.
    std::optional<TextDiagnostic> cycleGap;
    std::optional<TextDiagnostic> crash;
    std::optional<TextDiagnostic> caughtException;
    /// True if the output uses the course's spaced layout, which may print only the first and last
    /// cycle.
    bool hasSpacedLayout = false;
    /// Number of titles that introduce an initial grid, such as "Initial plain:".
    int trialCount = 0;
    std::optional<ProgramFailure> failure;
    QStringList warnings;
};

} // namespace meadow
