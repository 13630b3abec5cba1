#include "model/rule_file/condition_number.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/rule_file/rule_dialect.h"

#include <QRegularExpression>

#include <cmath>

namespace meadow {

QList<ConditionNumber> listConditionNumbers(const QString &condition, Engine engine)
{
    static const QRegularExpression numberPattern(uR"((?<![\p{L}\p{N}_#])(\d+(\.\d+)?|\.\d+))"_s);
    QList<ConditionNumber> numbers;
    for (const QRegularExpressionMatch &match : numberPattern.globalMatch(condition))
        numbers +=
            {match.capturedStart(), match.capturedLength(), match.captured().toDouble(),
             getRuleDialect(engine).isIntegerConstant(condition.first(match.capturedStart()))};
    return numbers;
}

QString stepConditionNumber(QString condition, const ConditionNumber &number, int stepCount)
{
    constexpr int maxDecimalCount = 6;
    const qsizetype writtenDecimalCount =
        condition.sliced(number.offset, number.length).section(u'.', 1).size();
    const int decimalCount = std::clamp(static_cast<int>(writtenDecimalCount),
                                        number.isInteger ? 0 : 1, maxDecimalCount);
    const double newValue = std::clamp<double>(
        number.value + stepCount * std::pow(10.0, -decimalCount), 0, limits::maxConditionConstant);
    // Trailing zeros are kept, so that the next step has the same size.
    return newValue == number.value
               ? condition
               : condition.replace(number.offset, number.length,
                                   QString::number(newValue, 'f', decimalCount));
}

} // namespace meadow
