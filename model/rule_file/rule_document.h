#pragma once

#include "model/core/user_error.h"
#include "model/simulation/rule_set.h"

#include <QMap>

namespace meadow {

/// Unvalidated form of a rule set, as stored in a rule file and modified by the editor. Every value
/// is text, under its key in the engine's schema. A missing value takes its default.
struct RuleDocument
{
    using Values = QMap<QString, QString>;

    struct SpeciesEntry
    {
        Values values;
        QList<Values> rules; ///< Each rule has the keys "when", "then" and "says".

        QString comments; ///< The user's comment lines, preserved across table edits.

        bool operator==(const SpeciesEntry &) const = default;
    };

    Engine engine = Engine::Automaton;
    Values values;
    QList<SpeciesEntry> species;
    QString comments;

    /// Returns the index of the entry for empty cells, or -1 if there is none.
    int findEmptySpeciesIndex() const;

    bool operator==(const RuleDocument &) const = default;
};

/// Returns whether a species called `name` denotes the empty cell type.
bool isEmptyName(const QString &name);

/// Identifies a value in a RuleDocument.
struct FieldPath
{
    int speciesIndex = -1; ///< -1 for a property of the rule set.
    int ruleIndex = -1;    ///< -1 for a property of the species.
    QString key;

    bool operator==(const FieldPath &) const = default;
};

struct RuleDiagnostic
{
    FieldPath fieldPath;
    QString message;
    int offset = 0; ///< Character offset into the value.
};

class RuleValidationError : public UserError
{
public:
    explicit RuleValidationError(RuleDiagnostic diagnostic)
        : UserError(diagnostic.message)
        , m_diagnostic(std::move(diagnostic))
    {
    }

    const RuleDiagnostic &getDiagnostic() const { return m_diagnostic; }

private:
    RuleDiagnostic m_diagnostic;
};

} // namespace meadow
