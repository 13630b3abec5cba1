#include "model/simulation/cell_explanation.h"

namespace meadow {

QStringList DecisionExplanation::formatLines() const
{
    QStringList lines{introduction, neighborCounts.join(u' ')};
    for (const RuleEvaluation &evaluation : ruleEvaluations) {
        if (evaluation.status != RuleEvaluation::Status::NotReached)
            lines +=
                QStringLiteral("%1: %2 %3")
                    .arg(evaluation.condition, evaluation.evaluationText, evaluation.description)
                    .simplified();
    }
    lines += notes;
    lines.removeAll(QString());
    return lines;
}

QStringList CellExplanation::formatLines() const
{
    QStringList lines{title};
    for (const DecisionExplanation &decision : decisions)
        lines += decision.formatLines();
    return lines;
}

} // namespace meadow
