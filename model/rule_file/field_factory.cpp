#include "model/rule_file/field_factory.h"

#include "model/core/spelling_suggestion.h"
#include "model/io/line_reader.h"

#include <QRegularExpression>

namespace meadow {

double FieldFactory::parseNumber(const QString &text, double minValue, double maxValue)
{
    const bool isPercent = text.endsWith(u'%');
    bool isNumber = false;
    const double value =
        QString(text.chopped(isPercent ? 1 : 0).trimmed() + (isPercent ? u"e-2"_s : QString()))
            .toDouble(&isNumber);
    if (!isNumber || !(value >= minValue) || value > maxValue)
        throw UserError(tr("This must be a number from %1 to %2, not \"%3\".")
                            .arg(formatExactDecimal(minValue), formatExactDecimal(maxValue),
                                 truncateForMessage(text)));
    return value;
}

int FieldFactory::parseIntegerValue(const QString &text, int minValue, int maxValue)
{
    return static_cast<int>(parseInteger(text, tr("This"), minValue, maxValue));
}

int FieldFactory::parseChoice(const QString &text, const Choices &choices)
{
    QStringList values;
    for (const auto &choice : choices)
        values += choice.first;
    const auto it = std::ranges::find_if(values, [&](const QString &value) {
        return value.compare(text, Qt::CaseInsensitive) == 0;
    });
    if (it == values.end())
        throw UserError(tr("\"%1\" is not a choice here. %2")
                            .arg(truncateForMessage(text), formatSuggestion(text, values)));
    return static_cast<int>(it - values.begin());
}

QString FieldFactory::validateText(const QString &text, const QString &pattern,
                                   const QString &errorMessage)
{
    if (!QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch())
        throw UserError(errorMessage);
    return text;
}

QStringList FieldFactory::splitWords(const QString &text)
{
    return QString(text).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
}

} // namespace meadow
