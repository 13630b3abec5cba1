#pragma once

#include "model/rule_file/common_schema.h"

namespace meadow {

/// The fields of an automaton's rule file, in the order in which they are parsed and written.
class AutomatonSchema : CommonSchema
{
    Q_DECLARE_TR_FUNCTIONS(meadow::AutomatonSchema)

public:
    static RuleSetFields makeRuleSetFields();
    static SpeciesFields makeSpeciesFields();

private:
    static Choices getBooleanChoices();
    static Field<RuleSetProperties> makeNeighborsField();
    static Field<RuleSetProperties> makeCountSelfField();
    static Field<RuleSetProperties> makeUpdateField();
    static Field<RuleSetProperties> makeInPlaceFromField();
};

} // namespace meadow
