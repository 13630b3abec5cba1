#include "model/session/rule_occurrence_finder.h"

#include "model/core/user_error.h"

namespace meadow {

namespace {

constexpr int maxExampleCycleCount = 30;
constexpr qint64 cellBudgetPerSize = 400'000;
/// The interval between example seeds. Adjacent seeds produce nearly equal first outputs in Java's
/// generator.
constexpr qint64 exampleSeedStep = 1009;

/// The number of decisions (tics or cells) to skip in a cycle.
struct DecisionOffset
{
    int ticCount = 0;
    int cellCount = 0;
};

/// Adds the rule matches of the cycle after `state` to `counts`, and returns that cycle's state.
std::shared_ptr<const SimulationState> countNextCycle(const SimulationState &state,
                                                      QList<qint64> &counts,
                                                      const ProgressReporter &progress)
{
    const std::shared_ptr<const Transition> transition =
        state.computeNextTransition(SimulationTime::completeCycle);
    for (int decisionIndex = 0; decisionIndex < transition->getDecisionCount(); ++decisionIndex) {
        if (decisionIndex % 4096 == 0)
            progress.reportProgress(0, 1);
        if (const int ruleId = transition->getRuleId(decisionIndex); ruleId >= 0)
            ++counts[ruleId];
    }
    return transition->getSharedCurrentState();
}

/// Returns the first occurrence of `ruleId` from `offset` in the cycle after `state` up to
/// `lastCycle`.
std::optional<RuleOccurrence> findFirstOccurrence(std::shared_ptr<const SimulationState> state,
                                                  DecisionOffset offset, int lastCycle, int ruleId,
                                                  const ProgressReporter &progress)
{
    for (int steadyCycleCount = 0; state->getCycle() < lastCycle && steadyCycleCount < 2;
         offset = {}) {
        const std::shared_ptr<const Transition> transition =
            state->computeNextTransition(SimulationTime::completeCycle);
        const bool areDecisionsTics = !transition->getTics().empty();
        for (int decisionIndex = areDecisionsTics ? offset.ticCount : offset.cellCount;
             decisionIndex < transition->getDecisionCount(); ++decisionIndex) {
            if (decisionIndex % 4096 == 0)
                progress.reportProgress(state->getCycle(), lastCycle);
            if (transition->getRuleId(decisionIndex) == ruleId)
                return RuleOccurrence{{state->getCycle() + 1, areDecisionsTics
                                                                  ? decisionIndex + 1
                                                                  : SimulationTime::completeCycle},
                                      transition->describeChange(decisionIndex).position};
        }
        progress.reportProgress(state->getCycle(), lastCycle);
        state = transition->getSharedCurrentState();
        steadyCycleCount += state->getSteadyStateCycle() && !state->hasEdits() ? 1 : 0;
    }
    return std::nullopt;
}

} // namespace

std::optional<RuleOccurrence> findSmallestExample(const std::shared_ptr<const RuleSet> &rules,
                                                  int ruleId, const ProgressReporter &progress)
{
    RunConfig config{rules};
    if (!rules->getDefaultDensities().isEmpty()) {
        for (const int typeIndex : rules->getLivingTypeIndices())
            config.densities.insert(
                rules->getCellTypes().at(typeIndex).symbol,
                0.6 / static_cast<double>(rules->getLivingTypeIndices().size()));
    }
    for (const int size : {1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 40}) {
        config.size = size;
        std::optional<RuleOccurrence> earliestOccurrence;
        // After the first occurrence is found, at most 200 more seeds are searched for an earlier
        // occurrence.
        qint64 trialCount =
            std::max<qint64>(40, cellBudgetPerSize / (std::max(size * size, 25) * qint64{8}));
        for (qint64 trial = 0; trial < trialCount; ++trial) {
            config.seed = 1 + trial * exampleSeedStep;
            try {
                if (auto occurrence =
                        findFirstOccurrence(config.makeInitialState(), {},
                                            earliestOccurrence ? earliestOccurrence->time.cycle - 1
                                                               : maxExampleCycleCount,
                                            ruleId, progress)) {
                    config.cycleCount = occurrence->time.cycle;
                    occurrence->exampleConfig = config;
                    earliestOccurrence = occurrence;
                    trialCount = std::min(trialCount, trial + 200);
                }
            } catch (const UserError &) {
                continue; // A user-defined creature chose an illegal action.
            }
        }
        if (earliestOccurrence)
            return earliestOccurrence;
    }
    return std::nullopt;
}

RuleOccurrenceFinder::RuleOccurrenceFinder(const PlaybackController &player,
                                           const CellSelection &selection, QObject *parent)
    : QObject(parent)
    , m_player(player)
    , m_selection(selection)
    , m_countReplay(this, std::chrono::milliseconds(200),
                    [this](const auto &counts) { addCounts(counts); })
{
    connect(&player, &PlaybackController::configChanged, this,
            &RuleOccurrenceFinder::refreshCounts);
    connect(&m_searchTask, &BackgroundTask::failed, this, &RuleOccurrenceFinder::failed);
}

void RuleOccurrenceFinder::setCounting(bool isEnabled)
{
    m_isCounting = isEnabled;
    m_countReplay.pauseReplay();
    refreshCounts();
}

void RuleOccurrenceFinder::refreshCounts()
{
    if (m_timeline != m_player.getTimeline()
        || getCountedCycleCount() > m_player.getConfig().cycleCount) {
        resetCounts();
        m_searchTask.cancelTask();
    }
    if (!m_isCounting)
        return;
    emit countsChanged();
    m_countReplay.replayToCycle(m_player.getConfig().cycleCount);
}

void RuleOccurrenceFinder::resetCounts()
{
    m_timeline = m_player.getTimeline();
    m_counts = QList<qint64>(m_player.getConfig().rules->listRules().size());
    m_countReplay.resetReplay([timeline = m_timeline, ruleCount = m_counts.size()](
                                  auto &state, auto &counts, const ProgressReporter &progress) {
        counts.resize(ruleCount);
        state =
            state ? countNextCycle(*state, counts, progress) : timeline->computeState(0, progress);
        return true;
    });
}

void RuleOccurrenceFinder::addCounts(const QList<qint64> &counts)
{
    for (qsizetype ruleId = 0; ruleId < counts.size(); ++ruleId)
        m_counts[ruleId] += counts[ruleId];
    refreshCounts();
}

void RuleOccurrenceFinder::findNextOccurrence(int ruleId)
{
    const RunConfig config = m_player.getConfig();
    const SimulationTime targetTime = m_player.getTargetTime();
    const int selectedIndex = m_selection.getPosition().toIndex(config.size);
    m_searchTask.startTask(
        [timeline = m_player.getTimeline(), config, targetTime, selectedIndex,
         ruleId](const ProgressReporter &progress) {
            std::optional<RuleOccurrence> nextOccurrence;
            if (targetTime.cycle > 0) {
                const int nextTicIndex =
                    targetTime.tic == SimulationTime::completeCycle ? 0 : targetTime.tic;
                nextOccurrence = findFirstOccurrence(
                    timeline->computeState(targetTime.cycle - 1, progress),
                    {nextTicIndex, selectedIndex + 1}, config.cycleCount, ruleId, progress);
            }
            nextOccurrence = nextOccurrence
                                 ? nextOccurrence
                                 : findFirstOccurrence(timeline->computeState(0, progress), {},
                                                       targetTime.cycle > 0 ? targetTime.cycle
                                                                            : config.cycleCount,
                                                       ruleId, progress);
            return nextOccurrence ? nextOccurrence
                                  : findSmallestExample(config.rules, ruleId, progress);
        },
        [this](const std::optional<RuleOccurrence> &occurrence) {
            if (occurrence)
                emit occurrenceFound(*occurrence);
            else
                emit failed(tr(
                    "This rule fired neither in this run nor in any of the small random worlds that were tried. You can paint a case for it."));
        });
}

} // namespace meadow
