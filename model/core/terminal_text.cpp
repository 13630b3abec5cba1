#include "model/core/terminal_text.h"

#include "model/core/string_utils.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace meadow {

bool isUncaughtException(QStringView line)
{
    static const QRegularExpression markerPattern(
        uR"(Exception in thread|Traceback \(most recent|Segmentation fault|terminate called)"
        uR"(|panicked at|^panic: |Unhandled exception)"_s);
    return markerPattern.match(line.left(5000).toString()).hasMatch();
}

bool isStackTrace(QStringView line)
{
    static const QRegularExpression tracePattern(
        uR"(^\s*at [\w$.<>/@-]+\(.*\)\s*$|^\s*\.\.\. \d+ more\s*$)"
        uR"(|^(?:Caused by: )?(?:[a-z]\w*\.)+\w*(?:Exception|Error)\b)"_s);
    return tracePattern.match(line.left(5000).toString()).hasMatch() || isUncaughtException(line);
}

QString describeCaughtException(QStringView line)
{
    return QCoreApplication::translate(
               "meadow::TerminalText",
               "Your program printed an exception that it caught, and went on: %1")
        .arg(line.trimmed().left(200));
}

QString escapeInvisibleCharacters(QStringView line)
{
    QString text;
    for (const QChar character : line.left(40)) {
        if (character == u' ' || character == u'\t')
            text += character == u' ' ? u'·' : u'⇥';
        else if (character.isSpace() || (!character.isPrint() && !character.isSurrogate()))
            text += u"<U+%1>"_s.arg(int{character.unicode()}, 4, 16, QChar(u'0')).toUpper();
        else
            text += character;
    }
    return line.size() > 40 ? text + u'…' : text;
}

QString stripAnsiEscapes(QStringView line)
{
    static const QRegularExpression escapePattern(u"\\x1b\\[[0-9;?]*[A-Za-z]"_s);
    return line.contains(u'\x1b') ? line.toString().remove(escapePattern) : line.toString();
}

} // namespace meadow
