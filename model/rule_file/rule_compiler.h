#pragma once

#include "model/conditions/condition_formatter.h"
#include "model/core/string_utils.h"
#include "model/rule_file/rule_schema.h"

namespace meadow {

/// Validates `document` and compiles it to a rule set with `source` and `isModified` in its
/// metadata. Throws RuleValidationError for the first error.
std::shared_ptr<const RuleSet> compileRules(const RuleDocument &document, const QString &source,
                                            bool isModified);

/// The engine-independent steps of compileRules(). An instance compiles one document, once.
class RuleCompiler
{
    Q_DECLARE_TR_FUNCTIONS(meadow::RuleCompiler)
    Q_DISABLE_COPY_MOVE(RuleCompiler)

public:
    explicit RuleCompiler(const RuleDocument &document);
    virtual ~RuleCompiler() = default;

    std::shared_ptr<const RuleSet> compileRuleSet(const QString &source, bool isModified);

protected:
    /// Called for each species after its fields are parsed and before it is validated.
    virtual void normalizeSpecies(SpeciesProperties & /*properties*/) const {}
    /// Throws if the name or symbol of `cellType`, of species `index`, is already in use.
    virtual void validateUniqueness(const CellType &cellType, int index) const;
    /// Returns the spelling of `cellType` to suggest for `unknownName`.
    virtual QString getSuggestedName(const CellType &cellType,
                                     const QString &unknownName) const = 0;
    /// Validates `term` and replaces its counted name with the canonical spelling.
    virtual void resolveTerm(Term &term, const FieldPath &fieldPath) const = 0;
    /// Adds the engine's implicit cell types, and compiles the rules of all species.
    virtual std::shared_ptr<const RuleSet>
    buildRuleSet(const RuleSetProperties &ruleSetProperties) = 0;

    const std::vector<SpeciesProperties> &getSpecies() const { return m_species; }
    const QList<CellType> &getCellTypes() const { return m_cellTypes; }
    void addSpecies(const SpeciesProperties &properties);
    /// Adds a cell type that rules can refer to, but that has no rules.
    void addCellType(const CellType &cellType) { m_cellTypes += cellType; }

    [[noreturn]] static void throwValidationError(const FieldPath &fieldPath,
                                                  const QString &message, int offset = 0);
    static void validateDistinct(const CellType &cellType, const CellType &otherType, int index);
    /// Resolves `name` as a symbol or a species name; falls back to a case-insensitive match.
    const CellType &resolveCellType(const QString &name, const FieldPath &fieldPath, int offset,
                                    const QStringList &extraSuggestions = {}) const;

    template <typename Rule, typename ActionParser>
    std::vector<Rule> compileSpeciesRules(int speciesIndex, ActionParser parseAction) const
    {
        std::vector<Rule> rules;
        for (const RuleDocument::Values &row : m_document.species.value(speciesIndex).rules) {
            const FieldPath conditionPath{speciesIndex, static_cast<int>(rules.size()), u"when"_s};
            const FieldPath actionPath{speciesIndex, conditionPath.ruleIndex, u"then"_s};
            if (row.value(conditionPath.key).trimmed().isEmpty())
                throwValidationError(conditionPath,
                                     tr("This rule needs a condition, or \"else\"."));
            if (row.value(actionPath.key).trimmed().isEmpty())
                throwValidationError(actionPath, tr("This rule needs to say what happens."));
            try {
                Condition condition = parseCondition(row.value(conditionPath.key));
                resolveCondition(condition, conditionPath);
                rules.emplace_back(std::move(condition),
                                   parseAction(row.value(actionPath.key).simplified(), actionPath),
                                   row.value(u"says"_s).simplified());
            } catch (const ConditionSyntaxError &error) {
                throwValidationError(conditionPath, error.getMessage(), error.getOffset());
            }
        }

        return rules;
    }

    template <typename Rule>
    static bool needsElseRule(const std::vector<Rule> &rules)
    {
        return rules.empty() || !rules.back().condition.isAlways();
    }

private:
    void readSpecies(const SpeciesFields &fields);
    void resolveCondition(Condition &condition, const FieldPath &fieldPath) const;

    const RuleDocument &m_document;
    std::vector<SpeciesProperties> m_species;
    QList<CellType> m_cellTypes;
};

} // namespace meadow
