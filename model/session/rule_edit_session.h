#pragma once

#include "model/core/background_task.h"
#include "model/io/toml_node.h"
#include "model/rule_file/rule_document.h"

#include <optional>

namespace meadow {

/// The rule set being edited, as a RuleDocument and as text. An edit of either is validated in the
/// background and propagated to the other. If validation fails, only the text is emitted.
class RuleEditSession : public QObject
{
    Q_OBJECT

public:
    struct Diagnostic
    {
        QString message;
        bool isError = false;
        SourceLocation sourceLocation;
        std::optional<FieldPath> fieldPath;
    };

    explicit RuleEditSession(QObject *parent = nullptr);

    /// Resets the session to `rules`, or to `invalidText` if it is not empty. Does nothing if
    /// `rules` and `invalidText` equal the last emitted values.
    void loadRules(const std::shared_ptr<const RuleSet> &rules, const QString &invalidText);

    /// Sets the run whose initial state and edits determine which species can appear.
    void setRunConfig(const RunConfig &config);

    const RuleDocument &getDocument() const { return m_document; }
    const QString &getText() const { return m_text; }
    /// Returns false while the text cannot be parsed, in which case getDocument() is stale.
    bool isDocumentCurrent() const { return m_isDocumentCurrent; }
    /// Returns the error if there is one, otherwise the warnings.
    const QList<Diagnostic> &getDiagnostics() const { return m_diagnostics; }
    const Diagnostic *findDiagnostic(const FieldPath &fieldPath) const;

    /// Consecutive edits with the same non-empty `mergeKey` form one undo step.
    void editDocument(RuleDocument document, const QString &mergeKey = {});
    void editText(const QString &text);

signals:
    /// Not emitted by editDocument(), whose caller already has the change.
    void documentReplaced();
    /// Not emitted by editText().
    void textReplaced();
    void diagnosticsChanged();
    void rulesAccepted(const std::shared_ptr<const meadow::RuleSet> &rules,
                       const QString &mergeKey);

    void validationFailed(const QString &text, const QString &mergeKey);

private:
    struct ValidationResult
    {
        std::optional<RuleDocument> document;
        std::shared_ptr<const RuleSet> rules;
        QList<Diagnostic> diagnostics;
    };

    using ValidationCallback = std::function<void(const ValidationResult &)>;

    static ValidationResult validateText(const QString &text, const RunConfig &config);
    /// Starts validating the document. `callback` may be empty.
    void startValidation(ValidationCallback callback);
    void applyDocument(const ValidationResult &result);
    void emitResult(const ValidationResult &result, const QString &mergeKey);

    std::shared_ptr<const RuleSet> m_rules;
    QString m_invalidText;
    RuleDocument m_document;
    QString m_text;
    bool m_isDocumentCurrent = true;
    QList<Diagnostic> m_diagnostics;
    RunConfig m_runConfig;
    ValidationCallback m_pendingCallback; ///< The callback of the running validation; empty if no
                                          ///< validation is running.
    BackgroundTask m_validationTask{this};
};

} // namespace meadow
