#pragma once

#include "model/io/toml_node.h"
#include "model/rule_file/rule_document.h"

namespace meadow {

inline constexpr int ruleFileFormatVersion = 1;

/// Returns the bundled rule set called `name`, or null if there is none. The lookup function is
/// passed by reference, so that a caller cannot omit it.
using RuleSetLookup = std::shared_ptr<const RuleSet>(const QString &name);

/// A rule file that is valid TOML with known keys. Its values are not validated yet.
class RuleFile
{
    Q_DECLARE_TR_FUNCTIONS(meadow::RuleFile)

public:
    /// Parses `text`; `name` is the file name in error messages. Throws ParseError if parsing
    /// fails.
    RuleFile(const QString &name, QString text);
    /// Reads the rule file at `path`. Throws UserError if it cannot be read or parsed.
    static RuleFile readFile(const QString &path);

    const RuleDocument &getDocument() const { return m_document; }
    SourceLocation findSourceLocation(const RuleDiagnostic &diagnostic) const;
    QString formatWithLocation(const RuleDiagnostic &diagnostic) const;

    /// Marks the rules as modified unless they behave like the bundled rule set of the same name.
    /// Throws RuleValidationError.
    std::shared_ptr<const RuleSet> compileDocument(RuleSetLookup &findBundledRules) const;
    /// Like compileDocument(), but throws ParseError.
    std::shared_ptr<const RuleSet> buildRuleSet(RuleSetLookup &findBundledRules) const;
    /// Returns warnings for the rules stated in the file, excluding implicit default rules.
    QList<RuleDiagnostic> listWarnings(const RuleSet &rules) const;

private:
    void collectComments();

    QString m_text;
    TomlNode m_root;
    RuleDocument m_document;
};

QString formatRuleFile(const RuleDocument &document);
/// Returns the source text of `rules` or, for rules defined in C++, an equivalent rule file.
QString formatRuleFile(const RuleSet &rules);

} // namespace meadow
