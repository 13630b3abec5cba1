#pragma once

#include "model/automaton/automaton_options.h"
#include "model/huglife/creature_species.h"
#include "model/rule_file/rule_document.h"

#include <functional>

namespace meadow {

/// Describes a rule set field for the file writer and the editor.
struct FieldInfo
{
    enum class Type { Text, Number, Flag, Choice, Color, Sprite };
    using Choices = QList<std::pair<QString, QString>>;

    QString key;
    QString label;
    Type type = Type::Text;
    /// The (value, label) pairs of a Choice, Flag or Sprite field.
    Choices choices;
    /// If true, the field is written only when it differs from its default, and the editor's table
    /// omits it.
    bool isAdvanced = false;
};

/// A field definition shared by the reader, the writer and the editor.
template <typename Target>
struct Field : FieldInfo
{
    std::function<QString(const Target &)> getValue;
    /// Throws UserError if the value is invalid.
    std::function<void(Target &, const QString &)> setValue;
};

struct RuleSetProperties
{
    RuleSet::Metadata metadata;
    AutomatonOptions options;
};

/// The properties of a species in either engine, excluding its rules.
struct SpeciesProperties
{
    CellType cellType{.color = 0x808080, .spriteName = QStringLiteral("disc")};
    double initialFraction = 0;
    int birthAge = 0;
    std::optional<int> startAge;
    QString className;
    EnergyParameters energyParameters;
    ColorParameters colorParameters;
};

using RuleSetFields = std::vector<Field<RuleSetProperties>>;
using SpeciesFields = std::vector<Field<SpeciesProperties>>;

} // namespace meadow
