#pragma once

#include "model/analysis/analysis_report.h"

namespace meadow {

/// Returns the message of `finding`, followed by its first location and occurrence count.
QString formatFindingWithoutExcerpt(const AnalysisReport &report, const Finding &finding);
/// Returns formatFindingWithoutExcerpt(), followed by the indented Finding::errorExcerpt.
QString formatFinding(const AnalysisReport &report, const Finding &finding);

/// Returns formatFinding() and, for a creature, additional lines with its neighbors, its energies
/// and a hint.
QString formatFindingWithExample(const AnalysisReport &report, const Finding &finding);

/// Formats `report` for the terminal: the verdict, the findings by type, the first root errors, and
/// the notes.
QString formatReportText(const AnalysisReport &report);

/// Formats `report` as JSON. docs/comparing.md lists the keys, which are never translated.
QByteArray formatReportJson(const AnalysisReport &report);

} // namespace meadow
