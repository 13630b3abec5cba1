#include "model/io/csv.h"

#include "model/core/string_utils.h"

#include <QRegularExpression>

namespace meadow {

QString escapeCsvField(QString text)
{
    static const QRegularExpression formulaPattern(uR"(^(\s*[=+@-]|[\t\r]))"_s);
    static const QRegularExpression separatorPattern(uR"([",;\t\r\n])"_s);
    if (text.contains(formulaPattern))
        text.prepend(u'\'');
    return text.contains(separatorPattern) ? u'"' + text.replace(u'"', u"\"\""_s) + u'"' : text;
}

} // namespace meadow
