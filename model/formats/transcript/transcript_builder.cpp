#include "model/formats/transcript/transcript_builder.h"

#include "model/core/string_utils.h"
#include "model/core/terminal_text.h"
#include "model/io/line_reader.h"

#include <QRegularExpression>

namespace meadow {

TranscriptBuilder::TranscriptBuilder(const QString &name, const GridFormatDetector &detector,
                                     const RuleSet &rules)
    : m_rules(rules)
    , m_detector(detector)
    , m_result{name, detector.getWidth()}
{
    for (char16_t code = 1; code < 128; ++code)
        m_isCanonicalSymbol.at(code) = m_detector.mapSymbol(code) == static_cast<char>(code);
}

bool TranscriptBuilder::isOnlyLastRowMissing() const
{
    const qsizetype size = m_result.size;
    return m_currentGrid && m_currentGrid->symbols.size() == size * (size - 1);
}

void TranscriptBuilder::recordAnsiEscapes()
{
    if (!m_result.parseError)
        m_diagnostics.recordAnsiEscapes(m_lineNumber);
}

void TranscriptBuilder::recordWrongSymbol(QChar actual, QChar expected)
{
    m_diagnostics.recordWrongSymbol(m_lineNumber, actual, expected);
}

bool TranscriptBuilder::tryAddCanonicalRow(QStringView line)
{
    const qsizetype size = m_result.size;
    if (!m_currentGrid || line.size() != size || m_unrecognizedCount + m_blankLineCount > 0
        || m_currentGrid->symbols.size() + size >= size * size)
        return false;
    const QByteArray symbols = line.toLatin1();
    int nonCanonicalFlag = 0;
    for (const char symbol : symbols)
        nonCanonicalFlag |= m_isCanonicalSymbol[static_cast<quint8>(symbol)] ? 0 : 1;
    if (nonCanonicalFlag == 0) {
        m_currentGrid->symbols += symbols;
        m_violatesSpacedLayout = true;
    }
    return nonCanonicalFlag == 0;
}

void TranscriptBuilder::addRow(QStringView line, const GridRowTokenizer &row)
{
    if (m_result.parseError)
        return;
    if (!m_currentGrid && m_result.cycleGap) {
        // A third grid means that the output is not only the first and last cycle.
        m_result.grids.pop_back();
        m_result.parseError = std::exchange(m_result.cycleGap, std::nullopt);
        return;
    }
    if (!m_currentGrid)
        beginGrid();
    if (const int unrecognizedCount = std::exchange(m_unrecognizedCount, 0))
        m_diagnostics.recordUnrecognizedLines(m_firstUnrecognized.line, m_firstUnrecognized.text,
                                              unrecognizedCount);
    if (std::exchange(m_blankLineCount, 0) > 0)
        m_diagnostics.recordExtraBlankLine(m_lineNumber - 1);
    const bool hasAges = std::ranges::any_of(
        row.tokens, [](GridRowTokenizer::Token token) { return token.age >= 0; });
    m_violatesSpacedLayout |= !row.hasSeparators && m_result.size > 1;
    if (hasAges)
        m_diagnostics.recordUnexpectedAges(m_lineNumber, line);
    else if (row.hasSeparators)
        m_diagnostics.recordSpacedRow(m_lineNumber, line);
    else if (line.front().unicode() != row.tokens.front().symbol
             || stripComment(line).size() != m_result.size)
        m_diagnostics.recordPaddedRow(m_lineNumber, line);

    ParsedGrid &grid = m_currentGrid ? *m_currentGrid : m_currentGrid.emplace();
    for (const GridRowTokenizer::Token token : row.tokens) {
        const char symbol = m_detector.mapSymbol(token.symbol);
        if (symbol == 0) {
            setParseError(FindingId::SymbolUnknown,
                          tr("\"%1\" stands for nothing in these rules.")
                              .arg(escapeInvisibleCharacters(QString(QChar(token.symbol)))),
                          m_lineNumber);
            return;
        }
        if (QChar::fromLatin1(symbol) != token.symbol)
            recordWrongSymbol(token.symbol, QChar::fromLatin1(symbol));
        if (row.hasSeparators || hasAges)
            storeAge(grid, symbol, token.age);
        grid.symbols += symbol;
    }
    if (grid.symbols.size() == qsizetype{m_result.size} * m_result.size)
        endGrid(std::move(grid));
}

void TranscriptBuilder::addHeader(QStringView line, int number)
{
    if (m_result.parseError)
        return;
    const bool isPreambleOnly = (number == 0 || m_result.grids.empty()) && !m_hasAnyHeader
                                && !m_header
                                && std::ranges::none_of(m_result.grids, [](const ParsedGrid &grid) {
                                       return grid.cycleNumber.has_value();
                                   });
    if (isPreambleOnly && (m_currentGrid || !m_result.grids.empty())) {
        m_firstUnrecognized = {tr("a grid"), m_result.grids.empty()
                                                 ? m_currentGrid.value_or(ParsedGrid()).line
                                                 : m_result.grids.front().line};
        m_unrecognizedCount = 1;
        if (m_result.grids.size() == 1 && !m_currentGrid)
            m_gridBeforeHeaders = m_result.grids.front();
        m_result.grids.clear();
        m_diagnostics = {};
        m_currentGrid.reset();
    }
    if (m_currentGrid || (m_header && m_rowWidthError)) {
        rejectCurrentGrid();
        return;
    }
    // If two headers have no grid between them, the first header counts as an unrecognized line.
    if (m_header && m_unrecognizedCount++ == 0)
        m_firstUnrecognized = *m_header;
    qsizetype end = line.indexOf(u";;") < 0 ? line.size() : line.indexOf(u";;");
    while (line[end - 1].isSpace())
        --end;
    m_header = TranscriptLine{line.first(end).toString(), m_lineNumber,
                              correctCycleNumber(line.first(end), number),
                              std::exchange(m_blankLineCount, 0)};
    m_hasAnyHeader = true;
}

void TranscriptBuilder::addStackTrace(QStringView line)
{
    std::optional<TextDiagnostic> &diagnostic =
        isUncaughtException(line) ? m_result.crash : m_result.caughtException;
    if (!diagnostic)
        diagnostic =
            TextDiagnostic{FindingId::TranscriptException,
                           line.sliced(std::max(line.indexOf(u"Exception in thread"), qsizetype{0}))
                               .trimmed()
                               .left(200)
                               .toString(),
                           m_lineNumber};
}

void TranscriptBuilder::addUnrecognizedLine(QStringView line, const GridRowTokenizer &row)
{
    m_lastUnrecognized = {stripComment(line).left(200).toString(), m_lineNumber, std::nullopt,
                          m_blankLineCount};
    static const QRegularExpression firstGridTitle(
        uR"(^\W*(initial|first|start(ing)?)\s+(grid|plain|jungle|world)\W*$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    m_result.trialCount += m_lastUnrecognized.text.contains(firstGridTitle) ? 1 : 0;
    if (m_unrecognizedCount++ == 0)
        m_firstUnrecognized = m_lastUnrecognized;
    if (m_header && !m_lineBelowHeader)
        m_lineBelowHeader = m_lastUnrecognized;
    if (!m_rowWidthError && m_result.size > 0 && !row.tokens.empty() && isInsideCycle()
        && m_detector.isRowLike(row))
        m_rowWidthError = TextDiagnostic{FindingId::RowWidthWrong,
                                         tr("This row has %n square(s), but the others have %1.",
                                            nullptr, static_cast<int>(row.tokens.size()))
                                             .arg(m_result.size),
                                         m_lineNumber};
}

Transcript TranscriptBuilder::finishTranscript(bool allowsSpacedLayout)
{
    if (!m_result.parseError && !hasStackTrace() && m_header && !m_currentGrid
        && m_gridBeforeHeaders
        && (m_result.grids.empty()
            || m_result.grids.front().symbols != m_gridBeforeHeaders->symbols))
        reassignTrailingHeaders(*m_header, std::move(*m_gridBeforeHeaders));
    if (!m_result.parseError)
        finishLastCycle();
    m_result.formatErrors = m_diagnostics.getSortedDiagnostics();
    m_result.hasSpacedLayout =
        allowsSpacedLayout && !m_violatesSpacedLayout && !m_result.grids.empty();
    if (m_result.hasSpacedLayout) {
        m_result.formatErrors.removeIf([](const TextDiagnostic &diagnostic) {
            return diagnostic.category != TextDiagnostic::Category::Other;
        });
        m_result.warnings.clear();
    }
    return std::move(m_result);
}

void TranscriptBuilder::setParseError(FindingId id, const QString &text, int line)
{
    m_result.parseError = TextDiagnostic{id, text, line};
    m_currentGrid.reset();
}

void TranscriptBuilder::reassignTrailingHeaders(const TranscriptLine &lastHeader,
                                                ParsedGrid firstGrid)
{
    std::vector<ParsedGrid> &grids = m_result.grids;
    grids.insert(grids.begin(), std::move(firstGrid));
    for (size_t index = 0; index < grids.size(); ++index)
        grids[index].cycleNumber =
            index + 1 < grids.size() ? grids[index + 1].cycleNumber : lastHeader.number;
    m_diagnostics.recordHeadersBelowGrids(lastHeader.line);
    m_result.warnings.clear();
    m_header.reset();
}

int TranscriptBuilder::correctCycleNumber(QStringView header, int number)
{
    if (number == 1 && header.contains(u"01")) {
        m_concatenatedHeaderCount = 1;
    } else if (m_concatenatedHeaderCount > 0 && number == 10 * m_concatenatedHeaderCount + 1) {
        m_diagnostics.recordConcatenatedNumber(m_lineNumber);
        return ++m_concatenatedHeaderCount;
    } else {
        m_concatenatedHeaderCount = 0;
    }
    return number;
}

void TranscriptBuilder::rejectCurrentGrid()
{
    const ParsedGrid grid = m_currentGrid.value_or(ParsedGrid());
    const int rowCount = static_cast<int>(grid.symbols.size() / m_result.size);
    if (m_rowWidthError)
        setParseError(FindingId::RowWidthWrong, m_rowWidthError->text, m_rowWidthError->line);
    else if (m_hasGridHeader || m_result.grids.empty())
        setParseError(
            FindingId::RowCountWrong,
            tr("This grid has %n row(s), but it is %1 wide.", nullptr, rowCount).arg(m_result.size),
            grid.line);
    else
        setParseError(FindingId::RowsExtra, tr("The grid above has more rows than it is wide."),
                      grid.line);
}

void TranscriptBuilder::beginGrid()
{
    static const QRegularExpression singleNumberPattern(uR"(^\D*(\d{1,9})\D*$)"_s);
    if (!m_header && m_unrecognizedCount > 0 && !m_hasAnyHeader) {
        if (const QRegularExpressionMatch match =
                singleNumberPattern.match(m_lastUnrecognized.text);
            match.hasMatch()) {
            m_header =
                TranscriptLine{m_lastUnrecognized.text, m_lastUnrecognized.line,
                               match.captured(1).toInt(), m_lastUnrecognized.precedingBlankCount};
            m_blankLineCount -= m_lastUnrecognized.precedingBlankCount;
            --m_unrecognizedCount;
        }
    }
    m_currentGrid = ParsedGrid{m_header ? m_header->number : std::nullopt,
                               m_header ? m_header->line : m_lineNumber};
    m_hasGridHeader = m_header.has_value();
    m_isGridAfterGap = m_blankLineCount > 0 || m_unrecognizedCount > 0;
    m_preamble = {std::exchange(m_header, std::nullopt), std::exchange(m_blankLineCount, 0),
                  std::exchange(m_unrecognizedCount, 0), m_firstUnrecognized};
}

void TranscriptBuilder::storeAge(ParsedGrid &grid, char symbol, int age)
{
    const bool isAnimal = m_rules.getAttributeRange(m_rules.findTypeIndex(symbol)).has_value();
    m_violatesSpacedLayout |= isAnimal != (age >= 0);
    if (!isAnimal || age < 0)
        return;
    grid.ages.resize(static_cast<size_t>(m_result.size) * m_result.size, ParsedGrid::noAge);
    grid.ages[grid.symbols.size()] = static_cast<quint8>(std::min<int>(age, ParsedGrid::maxAge));
}

void TranscriptBuilder::endGrid(ParsedGrid grid)
{
    m_currentGrid.reset();
    m_rowWidthError.reset();
    const std::optional<int> previousNumber =
        m_result.grids.empty() ? std::nullopt : m_result.grids.back().cycleNumber;
    if (previousNumber && grid.cycleNumber && *grid.cycleNumber != *previousNumber + 1) {
        if (*grid.cycleNumber < *previousNumber) {
            setParseError(FindingId::CyclesRestart,
                          tr("The cycles start over here. Give each run a file of its own."),
                          grid.line);
            return;
        }
        if (*grid.cycleNumber == *previousNumber) {
            m_diagnostics.recordRepeatedNumber(grid.line);
        } else {
            const TextDiagnostic gap{
                FindingId::CycleGap,
                tr("Cycle %1 follows cycle %2, so the steps between them cannot be checked.")
                    .arg(*grid.cycleNumber)
                    .arg(*previousNumber),
                grid.line};
            if (m_result.grids.size() > 1) {
                setParseError(FindingId::CycleGap, gap.text, gap.line);
                return;
            }
            m_result.cycleGap = gap;
        }
    }
    m_preamble.validateLines(grid, m_lastUnrecognized, m_result, m_diagnostics);
    grid.symbols.squeeze();
    m_result.grids.push_back(std::move(grid));
}

void TranscriptBuilder::finishLastCycle()
{
    const bool isTrailingGrid =
        m_currentGrid && !m_hasGridHeader && m_hasAnyHeader && !m_result.grids.empty();
    // An incorrect row width on the last line indicates truncation, not a ragged grid.
    const bool isRagged =
        m_rowWidthError
        && (m_rowWidthError->line != m_lastUnrecognized.line || m_unrecognizedCount == 0)
        && !hasStackTrace();
    if (isTrailingGrid && m_isGridAfterGap) {
        m_result.warnings +=
            formatDiagnostic(m_result.name, m_currentGrid.value_or(ParsedGrid()).line, 0,
                             tr("Text after the last cycle was passed over."));
    } else if (isTrailingGrid || isRagged) {
        rejectCurrentGrid();
    } else if (m_lineBelowHeader && m_result.grids.empty() && !m_currentGrid) {
        setParseError(
            FindingId::RowsMissing,
            tr("Below a header come the rows, with one letter for each square, but here stands \"%1\".")
                .arg(escapeInvisibleCharacters(m_lineBelowHeader->text)),
            m_lineBelowHeader->line);
    } else if (isInsideCycle()) {
        m_result.truncation =
            TextDiagnostic{FindingId::OutputTruncated,
                           tr("The output stops in the middle of a cycle."), m_lineNumber};
        if (m_currentGrid && !m_result.grids.empty())
            endGrid(std::move(*m_currentGrid));
    } else if (m_unrecognizedCount > 0 && !m_result.grids.empty() && !m_result.crash) {
        m_result.warnings += m_firstUnrecognized.formatWarning(
            m_result.name, tr("Text after the last cycle was passed over: \"%1\""));
    }
}

} // namespace meadow
