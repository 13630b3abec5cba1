#pragma once

#include "model/rule_file/field_factory.h"

namespace meadow {

/// The fields that the rule files of all engines have.
class CommonSchema : protected FieldFactory
{
    Q_DECLARE_TR_FUNCTIONS(meadow::CommonSchema)

protected:
    using TextValidator = QString (*)(const QString &);

    static RuleSetFields makeCommonRuleSetFields();
    static SpeciesFields makeCommonSpeciesFields(TextValidator validateSpeciesName);
    static QString validateDisplayName(const QString &name);

private:
    static Field<SpeciesProperties> makeSymbolField();
    static Field<SpeciesProperties> makeColorField();
    static Field<SpeciesProperties> makeSpriteField();
};

} // namespace meadow
