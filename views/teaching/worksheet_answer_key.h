#pragma once

#include "model/teaching/worksheet.h"
#include "views/teaching/worksheet_page_layout.h"

namespace meadow {

/// Returns the pages that draw each question of `worksheet` beside its result and its reason.
QList<Renderable> makeAnswerKeyPages(const Worksheet &worksheet, const PageLayout &layout);

} // namespace meadow
