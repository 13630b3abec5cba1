#pragma once

#include "model/grading/gradebook.h"

namespace meadow {

/// Returns the HTML for the findings of `report`, with their grids and hints, and for the notes.
/// This part of the page is independent of the weights.
QString formatFindingsHtml(const AnalysisReport &report);

/// Returns the self-contained HTML page for the student.
QByteArray makeFeedbackPage(const Gradebook &gradebook, const Grade &grade);

} // namespace meadow
