#pragma once

#include "model/analysis/finding.h"
#include "model/simulation/rule_set.h"

namespace meadow {

struct FindingText
{
    QString sentence;
    QStringList hints; ///< Hints in order of increasing specificity. No hint contains code.
};

/// Returns the translated text of `finding`. `rules` is the reference rule set of the analysis.
FindingText formatFindingText(const Finding &finding, const RuleSet &rules);
QString formatFindingMessage(const Finding &finding, const RuleSet &rules);
QStringList formatFindingMessages(const QList<Finding> &findings, const RuleSet &rules);

/// Returns `sentence` without its final full stop, for quoting it inside another sentence.
QString removeFullStop(const QString &sentence);

/// Returns a sentence that applies to every finding in `group`. It is for the teacher, so it never
/// addresses the student.
QString formatGroupTitle(const FindingGroup &group, const RuleSet &rules);

} // namespace meadow
