#include "model/formats/trace_reader.h"

#include "model/core/string_utils.h"
#include "model/core/terminal_text.h"
#include "model/formats/grid_row_tokenizer.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace meadow {

namespace {

constexpr int maxDetectionLineCount = 200;

bool isTraceHeader(QStringView line)
{
    return line.toString().simplified().remove(u'#').trimmed().startsWith(u"cycle class name",
                                                                          Qt::CaseInsensitive);
}

std::optional<Trace::DefaultConstructorInfo> parseConstructorComment(QStringView line,
                                                                     int lineNumber)
{
    static const QRegularExpression commentPattern(uR"(^#\s*new\s+(\w+)\(\)\s+(-?\d[\d.E-]*)$)"_s,
                                                   QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = commentPattern.match(line.left(200).toString());
    if (!match.hasMatch())
        return std::nullopt;
    return Trace::DefaultConstructorInfo{match.captured(1), match.captured(2).toDouble(),
                                         lineNumber};
}

class TraceRecordParser
{
public:
    std::optional<TraceRecord> parseRecord(QStringView line)
    {
        m_fields.clear();
        for (const QChar *it = line.begin(); it != line.end();) {
            const QChar *start =
                std::find_if(it, line.end(), [](QChar character) { return !character.isSpace(); });
            it = std::find_if(start, line.end(),
                              [](QChar character) { return character.isSpace(); });
            if (start != it)
                m_fields.emplace_back(start, it);
        }
        const std::optional<ActionType> action =
            m_fields.size() == 16 ? parseKeyword(m_fields[10], allActionTypes) : std::nullopt;
        if (!action)
            return std::nullopt;

        m_isValid = true;
        TraceRecord record{0,
                           parseInteger(m_fields[0]),
                           internField(1),
                           internField(2),
                           parseInteger(m_fields[3]),
                           parseInteger(m_fields[4]),
                           {internField(5), internField(6), internField(7), internField(8)},
                           *action,
                           parseKeyword(m_fields[11], allDirections),
                           parseNumber(9),
                           parseNumber(12),
                           parseNumber(13)};
        m_isValid = m_isValid && (record.direction || m_fields[11] == u"-");
        record.isChildSameAsParent = m_fields[14].compare(u"SAME", Qt::CaseInsensitive) == 0;
        if (!record.isChildSameAsParent && m_fields[14] != u"-")
            record.otherEnergy = parseNumber(14);
        if (const QList<QStringView> channels = m_fields[15].split(u','); channels.size() == 3)
            record.color = {parseInteger(channels[0]), parseInteger(channels[1]),
                            parseInteger(channels[2])};
        m_isValid = m_isValid && (record.color || m_fields[15] == u"-");
        return m_isValid ? std::optional(record) : std::nullopt;
    }

    QStringList stringTable;

private:
    int parseInteger(QStringView field)
    {
        bool isNumber = false;
        const int value = field.toInt(&isNumber);
        m_isValid = m_isValid && isNumber && value >= 0;
        return value;
    }

    double parseNumber(size_t fieldIndex)
    {
        const std::optional<double> value = parseJavaDouble(m_fields[fieldIndex]);
        m_isValid = m_isValid && value;
        return value.value_or(0);
    }

    int internField(size_t fieldIndex)
    {
        const QString text =
            QString::fromRawData(m_fields[fieldIndex].data(), m_fields[fieldIndex].size());
        if (const auto it = m_indices.constFind(text); it != m_indices.cend())
            return *it;
        stringTable += m_fields[fieldIndex].toString();
        return *m_indices.insert(stringTable.constLast(), static_cast<int>(stringTable.size()) - 1);
    }

    std::vector<QStringView> m_fields;
    QHash<QString, int> m_indices;
    bool m_isValid = true;
};

/// Records `line`, the tracer's error marker or a stack trace, as a crash or as a caught exception.
/// Only the first of each is kept; `hasCaughtException` tracks whether one was caught before.
void recordException(Trace &trace, QStringView line, int lineNumber, bool &hasCaughtException)
{
    const bool hasMarker = line.startsWith(u'!');
    if (hasMarker || isUncaughtException(line))
        trace.crash = trace.crash.value_or(
            TextDiagnostic{FindingId::TraceException,
                           line.mid(hasMarker ? 1 : 0, 300).trimmed().toString(), lineNumber});
    else if (!std::exchange(hasCaughtException, true))
        trace.warnings +=
            formatDiagnostic(trace.name, lineNumber, 0, describeCaughtException(line));
}

} // namespace

bool isTraceText(const QString &prefix)
{
    LineReader input({}, prefix);
    TraceRecordParser parser;
    while (input.getLineNumber() < maxDetectionLineCount && input.readNextLine()) {
        if (isTraceHeader(input.getLine()) || parser.parseRecord(input.getLine()))
            return true;
    }
    return false;
}

Trace readTrace(LineReader &input)
{
    Trace trace{input.getName()};
    TraceRecordParser parser;
    std::optional<TextDiagnostic> unrecognizedLines;
    bool hasCaughtException = false;
    const auto flushUnrecognizedLines = [&] {
        if (const std::optional<TextDiagnostic> diagnostic =
                std::exchange(unrecognizedLines, std::nullopt))
            trace.warnings += formatDiagnostic(
                trace.name, diagnostic->line, 0,
                QCoreApplication::translate("meadow::TraceReader",
                                            "Text that is no tic was passed over: \"%1\"")
                    .arg(diagnostic->text));
    };
    while (input.readNextLine()) {
        const QStringView line = stripComment(input.getLine());
        if (line.startsWith(u'#') && !trace.defaultConstructor)
            trace.defaultConstructor = parseConstructorComment(line, input.getLineNumber());
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        if (std::optional<TraceRecord> record = parser.parseRecord(line)) {
            if (trace.records.empty())
                flushUnrecognizedLines();
            if (const std::optional<TextDiagnostic> interleavedLines =
                    std::exchange(unrecognizedLines, std::nullopt)) {
                trace.unparsedLines = trace.unparsedLines.value_or(TextDiagnostic{
                    FindingId::TextAmongTics, interleavedLines->text, interleavedLines->line, 0});
                trace.unparsedLines->count += interleavedLines->count;
            }
            record->lineNumber = input.getLineNumber();
            trace.records.push_back(*record);
        } else if (line.startsWith(u'!') || isStackTrace(line)) {
            recordException(trace, line, input.getLineNumber(), hasCaughtException);
        } else if (unrecognizedLines) {
            ++unrecognizedLines->count;
        } else {
            unrecognizedLines = TextDiagnostic{FindingId::TextAmongTics, truncateForMessage(line),
                                               input.getLineNumber()};
        }
    }
    flushUnrecognizedLines();
    trace.stringTable = std::move(parser.stringTable);
    return trace;
}

} // namespace meadow
