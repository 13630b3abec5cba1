#pragma once

#include "model/automaton/automaton_rule_set.h"
#include "model/rule_file/rule_compiler.h"

namespace meadow {

class AutomatonCompiler final : public RuleCompiler
{
    Q_DECLARE_TR_FUNCTIONS(meadow::AutomatonCompiler)

public:
    using RuleCompiler::RuleCompiler;

private:
    void normalizeSpecies(SpeciesProperties &properties) const override;
    QString getSuggestedName(const CellType &cellType, const QString &unknownName) const override;
    void resolveTerm(Term &term, const FieldPath &fieldPath) const override;
    std::shared_ptr<const RuleSet>
    buildRuleSet(const RuleSetProperties &ruleSetProperties) override;

    /// Throws if the cell type at `fieldPath` is the empty type, which has no age.
    void validateAgeUse(const FieldPath &fieldPath, int offset) const;
    RuleAction parseAction(const QString &text, const FieldPath &fieldPath) const;
};

} // namespace meadow
