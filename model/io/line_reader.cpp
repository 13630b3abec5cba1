#include "model/io/line_reader.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"

#include <QDir>

#include <algorithm>

namespace meadow {

namespace {

constexpr qint64 readChunkLength = 1 << 16;
constexpr qsizetype scanWindowLength = 512;

} // namespace

QString formatDiagnostic(const QString &name, int line, int column, const QString &message)
{
    QString location = name;
    for (const int number : {line, column}) {
        if (number > 0)
            location += u':' + QString::number(number);
    }
    return location + u": "_s + message;
}

QString truncateForMessage(QStringView text)
{
    constexpr qsizetype maxLength = 40;
    QString excerpt = text.trimmed().left(maxLength).toString();
    std::ranges::replace_if(
        excerpt, [](QChar character) { return !character.isPrint() && !character.isSurrogate(); },
        u' ');
    return text.trimmed().size() > maxLength ? excerpt + u'…' : excerpt;
}

LineReader::LineReader(const QString &path, qint64 maxByteCount, ProgressReporter progress)
    : m_name(path.startsWith(u":/") ? QFileInfo(path).fileName() : QDir::toNativeSeparators(path))
    , m_file(path)
    , m_maxByteCount(maxByteCount)
    , m_progress(std::move(progress))
{
    if (!m_file.open(QIODevice::ReadOnly))
        throwError(tr("The file cannot be read: %1.").arg(m_file.errorString()));
    if (m_file.size() > maxByteCount)
        throwSizeLimitError();
    m_stream.setDevice(&m_file);
}

LineReader::LineReader(QString name, QString text)
    : m_name(std::move(name))
    , m_buffer(std::move(text))
{
}

void LineReader::throwSizeLimitError() const
{
    throw UserError(formatDiagnostic(
        m_name, 0, 0, tr("The file is larger than the limit of %1 MB.").arg(m_maxByteCount >> 20)));
}

bool LineReader::refillBuffer()
{
    const QString chunk = m_stream.device() ? m_stream.read(readChunkLength) : QString();
    // QTextStream reports a failed read as the end of the file.
    if (m_file.error() != QFile::NoError)
        throwError(tr("The file cannot be read: %1.").arg(m_file.errorString()));
    if (chunk.isEmpty())
        return false;
    m_progress.reportProgress(0, 1);
    // The size of a pipe cannot be checked in advance.
    m_readCharacterCount += chunk.size();
    if (m_readCharacterCount > m_maxByteCount)
        throwSizeLimitError();
    m_buffer.remove(0, std::exchange(m_position, 0)).append(chunk);
    return true;
}

bool LineReader::readNextLine()
{
    qsizetype length = 0;
    const auto getUnreadText = [this] { return QStringView(m_buffer).sliced(m_position); };
    // The buffer must hold one character after the line ending, to distinguish "\r\n" from "\r".
    do {
        // Scanning in fixed windows avoids searching the entire buffer for a line ending that the
        // file does not use.
        for (qsizetype scannedLength = scanWindowLength; scannedLength == scanWindowLength;
             length += scannedLength) {
            const QStringView window = getUnreadText().sliced(length).left(scanWindowLength);
            scannedLength = window.indexOf(u'\n') < 0 ? window.size() : window.indexOf(u'\n');
            scannedLength =
                window.first(scannedLength).contains(u'\r') ? window.indexOf(u'\r') : scannedLength;
        }
        if (length > limits::maxLineLength) {
            ++m_lineNumber;
            throwError(tr("This line is longer than the limit of %1 characters.")
                           .arg(limits::maxLineLength));
        }
    } while (length + 1 >= getUnreadText().size() && refillBuffer());
    if (getUnreadText().isEmpty())
        return false;

    m_line = getUnreadText().first(length);
    m_position += std::min(getUnreadText().size(),
                           length + (getUnreadText().sliced(length).startsWith(u"\r\n") ? 2 : 1));
    ++m_lineNumber;
    return true;
}

QString LineReader::peekText()
{
    if (m_position == m_buffer.size())
        refillBuffer();
    return m_buffer.mid(m_position, readChunkLength);
}

QString LineReader::readAll()
{
    QString text;
    while (readNextLine())
        text.append(m_line).append(u'\n');
    return text;
}

} // namespace meadow
