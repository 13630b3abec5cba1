#pragma once

#include "model/core/finding_id.h"

#include <QStringList>

#include <map>
#include <variant>

namespace meadow {

/// The name of an argument of a finding.
enum class Argument {
    Species,       ///< A CellType::name.
    ClassName,     ///< The class that the rules require for the species.
    Rule,          ///< A condition in the format of formatCondition().
    RuleId,        ///< The reference rule, as an index into RuleSet::listRules().
    Expected,      ///< The reference's condition, species, number, action or color.
    Actual,        ///< The student's value that corresponds to Expected.
    Outcome,       ///< The species that Rule produces.
    PreemptedRule, ///< The condition that should be tested before Rule.
    PreemptedOutcome,
    Count,
    Total, ///< The total number of cases, including the Count cases.
    Cycle,
    FirstCycle,
    Row,
    Column,
    Run, ///< Run parameters in the format of RunParameters::toString().
    Seed,
    Neighbors, ///< Names, counts such as "#R=1", or indices into the 3 x 3 neighborhood.
    NeighborCount,
    Directions,
    Action, ///< The lab's keyword for the action.
    Energy, ///< The energy before the tic.
    EnergyAfterChoice,
    EnergyAfter,
    ExpectedChildEnergy,
    ActualChildEnergy,
    ActualClassName,
    Method,
    Field,
    SourceLocation, ///< A file and line, such as "Plip.java:12".
    Files,
    Library,
    Cause,   ///< The FindingId of the diagnostic that stopped the reader.
    Message, ///< The message of a reader or of the process runner, or an exception's text.
};

/// The named values of a finding. Only Argument::Message can be translated text.
class FindingArguments
{
public:
    using Value = std::variant<qint64, double, QString, QStringList, QList<qint64>, FindingId>;

    FindingArguments() = default;
    FindingArguments(std::initializer_list<std::pair<const Argument, Value>> values)
        : m_values(values)
    {
    }

    bool contains(Argument name) const { return m_values.contains(name); }
    /// Returns a value-initialized `Type` if `name` is absent or has another type.
    template <typename Type>
    Type getValue(Argument name) const
    {
        const auto it = m_values.find(name);
        const Type *value = it == m_values.end() ? nullptr : std::get_if<Type>(&it->second);
        return value ? *value : Type();
    }
    void setValue(Argument name, Value value) { m_values.insert_or_assign(name, std::move(value)); }
    template <typename Predicate>
    void removeIf(Predicate matchesName)
    {
        std::erase_if(m_values, [&](const auto &entry) { return matchesName(entry.first); });
    }

    bool operator==(const FindingArguments &) const = default;
    bool operator<(const FindingArguments &other) const { return m_values < other.m_values; }

private:
    std::map<Argument, Value> m_values;
};

} // namespace meadow
