#pragma once

#include "model/teaching/worksheet.h"
#include "views/teaching/worksheet_page_layout.h"

namespace meadow {

/// Returns one full page of questions. If `includesRules` is true, the rule table precedes the
/// questions, or follows on separate pages if it does not fit.
QList<Renderable> makeQuestionPages(const Worksheet &worksheet, const PageLayout &layout,
                                    bool includesRules);

} // namespace meadow
