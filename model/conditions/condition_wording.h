#pragma once

#include "model/conditions/condition.h"
#include "model/core/cell_type.h"

#include <QList>

namespace meadow {

/// Returns `condition` as a translated clause that can follow "when" or "if", without a capital or
/// a full stop: "at least 3 rabbits are nearby". Returns "no earlier rule applies" for `else`. A
/// `not` is resolved by negating its comparisons.
QString describeCondition(const Condition &condition, const QList<CellType> &cellTypes);

/// Parses `conditionText` in the handout's notation and returns it as a translated clause. Returns
/// `conditionText` unchanged if it has a syntax error.
QString describeCondition(const QString &conditionText, const QList<CellType> &cellTypes);

} // namespace meadow
