#include "model/session/walkthrough.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/teaching/question_type.h"

namespace meadow {

namespace {

/// The Inspect and Count substeps precede the rules.
constexpr int firstRuleSubstep = 2;

int getWriteSubstep(const DecisionExplanation &explanation)
{
    return firstRuleSubstep
           + static_cast<int>(explanation.ruleEvaluations.size()
                              - std::ranges::count(explanation.ruleEvaluations,
                                                   RuleEvaluation::Status::NotReached,
                                                   &RuleEvaluation::status));
}

} // namespace

Walkthrough::Walkthrough(QObject *parent)
    : QObject(parent)
{
    connect(&m_loadTask, &BackgroundTask::failed, this, &Walkthrough::failed);
}

Walkthrough::CycleData Walkthrough::computeCycleData(Timeline &timeline, int cycle,
                                                     bool includesInPlaceUpdate,
                                                     const ProgressReporter &progress)
{
    CycleData cycleData{timeline.computeTransition({cycle}, progress)};
    const Transition &transition = *cycleData.transition;
    const auto questionType = makeQuestionType(transition.getRules());
    cycleData.hasInPlaceUpdate = questionType->hasInPlaceUpdate();
    cycleData.changedDecisions = transition.listStructuralChanges(progress);
    if (includesInPlaceUpdate)
        cycleData.inPlaceTransition =
            questionType->computeInPlaceTransition(*transition.getPreviousState(), progress);
    if (!cycleData.inPlaceTransition)
        return cycleData;

    const std::vector<int> synchronousChanges = std::exchange(cycleData.changedDecisions, {});
    std::ranges::set_union(synchronousChanges,
                           cycleData.inPlaceTransition->listStructuralChanges(progress),
                           std::back_inserter(cycleData.changedDecisions));
    const SimulationState &state = transition.getCurrentState();
    const SimulationState &inPlaceState = cycleData.inPlaceTransition->getCurrentState();
    cycleData.inPlaceErrorCount =
        static_cast<int>(std::ranges::count_if(cycleData.changedDecisions, [&](int cellIndex) {
            const Position position = Position::fromIndex(cellIndex, state.getSize());
            return inPlaceState.getCell(position) != state.getCell(position);
        }));
    return cycleData;
}

void Walkthrough::openCycle(std::shared_ptr<Timeline> timeline, SimulationTime time,
                            std::optional<Position> startPosition)
{
    m_timeline = std::move(timeline);
    loadCycle(time.cycle, [this, time, startPosition] {
        const std::optional<int> startIndex =
            startPosition
                    && startPosition->isInside(m_cycleData.transition->getCurrentState().getSize())
                ? m_cycleData.transition->findLatestChange(*startPosition)
                : std::nullopt;
        seekToDecision(time.tic == SimulationTime::completeCycle
                           ? startIndex.value_or(findAdjacentDecision(-1, 1))
                           : time.tic - 1,
                       0);
    });
}

void Walkthrough::loadCycle(int cycle, const std::function<void()> &onLoaded)
{
    cycle = std::clamp(cycle, 1, limits::maxGuiCycleCount);
    m_loadTask.startTask(
        [timeline = m_timeline, cycle,
         includesInPlaceUpdate = m_showsInPlaceUpdate](const ProgressReporter &progress) {
            return computeCycleData(*timeline, cycle, includesInPlaceUpdate, progress);
        },
        [this, cycle, onLoaded](CycleData cycleData) {
            m_cycle = cycle;
            m_cycleData = std::move(cycleData);
            onLoaded();
        });
}

void Walkthrough::setShowingInPlaceUpdate(bool isEnabled)
{
    m_showsInPlaceUpdate = isEnabled;
    if (m_timeline)
        loadCycle(m_cycle, [this] { seekToDecision(m_decisionIndex, m_substep); });
}

int Walkthrough::findAdjacentDecision(int decisionIndex, int direction) const
{
    const Transition &transition = *m_cycleData.transition;
    const int decisionCount = transition.getDecisionCount();
    if (m_skipsUnchanged) {
        const auto [lowerBound, upperBound] =
            std::ranges::equal_range(m_cycleData.changedDecisions, decisionIndex);
        if (direction > 0)
            return upperBound == m_cycleData.changedDecisions.end() ? decisionCount : *upperBound;
        return lowerBound == m_cycleData.changedDecisions.begin() ? -1 : *std::prev(lowerBound);
    }
    decisionIndex += direction;
    while (decisionIndex >= 0 && decisionIndex < decisionCount
           && transition.getCurrentState().isEdge(transition.getDecision(decisionIndex).position))
        decisionIndex += direction;
    return decisionIndex;
}

void Walkthrough::stepForward()
{
    if (!isReady())
        return;
    if (m_frame.step == Step::Done) {
        openCycle(m_timeline, {m_cycle + 1});
    } else if (m_frame.step == Step::Write) {
        seekToDecision(findAdjacentDecision(m_decisionIndex, 1), 0);
    } else {
        ++m_substep;
        updateFrame();
    }
}

void Walkthrough::finishDecision()
{
    if (isReady() && m_frame.step == Step::Done)
        stepForward();
    else if (isReady())
        seekToDecision(m_frame.step == Step::Write ? findAdjacentDecision(m_decisionIndex, 1)
                                                   : m_decisionIndex,
                       lastSubstep);
}

void Walkthrough::finishCycle()
{
    if (isReady())
        seekToDecision(m_cycleData.transition->getDecisionCount(), 0);
}

void Walkthrough::stepBackward()
{
    if (!isReady())
        return;
    if (m_frame.step != Step::Done && m_substep > 0) {
        --m_substep;
        updateFrame();
    } else if (const int previousIndex = findAdjacentDecision(m_decisionIndex, -1);
               previousIndex >= 0) {
        seekToDecision(previousIndex, lastSubstep);
    } else if (m_cycle > 1) {
        loadCycle(m_cycle - 1, [this] { finishCycle(); });
    }
}

void Walkthrough::seekToCell(Position position)
{
    if (const std::optional<int> decisionIndex =
            isReady() ? m_cycleData.transition->findLatestChange(position) : std::nullopt)
        seekToDecision(*decisionIndex, 0);
}

void Walkthrough::seekToDecision(int decisionIndex, int substep)
{
    const auto applyTransition = [this, decisionIndex,
                                  substep](const std::shared_ptr<const Transition> &transition) {
        m_decisionIndex = decisionIndex;
        m_frame = {.transition = transition,
                   .inPlaceTransition = m_cycleData.inPlaceTransition,
                   .hasInPlaceUpdate = m_cycleData.hasInPlaceUpdate};
        if (decisionIndex < m_cycleData.transition->getDecisionCount()) {
            const Position position = transition->getDecision(decisionIndex).position;
            m_frame.position = position;
            m_fullExplanation = transition->explainRuleResult(position).decisions.value(0);
            m_substep = std::min(substep, getWriteSubstep(m_fullExplanation));
        }
        updateFrame();
    };
    // Compute the tic's transition, because the complete cycle does not store the states before and
    // after each tic.
    if (decisionIndex < std::ssize(m_cycleData.transition->getTics()))
        m_loadTask.startTask(
            [timeline = m_timeline,
             time = SimulationTime{m_cycle, decisionIndex + 1}](const ProgressReporter &progress) {
                return timeline->computeTransition(time, progress);
            },
            applyTransition);
    else
        applyTransition(m_cycleData.transition);
}

void Walkthrough::updateFrame()
{
    const Transition &transition = *m_frame.transition;
    const std::optional<Position> position = m_frame.position;
    m_frame.writtenCellCount = m_decisionIndex;
    if (!position) {
        m_frame.title = tr("Cycle %1 is complete.").arg(m_cycle);
        if (m_frame.inPlaceTransition)
            m_frame.explanation.notes += tr(
                "Updating in place got %Ln square(s) wrong, framed on the right: each saw neighbours that had changed already.",
                nullptr, m_cycleData.inPlaceErrorCount);
        emit changed();
        return;
    }
    m_frame.step = m_substep == getWriteSubstep(m_fullExplanation)
                       ? Step::Write
                       : static_cast<Step>(std::min(m_substep, firstRuleSubstep));
    m_frame.explanation = makePartialExplanation();
    const QString cellDescription =
        transition.getRules().describeCell(transition.getPreviousState()->getAppearance(*position));
    //: A cell's coordinates and content: "(1,2): Fox, age 2".
    m_frame.title = tr("%1: %2").arg(transition.getCurrentState().formatCellPosition(*position),
                                     cellDescription);
    if (m_frame.step == Step::Write) {
        ++m_frame.writtenCellCount;
        if (m_frame.inPlaceTransition)
            m_frame.explanation.notes += formatInPlaceNote();
    }
    emit changed();
}

DecisionExplanation Walkthrough::makePartialExplanation() const
{
    DecisionExplanation explanation = m_fullExplanation;
    explanation.annotation.clear();
    if (m_frame.step == Step::Write)
        return explanation;
    explanation.notes.clear();
    if (m_frame.step == Step::Inspect)
        explanation.neighborCounts.clear();
    if (explanation.diagram) {
        explanation.diagram->isResultHidden = true;
        explanation.diagram->arrowDirection.reset();
    }
    for (int ruleIndex = std::max(0, m_substep - firstRuleSubstep + 1);
         ruleIndex < explanation.ruleEvaluations.size(); ++ruleIndex)
        explanation.ruleEvaluations[ruleIndex] = {
            RuleEvaluation::Status::Pending,
            m_fullExplanation.ruleEvaluations.at(ruleIndex).condition,
            m_fullExplanation.ruleEvaluations.at(ruleIndex).action};
    return explanation;
}

QString Walkthrough::formatInPlaceNote() const
{
    const Transition &inPlaceTransition = *m_frame.inPlaceTransition;
    const Transition::Decision expected = m_frame.transition->getDecision(m_decisionIndex);
    const Transition::Decision actual = inPlaceTransition.getDecision(m_decisionIndex);
    const QString countsText = inPlaceTransition.explainRuleResult(actual.position)
                                   .decisions.value(0)
                                   .neighborCounts.join(u' ');
    if (actual.nextTypeIndex != expected.nextTypeIndex)
        return tr("In place, this cell goes wrong: it counts %1, and so its result is: %2.")
            .arg(countsText, inPlaceTransition.getRules()
                                 .getCellTypes()
                                 .at(actual.nextTypeIndex)
                                 .getDisplayName());
    return actual.neighborCounts == expected.neighborCounts
               ? tr("In place, this cell happens to count the same.")
               : tr("In place, this cell counts %1, which is wrong but happens to give the same.")
                     .arg(countsText);
}

} // namespace meadow
