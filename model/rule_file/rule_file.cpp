#include "model/rule_file/rule_file.h"

#include "model/core/limits.h"
#include "model/core/spelling_suggestion.h"
#include "model/core/string_utils.h"
#include "model/io/line_reader.h"
#include "model/rule_file/rule_compiler.h"
#include "model/rule_file/rule_dialect.h"
#include "model/rule_file/rule_linter.h"
#include "model/rule_file/rule_serializer.h"

#include <QRegularExpression>

namespace meadow {

namespace {

QStringList getRuleKeys()
{
    return {u"when"_s, u"then"_s, u"says"_s};
}

template <typename Target>
QStringList getFieldKeys(const std::vector<Field<Target>> &fields)
{
    QStringList keys;
    for (const FieldInfo &field : fields)
        keys += field.key;
    return keys;
}

RuleDocument::Values readValues(const TomlNode &table, const QStringList &keys,
                                const QStringList &otherKeys = {})
{
    table.validateKeys(keys + otherKeys);
    RuleDocument::Values values;
    for (const QString &key : keys) {
        if (const TomlNode *node = table.findChild(key))
            values.insert(key, node->getText());
    }
    return values;
}

template <typename Target>
QString formatFields(const std::vector<Field<Target>> &fields, const RuleDocument::Values &values)
{
    static const QRegularExpression bareValuePattern(
        uR"(^(?:true|false|-?(?:0|[1-9]\d{0,15})(?:\.\d+)?)\z)"_s);
    QString text;
    for (const FieldInfo &field : fields) {
        const QString value = values.value(field.key);
        const bool isBare =
            (field.type == FieldInfo::Type::Number || field.type == FieldInfo::Type::Flag)
            && value.contains(bareValuePattern);
        if (!value.isEmpty())
            text += field.key + u" = "_s + (isBare ? value : formatTomlString(value)) + u'\n';
    }
    return text;
}

} // namespace

RuleFile::RuleFile(const QString &name, QString text)
    : m_text(std::move(text))
{
    if (m_text.size() > limits::maxRuleFileBytes)
        throw ParseError(name, {},
                         tr("The rules are longer than the limit of %1 MB.")
                             .arg(limits::maxRuleFileBytes >> 20));
    m_root = TomlNode::parseDocument(name, m_text);
    m_root.checkFormatVersion(ruleFileFormatVersion);
    if (const TomlNode *engine = m_root.findChild(u"engine")) {
        const qsizetype index = getEngineNames().indexOf(engine->getText().trimmed().toLower());
        if (index < 0)
            engine->throwError(tr("There is no engine \"%1\". %2")
                                   .arg(truncateForMessage(engine->getText()),
                                        formatSuggestion(engine->getText(), getEngineNames())));
        m_document.engine = static_cast<Engine>(index);
    }
    const RuleDialect &dialect = getRuleDialect(m_document.engine);
    m_document.values = readValues(m_root, getFieldKeys(dialect.makeRuleSetFields()),
                                   {u"format"_s, u"engine"_s, u"species"_s});
    for (const TomlNode &species : m_root.getTables(u"species")) {
        RuleDocument::SpeciesEntry entry{
            readValues(species, getFieldKeys(dialect.makeSpeciesFields()), {u"rules"_s})};
        for (const TomlNode &rule : species.getTables(u"rules"))
            entry.rules += readValues(rule, getRuleKeys());
        m_document.species += entry;
    }
    collectComments();
}

void RuleFile::collectComments()
{
    static const QRegularExpression commentPattern(
        uR"(^(?:[^#"']++|"(?:[^"\\]|\\.)*+"|'[^']*+')*+(#.*))"_s);
    const std::vector<TomlNode> &species = m_root.getTables(u"species");
    qsizetype speciesIndex = -1;
    QString pendingComments;
    const auto flushComments = [&] {
        (speciesIndex < 0 ? m_document.comments : m_document.species[speciesIndex].comments) +=
            std::exchange(pendingComments, {});
    };
    int lineNumber = 0;
    for (const QStringView line : QStringView(m_text).tokenize(u'\n')) {
        // A comment belongs to the species of the next non-comment line.
        ++lineNumber;
        while (speciesIndex + 1 < std::ssize(species)
               && species[speciesIndex + 1].location.line <= lineNumber)
            ++speciesIndex;
        if (const QRegularExpressionMatch match = commentPattern.match(line.toString());
            match.hasMatch())
            pendingComments += match.captured(1).trimmed() + u'\n';
        if (!line.trimmed().isEmpty() && !line.trimmed().startsWith(u'#'))
            flushComments();
    }
    flushComments();
}

RuleFile RuleFile::readFile(const QString &path)
{
    LineReader input(path, limits::maxRuleFileBytes);
    return {input.getName(), input.readAll()};
}

SourceLocation RuleFile::findSourceLocation(const RuleDiagnostic &diagnostic) const
{
    const TomlNode *node = &m_root;
    for (const auto &[listKey, index] : {std::pair(u"species", diagnostic.fieldPath.speciesIndex),
                                         {u"rules", diagnostic.fieldPath.ruleIndex}}) {
        if (index >= 0 && index < std::ssize(node->getTables(listKey)))
            node = &node->getTables(listKey)[index];
    }
    const TomlNode *value = node->findChild(diagnostic.fieldPath.key);
    return value ? SourceLocation{value->location.line, value->location.column + diagnostic.offset}
                 : node->location;
}

QString RuleFile::formatWithLocation(const RuleDiagnostic &diagnostic) const
{
    return ParseError(m_root.file, findSourceLocation(diagnostic), diagnostic.message).getMessage();
}

std::shared_ptr<const RuleSet> RuleFile::compileDocument(RuleSetLookup &findBundledRules) const
{
    const std::shared_ptr<const RuleSet> modifiedRules = compileRules(m_document, m_text, true);
    const std::shared_ptr<const RuleSet> bundledRules =
        findBundledRules(modifiedRules->getMetadata().name);
    return bundledRules && haveSameBehavior(*bundledRules, *modifiedRules)
               ? compileRules(m_document, m_text, false)
               : modifiedRules;
}

std::shared_ptr<const RuleSet> RuleFile::buildRuleSet(RuleSetLookup &findBundledRules) const
{
    try {
        return compileDocument(findBundledRules);
    } catch (const RuleValidationError &error) {
        throw ParseError(m_root.file, findSourceLocation(error.getDiagnostic()),
                         error.getMessage());
    }
}

QList<RuleDiagnostic> RuleFile::listWarnings(const RuleSet &rules) const
{
    QList<RuleDiagnostic> warnings = lintRules(rules);
    warnings.removeIf([this](const RuleDiagnostic &warning) {
        return warning.fieldPath.ruleIndex
               >= m_document.species.value(warning.fieldPath.speciesIndex).rules.size();
    });
    return warnings;
}

QString formatRuleFile(const RuleDocument &document)
{
    const RuleDialect &dialect = getRuleDialect(document.engine);
    const QString headerComment =
        u"# "_s
        + RuleFile::tr(
            "A rule file for Meadow. Of each species' rules, the first that holds decides.")
        + u'\n';
    QString text = (document.comments.isEmpty() ? headerComment : document.comments)
                   + u"format = %1\nengine = \"%2\"\n"_s.arg(ruleFileFormatVersion)
                         .arg(dialect.getEngineName())
                   + formatFields(dialect.makeRuleSetFields(), document.values);
    for (const RuleDocument::SpeciesEntry &entry : document.species) {
        text += u'\n' + entry.comments + u"[[species]]\n"_s
                + formatFields(dialect.makeSpeciesFields(), entry.values) + u"rules = [\n"_s;
        for (const RuleDocument::Values &rule : entry.rules) {
            QStringList parts;
            for (const QString &key : getRuleKeys()) {
                if (!rule.value(key).isEmpty())
                    parts += key + u" = "_s + formatTomlString(rule.value(key));
            }
            text += u"    { "_s + parts.join(u", "_s) + u" },\n"_s;
        }
        text += u"]\n"_s;
    }
    return text;
}

QString formatRuleFile(const RuleSet &rules)
{
    return rules.getMetadata().sourceText.isEmpty() ? formatRuleFile(serializeRules(rules))
                                                    : rules.getMetadata().sourceText;
}

} // namespace meadow
