#pragma once

#include "model/rule_file/rule_compiler.h"

namespace meadow {

class HugLifeCompiler final : public RuleCompiler
{
    Q_DECLARE_TR_FUNCTIONS(meadow::HugLifeCompiler)

public:
    using RuleCompiler::RuleCompiler;

private:
    void validateUniqueness(const CellType &cellType, int index) const override;
    QString getSuggestedName(const CellType &cellType, const QString &unknownName) const override;
    void resolveTerm(Term &term, const FieldPath &fieldPath) const override;
    std::shared_ptr<const RuleSet>
    buildRuleSet(const RuleSetProperties &ruleSetProperties) override;

    /// Like resolveCellType(), but also accepts the aliases of the wall.
    const CellType &resolveOccupantType(const QString &name, const FieldPath &fieldPath,
                                        int offset) const;
    ActionSpec parseAction(const QString &text, const FieldPath &fieldPath) const;
};

} // namespace meadow
