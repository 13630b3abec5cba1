#pragma once

#include "model/core/progress_reporter.h"
#include "model/core/user_error.h"

#include <QCoreApplication>
#include <QFile>
#include <QTextStream>

namespace meadow {

/// Returns "file:line: message" or "file:line:column: message", the format that editors parse.
QString formatDiagnostic(const QString &name, int line, int column, const QString &message);

/// Reads text line by line and tracks the line number. Accepts LF, CRLF and CR; detects UTF-16 by
/// its BOM.
class LineReader
{
    Q_DECLARE_TR_FUNCTIONS(meadow::LineReader)
    Q_DISABLE_COPY_MOVE(LineReader)

public:
    /// Throws UserError if the file is unreadable or exceeds `maxByteCount`, on opening or while
    /// reading. `progress` is polled for cancellation while reading.
    LineReader(const QString &path, qint64 maxByteCount, ProgressReporter progress = {});
    LineReader(QString name, QString text);
    ~LineReader() = default;

    /// Advances to the next line. Returns false at the end of the input.
    bool readNextLine();
    /// Returns the current line. The view is valid until the next call of readNextLine().
    QStringView getLine() const { return m_line; }
    int getLineNumber() const { return m_lineNumber; }
    /// Returns up to 65,536 unread characters without consuming them.
    QString peekText();
    /// Returns the remaining text, with line endings normalized to `\n`.
    QString readAll();

    const QString &getName() const { return m_name; }
    QString formatWithLocation(const QString &message) const
    {
        return formatDiagnostic(m_name, m_lineNumber, 0, message);
    }
    [[noreturn]] void throwError(const QString &message) const
    {
        throw UserError(formatWithLocation(message));
    }

private:
    bool refillBuffer();
    [[noreturn]] void throwSizeLimitError() const;

    QString m_name;
    QFile m_file;
    QTextStream m_stream;
    qint64 m_maxByteCount = 0;
    ProgressReporter m_progress;
    qint64 m_readCharacterCount = 0;
    QString m_buffer;
    qsizetype m_position = 0;
    QStringView m_line;
    int m_lineNumber = 0;
};

/// Truncates `text` and replaces non-printing characters, for quoting user input in a message.
QString truncateForMessage(QStringView text);

} // namespace meadow
