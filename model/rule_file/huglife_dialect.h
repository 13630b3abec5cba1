#pragma once

#include "model/rule_file/rule_dialect.h"

namespace meadow {

class HugLifeDialect final : public RuleDialect
{
    Q_DECLARE_TR_FUNCTIONS(meadow::HugLifeDialect)

public:
    QString getEngineName() const override;
    RuleSetFields makeRuleSetFields() const override;
    SpeciesFields makeSpeciesFields() const override;
    QStringList getDisplayOnlyKeys() const override;
    bool isIntegerConstant(const QString &conditionPrefix) const override;
    std::unique_ptr<RuleCompiler> makeCompiler(const RuleDocument &document) const override;
    RuleDocument::SpeciesEntry makeSpeciesTemplate(const RuleDocument &document,
                                                   QChar letter) const override;
    RuleDocument::Values makeRuleTemplate(const RuleDocument::SpeciesEntry &species) const override;
    FieldInfo::Choices listActions(const RuleDocument &document) const override;
    QString formatConditionHint(const RuleDocument &document) const override;
};

} // namespace meadow
