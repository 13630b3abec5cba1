#pragma once

#include "model/session/baseline_run.h"

#include <map>

namespace meadow {

/// Maintains a baseline run with the primary player's configuration and the rules from before an
/// edit. The baseline follows undo and redo, and is unpinned if the rules are unedited.
class PreviousRulesRun : public QObject
{
    Q_OBJECT

public:
    enum class Reference { BeforeLastEdit, BeforeAllEdits };

    explicit PreviousRulesRun(const PlaybackController &primaryPlayer, QObject *parent = nullptr);

    const BaselineRun &getBaselineRun() const { return m_baselineRun; }
    Reference getReference() const { return m_reference; }
    void setReference(Reference reference);
    /// Enables or disables the baseline run; initially disabled. While disabled, edits are recorded
    /// but no run is computed.
    void setEnabled(bool isEnabled);

    /// Must be called before the primary player opens `editedRules`. Consecutive edits with the
    /// same non-empty `mergeKey` count as one, and an edit that changes no behavior does not count.
    void recordEdit(const std::shared_ptr<const RuleSet> &editedRules, const QString &mergeKey);

private:
    /// Returns the rules from before the edit that produced `rules`, or null if no edit produced
    /// `rules`.
    std::shared_ptr<const RuleSet>
    findPredecessor(const std::shared_ptr<const RuleSet> &rules) const;
    void updateBaselineRun();

    const PlaybackController &m_primaryPlayer;
    BaselineRun m_baselineRun;
    Reference m_reference = Reference::BeforeLastEdit;
    bool m_isEnabled = false;
    /// Maps edited rules to the rules before that edit.
    std::map<std::weak_ptr<const RuleSet>, std::shared_ptr<const RuleSet>, std::owner_less<>>
        m_predecessors;
    QString m_lastMergeKey;
    std::weak_ptr<const RuleSet> m_lastEditedRules;
    std::shared_ptr<const RuleSet> m_rulesBeforeLastEdit;
    /// The primary run with the baseline's rules substituted; its rules are null if there is no
    /// baseline.
    RunConfig m_baselineKey;
};

} // namespace meadow
