#include "model/formats/transcript/transcript_reader.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/core/terminal_text.h"
#include "model/formats/transcript/grid_shape.h"
#include "model/formats/transcript/space_cell_normalizer.h"
#include "model/formats/transcript/transcript_builder.h"

#include <QRegularExpression>

namespace meadow {

namespace {

constexpr qsizetype maxSampledLineCount = 5000;
constexpr qsizetype maxSampledCharacterCount = 2'000'000;

/// Determines the type of each line and passes it to a TranscriptBuilder.
class TranscriptLineParser
{
public:
    TranscriptLineParser(const GridFormatDetector &detector, const RuleSet &rules,
                         TranscriptBuilder &builder)
        : m_rules(rules)
        , m_detector(detector)
        , m_builder(builder)
        , m_size(detector.getWidth())
    {
    }

    void parseLine(QStringView rawLine)
    {
        m_builder.beginLine();
        if (m_builder.tryAddCanonicalRow(rawLine))
            return;
        const bool hasAnsiEscapes = rawLine.contains(u'\x1b');
        const QString strippedLine = hasAnsiEscapes ? stripAnsiEscapes(rawLine) : QString();
        const QStringView line = hasAnsiEscapes ? QStringView(strippedLine) : rawLine;
        m_row.tokenizeLine(line);
        if (stripComment(line).isEmpty()) {
            if (line.trimmed().isEmpty())
                m_builder.addBlankLine();
        } else if (!m_row.tokens.empty() && std::ssize(m_row.tokens) == m_size
                   && m_detector.isRowLike(m_row) && !parseCycleHeader(line)) {
            if (hasAnsiEscapes)
                m_builder.recordAnsiEscapes();
            m_builder.addRow(line, m_row);
        } else if (endsWithShellPrompt(line)) {
            parseRow(line.first(m_size));
            m_builder.addUnrecognizedLine(line.sliced(m_size), {});
        } else if (hasInvisibleCells(line)) {
            parseRowWithInvisibleCells(line);
        } else if (isStackTrace(stripComment(line))) {
            m_builder.addStackTrace(line);
        } else if (const std::optional<int> number = parseCycleHeader(line)) {
            m_builder.addHeader(line, *number);
            if (const QStringView row = findRowAfterHeader(line); !row.isEmpty())
                parseRow(row);
        } else {
            m_builder.addUnrecognizedLine(line, m_row);
        }
    }

private:
    void parseRow(QStringView row)
    {
        m_row.tokenizeLine(row);
        m_builder.addRow(row, m_row);
    }

    /// If a program omits the final newline, the shell prompt follows its last row on the same
    /// line.
    bool endsWithShellPrompt(QStringView line) const
    {
        static const QRegularExpression promptPattern(uR"(^[^.].{2,}[$>%#]\s*$)"_s);
        return m_builder.isOnlyLastRowMissing() && line.size() > m_size
               && std::ranges::all_of(line.first(m_size),
                                      [this](QChar character) {
                                          return QChar::fromLatin1(
                                                     m_detector.mapSymbol(character.unicode()))
                                                     == character
                                                 && !character.isNull();
                                      })
               && promptPattern.match(line.sliced(m_size).left(500).toString()).hasMatch();
    }

    static bool isInvisible(QChar character)
    {
        return character.unicode() > 127
               && (character.isSpace() || character.category() == QChar::Other_Format);
    }

    /// Returns whether `line` is a complete row in which some cells are characters such as U+00A0.
    bool hasInvisibleCells(QStringView line) const
    {
        const QStringView cells = line.left(m_size);
        return m_builder.isInsideCycle() && cells.size() == m_size
               && stripComment(line.sliced(cells.size())).isEmpty()
               && std::ranges::any_of(cells, isInvisible)
               && std::ranges::all_of(cells, [this](QChar character) {
                      return isInvisible(character)
                             || m_detector.mapSymbol(character.unicode()) != 0;
                  });
    }

    void parseRowWithInvisibleCells(QStringView line)
    {
        const QChar emptySymbol =
            QChar::fromLatin1(m_rules.getCellTypes().at(m_rules.getEmptyTypeIndex()).symbol);
        QString row = line.first(m_size).toString();
        for (QChar &cell : row) {
            if (isInvisible(cell))
                m_builder.recordWrongSymbol(std::exchange(cell, emptySymbol), emptySymbol);
        }
        parseRow(row);
    }

    /// If a header lacks its newline, the first row follows on the same line. Returns that row.
    QStringView findRowAfterHeader(QStringView line) const
    {
        const QStringView text = stripComment(line);
        const QStringView row = text.right(m_size);
        const auto isSymbol = [this](QChar character) {
            return m_detector.mapSymbol(character.unicode()) != 0;
        };
        const bool isRow = m_size > 2 && row.size() < text.size()
                           && std::ranges::all_of(row, isSymbol)
                           && !isSymbol(text.chopped(row.size()).back());
        return isRow ? row : QStringView();
    }

    const RuleSet &m_rules;
    const GridFormatDetector &m_detector;
    TranscriptBuilder &m_builder;
    int m_size;
    GridRowTokenizer m_row;
};

} // namespace

Transcript readTranscript(LineReader &input, const RuleSet &rules,
                          const SimulationState *initialState, bool allowsSpacedLayout)
{
    QStringList sampleLines;
    for (qsizetype characterCount = 0; sampleLines.size() < maxSampledLineCount
                                       && characterCount < maxSampledCharacterCount
                                       && input.readNextLine();) {
        sampleLines += input.getLine().toString();
        characterCount += input.getLine().size();
    }
    std::optional<SpaceCellNormalizer> normalizer =
        SpaceCellNormalizer::detectLayout(sampleLines, rules, initialState);
    QStringList strippedLines;
    for (QString &line : sampleLines) {
        if (normalizer)
            line = normalizer->normalizeLine(line);
        strippedLines += stripAnsiEscapes(line);
    }
    const GridFormatDetector detector(strippedLines, rules, initialState);
    if (detector.getWidth() > limits::maxGridSize)
        input.throwError(QCoreApplication::translate(
                             "meadow::TranscriptReader",
                             "These rows have %1 squares, which is more than the limit of %2.")
                             .arg(detector.getWidth())
                             .arg(limits::maxGridSize));

    if (std::optional<TextDiagnostic> diagnostic =
            findGridShapeError(strippedLines, detector, initialState))
        return {.name = input.getName(), .parseError = std::move(diagnostic)};

    TranscriptBuilder builder(input.getName(), detector, rules);
    TranscriptLineParser parser(detector, rules, builder);
    for (const QString &line : std::as_const(sampleLines))
        parser.parseLine(line);
    while (input.readNextLine())
        parser.parseLine(normalizer ? QStringView(normalizer->normalizeLine(input.getLine()))
                                    : input.getLine());
    if (normalizer && normalizer->isOnlyLastRowMissing())
        parser.parseLine(normalizer->normalizeLine({}));
    Transcript transcript = builder.finishTranscript(allowsSpacedLayout);
    if (normalizer)
        transcript.formatErrors.prepend(normalizer->makeDiagnostic());
    return transcript;
}

} // namespace meadow
