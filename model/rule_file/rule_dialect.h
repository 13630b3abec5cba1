#pragma once

#include "model/rule_file/rule_schema.h"

namespace meadow {

class RuleCompiler;

/// The engine-specific part of the rule file language. Stateless, with one instance per engine.
class RuleDialect
{
public:
    virtual ~RuleDialect() = default;

    /// Returns the value of the "engine" key.
    virtual QString getEngineName() const = 0;
    /// The labels of the fields are in the current language, so the results must not be cached.
    virtual RuleSetFields makeRuleSetFields() const = 0;
    virtual SpeciesFields makeSpeciesFields() const = 0;
    /// Returns the keys of the species fields that do not count as behavior.
    virtual QStringList getDisplayOnlyKeys() const = 0;
    /// Returns whether the constant that follows `conditionPrefix` in a condition is an integer.
    virtual bool isIntegerConstant(const QString &conditionPrefix) const = 0;
    /// `document` must outlive the compiler.
    virtual std::unique_ptr<RuleCompiler> makeCompiler(const RuleDocument &document) const = 0;

    /// Returns a new species entry for `document`, with its rules and a symbol derived from the
    /// lowercase `letter`.
    virtual RuleDocument::SpeciesEntry makeSpeciesTemplate(const RuleDocument &document,
                                                           QChar letter) const = 0;
    /// Returns a rule that is valid at any index in the rules of `species`.
    virtual RuleDocument::Values
    makeRuleTemplate(const RuleDocument::SpeciesEntry &species) const = 0;
    /// Returns the actions available in `document`, as pairs of "then" value and description.
    virtual FieldInfo::Choices listActions(const RuleDocument &document) const = 0;
    /// Returns help on the condition syntax, using the names in `document`.
    virtual QString formatConditionHint(const RuleDocument &document) const = 0;

protected:
    static RuleDocument::Values makeRule(const QString &condition, const QString &action);
    /// Returns `#` followed by the value of `key`, for each species of `document`.
    static QStringList listCountTerms(const RuleDocument &document, const QString &key);
};

const RuleDialect &getRuleDialect(Engine engine);
/// Returns the valid values of the "engine" key, indexed by Engine.
QStringList getEngineNames();

} // namespace meadow
