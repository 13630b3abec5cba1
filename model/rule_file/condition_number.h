#pragma once

#include "model/simulation/rule_set.h"

namespace meadow {

/// A numeric literal in the text of a condition. A minus sign is not part of it.
struct ConditionNumber
{
    qsizetype offset = 0;
    qsizetype length = 0;
    double value = 0;
    bool isInteger = false; ///< True if only integers are meaningful at this offset.
};

/// Returns the literals of `condition` from left to right. `condition` need not be valid.
QList<ConditionNumber> listConditionNumbers(const QString &condition, Engine engine);

/// Returns `condition` with `stepCount` steps added to `number`, which stays within 0 and
/// limits::maxConditionConstant. A step is 1 for an integer; otherwise it is one unit of the
/// literal's last decimal digit, and at most 0.1.
QString stepConditionNumber(QString condition, const ConditionNumber &number, int stepCount);

} // namespace meadow
