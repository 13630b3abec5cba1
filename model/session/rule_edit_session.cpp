#include "model/session/rule_edit_session.h"

#include "model/builtin/builtin_registry.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/rule_file/rule_file.h"
#include "model/rule_file/rule_linter.h"
#include "model/simulation/lesson.h"

namespace meadow {

RuleEditSession::RuleEditSession(QObject *parent)
    : QObject(parent)
{
}

void RuleEditSession::loadRules(const std::shared_ptr<const RuleSet> &rules,
                                const QString &invalidText)
{
    if (rules == m_rules && invalidText == m_invalidText)
        return;
    m_rules = rules;
    m_invalidText = invalidText;
    try {
        m_text = invalidText.isEmpty() ? formatRuleFile(*rules) : invalidText;
    } catch (const UserError &error) {
        m_text = QStringLiteral("# ") + error.getMessage();
    }
    m_diagnostics.clear();
    emit textReplaced();
    startValidation([this](const ValidationResult &result) { applyDocument(result); });
}

void RuleEditSession::setRunConfig(const RunConfig &config)
{
    const RunConfig previousConfig = std::exchange(m_runConfig, config);
    const bool hasSamePlacements = config.initialState == previousConfig.initialState
                                   && config.densities == previousConfig.densities
                                   && config.edits == previousConfig.edits;
    // The new validation supersedes any running validation, so it reuses `m_pendingCallback`.
    if (m_rules && !hasSamePlacements)
        startValidation(m_pendingCallback);
}

const RuleEditSession::Diagnostic *RuleEditSession::findDiagnostic(const FieldPath &fieldPath) const
{
    const auto it = std::ranges::find_if(m_diagnostics, [&](const Diagnostic &diagnostic) {
        return diagnostic.fieldPath == fieldPath;
    });
    return it == m_diagnostics.end() ? nullptr : &*it;
}

void RuleEditSession::editDocument(RuleDocument document, const QString &mergeKey)
{
    if (document == m_document)
        return;
    m_document = std::move(document);
    m_text = formatRuleFile(m_document);
    emit textReplaced();
    startValidation(
        [this, mergeKey](const ValidationResult &result) { emitResult(result, mergeKey); });
}

void RuleEditSession::editText(const QString &text)
{
    if (std::exchange(m_text, text) == text)
        return;
    startValidation([this](const ValidationResult &result) {
        applyDocument(result);
        emitResult(result, u"text"_s);
    });
}

void RuleEditSession::applyDocument(const ValidationResult &result)
{
    m_isDocumentCurrent = result.document.has_value();
    if (result.document) {
        m_document = *result.document;
        emit documentReplaced();
    }
}

RuleEditSession::ValidationResult RuleEditSession::validateText(const QString &text,
                                                                const RunConfig &config)
{
    ValidationResult result;
    try {
        const RuleFile file({}, text);
        result.document = file.getDocument();
        const auto addDiagnostic = [&](const RuleDiagnostic &ruleDiagnostic, bool isError) {
            result.diagnostics +=
                {ruleDiagnostic.message, isError, file.findSourceLocation(ruleDiagnostic),
                 ruleDiagnostic.fieldPath};
        };
        try {
            result.rules = file.compileDocument(builtin::findRuleSet);
            QList<RuleDiagnostic> warnings = file.listWarnings(*result.rules);
            if (config.rules)
                warnings += lintSpecies(Lesson{config}.withRules(result.rules).config,
                                        builtin::findRuleSet);
            for (const RuleDiagnostic &warning : std::as_const(warnings))
                addDiagnostic(warning, false);
        } catch (const RuleValidationError &error) {
            addDiagnostic(error.getDiagnostic(), true);
        }
    } catch (const ParseError &error) {
        result.diagnostics += {error.getCause(), true, error.getLocation()};
    }
    return result;
}

void RuleEditSession::startValidation(ValidationCallback callback)
{
    m_pendingCallback = std::move(callback);
    m_validationTask.startTask(
        [text = m_text, config = m_runConfig](const ProgressReporter &) {
            return validateText(text, config);
        },
        [this](const ValidationResult &result) {
            m_diagnostics = result.diagnostics;
            if (const ValidationCallback pendingCallback = std::exchange(m_pendingCallback, {}))
                pendingCallback(result);
            emit diagnosticsChanged();
        });
}

void RuleEditSession::emitResult(const ValidationResult &result, const QString &mergeKey)
{
    if (!result.rules) {
        // Empty text is invalid too, but an empty m_invalidText means "valid", so store a newline.
        m_invalidText = m_text.isEmpty() ? u"\n"_s : m_text;
        emit validationFailed(m_invalidText, mergeKey);
        return;
    }
    m_invalidText.clear();
    m_rules = result.rules;
    emit rulesAccepted(m_rules, mergeKey);
}

} // namespace meadow
