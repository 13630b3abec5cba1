#pragma once

#include "model/simulation/rule_set.h"

namespace meadow {

/// Returns an HTML figure of up to `span` by `span` cells around `highlightedCell`. `symbols` is
/// row-major and may be truncated.
QString makeGridFigure(const RuleSet &rules, const QByteArray &symbols, int size,
                       std::optional<Position> highlightedCell, const QString &caption,
                       int span = 9);

} // namespace meadow
