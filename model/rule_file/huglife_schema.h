#pragma once

#include "model/rule_file/common_schema.h"

namespace meadow {

/// The fields of a HugLife rule file, in the order in which they are parsed and written.
class HugLifeSchema : CommonSchema
{
    Q_DECLARE_TR_FUNCTIONS(meadow::HugLifeSchema)

public:
    static RuleSetFields makeRuleSetFields() { return makeCommonRuleSetFields(); }
    static SpeciesFields makeSpeciesFields();

private:
    static QString validateIdentifier(const QString &name);
    static Field<SpeciesProperties> makeColorPerEnergyField();
};

} // namespace meadow
