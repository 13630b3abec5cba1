#include "model/analysis/trace/tic_violation.h"

#include "model/analysis/criteria.h"

namespace meadow {

Finding TicViolation::toFinding(const RuleSet &rules, int typeIndex) const
{
    return makeCreatureFinding(id, makeArguments ? makeArguments() : FindingArguments(), rules,
                               typeIndex, criterion);
}

Finding makeCreatureFinding(FindingId id, FindingArguments arguments, const RuleSet &rules,
                            int typeIndex, const QString &criterion)
{
    arguments.setValue(Argument::Species, rules.getCellTypes().at(typeIndex).name);
    arguments.setValue(Argument::ClassName, rules.getClassName(typeIndex));
    return {.id = id,
            .arguments = std::move(arguments),
            .criterion = criteria::makeKey(rules, typeIndex, criterion)};
}

} // namespace meadow
