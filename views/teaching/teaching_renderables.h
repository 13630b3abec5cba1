#pragma once

#include "views/export/renderable.h"

namespace meadow {

/// Returns the title, diagrams and rules of `explanation` as a picture that is `style.sizePx` wide.
Renderable makeExplanationRenderable(const CellExplanation &explanation,
                                     const QList<CellType> &cellTypes, const GridStyle &style);

/// Returns the overview of `rules` as a picture that is `style.sizePx` wide.
Renderable makeRuleOverviewRenderable(const RuleSet &rules, const GridStyle &style);

} // namespace meadow
