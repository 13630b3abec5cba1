#pragma once

#include "model/formats/transcript.h"

#include <QCoreApplication>

#include <map>

namespace meadow {

/// Collects the deviations of a transcript from the handout's format. The message of each error
/// type is formatted for its first occurrence; later occurrences are only counted.
class FormatDiagnostics
{
    Q_DECLARE_TR_FUNCTIONS(meadow::FormatDiagnostics)

public:
    void recordMissingHeader(int line, const QString &expected);
    void recordWrongHeader(int line, const QString &actual, const QString &expected);
    /// Records that the headers are printed below their grids, and removes the header and blank
    /// line diagnostics that this error causes.
    void recordHeadersBelowGrids(int line);
    void recordConcatenatedNumber(int line);
    void recordRepeatedNumber(int line);
    void recordMissingBlankLine(int line);
    void recordExtraBlankLine(int line);
    void recordUnrecognizedLines(int line, const QString &firstLineText, int count);
    void recordSpacedRow(int line, QStringView row);
    void recordPaddedRow(int line, QStringView row);
    void recordUnexpectedAges(int line, QStringView row);
    void recordAnsiEscapes(int line);
    void recordWrongSymbol(int line, QChar actual, QChar expected);

    QList<TextDiagnostic> getSortedDiagnostics() const;

private:
    /// Each incorrect symbol has a separate error type: `WrongSymbol` plus its character code.
    enum ErrorType {
        WrongHeader,
        MissingHeader,
        Numbering,
        MissingBlankLine,
        ExtraBlankLine,
        UnrecognizedLine,
        Spacing,
        Padding,
        AnsiEscapes,
        WrongSymbol
    };

    template <typename MessageFormatter>
    void recordError(int errorType, FindingId id, int line, MessageFormatter formatMessage,
                     int count = 1);

    static TextDiagnostic::Category getCategory(int errorType);

    std::map<int, TextDiagnostic> m_diagnostics;
};

} // namespace meadow
