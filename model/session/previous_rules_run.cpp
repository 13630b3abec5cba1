#include "model/session/previous_rules_run.h"

#include "model/rule_file/rule_serializer.h"
#include "model/simulation/lesson.h"

namespace meadow {

PreviousRulesRun::PreviousRulesRun(const PlaybackController &primaryPlayer, QObject *parent)
    : QObject(parent)
    , m_primaryPlayer(primaryPlayer)
    , m_baselineRun(primaryPlayer, this)
{
    connect(&primaryPlayer, &PlaybackController::configChanged, this,
            &PreviousRulesRun::updateBaselineRun);
}

void PreviousRulesRun::setReference(Reference reference)
{
    m_reference = reference;
    updateBaselineRun();
}

void PreviousRulesRun::setEnabled(bool isEnabled)
{
    m_isEnabled = isEnabled;
    updateBaselineRun();
}

void PreviousRulesRun::recordEdit(const std::shared_ptr<const RuleSet> &editedRules,
                                  const QString &mergeKey)
{
    const std::shared_ptr<const RuleSet> &currentRules = m_primaryPlayer.getConfig().rules;
    if (mergeKey.isEmpty() || mergeKey != m_lastMergeKey
        || currentRules != m_lastEditedRules.lock())
        m_rulesBeforeLastEdit = currentRules;
    m_lastMergeKey = mergeKey;
    m_lastEditedRules = editedRules;

    std::erase_if(m_predecessors, [](const auto &entry) { return entry.first.expired(); });
    if (!editedRules->hasSameEngine(*m_rulesBeforeLastEdit))
        return;
    const bool hasSameBehavior = canSerializeRules(*m_rulesBeforeLastEdit)
                                 && haveSameBehavior(*m_rulesBeforeLastEdit, *editedRules);
    m_predecessors[editedRules] =
        hasSameBehavior ? findPredecessor(m_rulesBeforeLastEdit) : m_rulesBeforeLastEdit;
}

std::shared_ptr<const RuleSet>
PreviousRulesRun::findPredecessor(const std::shared_ptr<const RuleSet> &rules) const
{
    const auto it = m_predecessors.find(rules);
    return it == m_predecessors.end() ? nullptr : it->second;
}

void PreviousRulesRun::updateBaselineRun()
{
    const RunConfig &config = m_primaryPlayer.getConfig();
    std::shared_ptr<const RuleSet> rules = m_isEnabled ? findPredecessor(config.rules) : nullptr;
    while (m_reference == Reference::BeforeAllEdits && findPredecessor(rules))
        rules = findPredecessor(rules);

    RunConfig baselineKey = rules ? config : RunConfig();
    baselineKey.rules = rules;
    if (baselineKey.hasSameTrajectory(m_baselineKey))
        return;
    m_baselineKey = baselineKey;
    m_baselineRun.pinRun(rules ? std::optional(Lesson{config}.withRules(rules).config)
                               : std::nullopt);
}

} // namespace meadow
