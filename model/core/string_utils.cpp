#include "model/core/string_utils.h"

#include "model/core/user_error.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace meadow {

QString capitalizeText(const QString &text)
{
    return text.left(1).toUpper() + text.mid(1);
}

QString formatExactDecimal(double value)
{
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

qint64 parseInteger(const QString &text, const QString &valueName, qint64 minValue, qint64 maxValue)
{
    bool isNumber = false;
    const qint64 value = text.toLongLong(&isNumber);
    if (!isNumber || value < minValue || value > maxValue) {
        throw UserError(
            QCoreApplication::translate("meadow::StringUtils",
                                        "%1 must be a whole number from %2 to %3, not \"%4\".")
                .arg(valueName, QString::number(minValue), QString::number(maxValue),
                     text.simplified().left(40)));
    }
    return value;
}

std::optional<double> parseJavaDouble(QStringView text)
{
    if (text.endsWith(u"Infinity"))
        return text.startsWith(u'-') ? -HUGE_VAL : HUGE_VAL;
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

QString joinFirstItems(const QStringList &items)
{
    constexpr qsizetype maxItemCount = 8;
    return items.mid(0, maxItemCount).join(u", "_s)
           + (items.size() > maxItemCount ? u", …"_s : QString());
}

} // namespace meadow
