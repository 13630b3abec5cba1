#include "model/formats/transcript/format_diagnostics.h"

#include "model/core/terminal_text.h"
#include "model/io/line_reader.h"

#include <algorithm>

namespace meadow {

template <typename MessageFormatter>
void FormatDiagnostics::recordError(int errorType, FindingId id, int line,
                                    MessageFormatter formatMessage, int count)
{
    if (const auto it = m_diagnostics.find(errorType); it != m_diagnostics.end())
        it->second.count += count;
    else
        m_diagnostics.emplace(
            errorType, TextDiagnostic{id, formatMessage(), line, count, getCategory(errorType)});
}

TextDiagnostic::Category FormatDiagnostics::getCategory(int errorType)
{
    if (errorType == Spacing || errorType == Padding)
        return TextDiagnostic::Category::Spacing;
    return errorType <= UnrecognizedLine && errorType != Numbering
               ? TextDiagnostic::Category::Framing
               : TextDiagnostic::Category::Other;
}

void FormatDiagnostics::recordMissingHeader(int line, const QString &expected)
{
    recordError(MissingHeader, FindingId::HeaderMissing, line, [&] {
        return tr("A header is missing: each cycle starts with a line such as \"%1\".")
            .arg(expected);
    });
}

void FormatDiagnostics::recordWrongHeader(int line, const QString &actual, const QString &expected)
{
    recordError(WrongHeader, FindingId::HeaderWrong, line, [&] {
        return tr("The header \"%1\" should be \"%2\" (a dot stands for a space).")
            .arg(escapeInvisibleCharacters(actual), escapeInvisibleCharacters(expected));
    });
}

void FormatDiagnostics::recordHeadersBelowGrids(int line)
{
    for (const ErrorType supersededType : {WrongHeader, MissingBlankLine, ExtraBlankLine})
        m_diagnostics.erase(supersededType);
    recordError(WrongHeader, FindingId::HeaderBelowGrid, line,
                [] { return tr("Each header stands below its grid, and should stand above it."); });
}

void FormatDiagnostics::recordConcatenatedNumber(int line)
{
    recordError(Numbering, FindingId::CycleNumberConcatenated, line, [] {
        return tr("The cycles are numbered 01, 11, 21: the 1 is joined on as text, and not added.");
    });
}

void FormatDiagnostics::recordRepeatedNumber(int line)
{
    recordError(Numbering, FindingId::CycleNumberRepeated, line,
                [] { return tr("Two cycles have the same number. They count up from 0."); });
}

void FormatDiagnostics::recordMissingBlankLine(int line)
{
    recordError(MissingBlankLine, FindingId::BlankLineMissing, line,
                [] { return tr("A blank line is missing: one stands between every two cycles."); });
}

void FormatDiagnostics::recordExtraBlankLine(int line)
{
    recordError(ExtraBlankLine, FindingId::BlankLineExtra, line, [] {
        return tr(
            "There is a blank line too many: exactly one stands between cycles, and none within one.");
    });
}

void FormatDiagnostics::recordUnrecognizedLines(int line, const QString &firstLineText, int count)
{
    const auto formatMessage = [&] {
        return tr("Other text stands among the cycles, and has to go: \"%1\"")
            .arg(truncateForMessage(firstLineText));
    };
    recordError(UnrecognizedLine, FindingId::TextAmongCycles, line, formatMessage, count);
}

void FormatDiagnostics::recordSpacedRow(int line, QStringView row)
{
    recordError(Spacing, FindingId::CellsSpaced, line, [&] {
        return tr("The cells are set apart, as in \"%1\" (a dot stands for a space). Print them with nothing between.")
            .arg(escapeInvisibleCharacters(row));
    });
}

void FormatDiagnostics::recordPaddedRow(int line, QStringView row)
{
    recordError(Padding, FindingId::RowPadded, line, [&] {
        return tr("A row has more than its cells: \"%1\" (a dot stands for a space).")
            .arg(escapeInvisibleCharacters(row));
    });
}

void FormatDiagnostics::recordUnexpectedAges(int line, QStringView row)
{
    recordError(Spacing, FindingId::AgesPrinted, line, [&] {
        return tr("The rows have ages, as in \"%1\" (a dot stands for a space). The handout prints only the letters, with nothing between.")
            .arg(escapeInvisibleCharacters(row));
    });
}

void FormatDiagnostics::recordAnsiEscapes(int line)
{
    recordError(AnsiEscapes, FindingId::AnsiEscapes, line, [] {
        return tr("The output has colour codes for a terminal. Print plain letters.");
    });
}

void FormatDiagnostics::recordWrongSymbol(int line, QChar actual, QChar expected)
{
    recordError(WrongSymbol + actual.unicode(), FindingId::SymbolWrong, line, [&] {
        return tr("The output has \"%1\" where the handout has \"%2\".")
            .arg(escapeInvisibleCharacters(QString(actual)), expected);
    });
}

QList<TextDiagnostic> FormatDiagnostics::getSortedDiagnostics() const
{
    QList<TextDiagnostic> diagnostics;
    for (const auto &entry : m_diagnostics)
        diagnostics += entry.second;
    std::ranges::sort(diagnostics, {}, &TextDiagnostic::line);
    return diagnostics;
}

} // namespace meadow
