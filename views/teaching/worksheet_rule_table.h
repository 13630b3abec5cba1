#pragma once

#include "model/teaching/worksheet.h"
#include "views/teaching/worksheet_page_layout.h"

namespace meadow {

/// Returns the introduction and the table of the rules of `worksheet`, with one block per row. The
/// rules of a cell type stay on one page if they fit.
QList<PageBlock> makeRuleTableBlocks(const Worksheet &worksheet, double width, int fontSizePx);

} // namespace meadow
