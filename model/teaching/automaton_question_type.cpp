#include "model/teaching/automaton_question_type.h"

#include "model/analysis/suite/mutants.h"
#include "model/conditions/condition_wording.h"
#include "model/simulation/timeline.h"

namespace meadow {

namespace {

QString formatMutationMessage(const Mutation &mutation, const MutatedSpeciesRules &mutatedRules,
                              const Species &species, const QList<CellType> &cellTypes)
{
    if (mutation.type == Mutation::Type::Move)
        return AutomatonQuestionType::tr(
            "You may have tried the rules in another order. The first one that applies decides.");
    const QString expectedCondition =
        describeCondition(species.rules[mutation.ruleIndex].condition, cellTypes);
    if (mutation.type == Mutation::Type::Remove)
        return AutomatonQuestionType::tr("You may have skipped the rule that applies when %1.")
            .arg(expectedCondition);
    return AutomatonQuestionType::tr("You may have asked whether %1; the rule asks whether %2.")
        .arg(describeCondition(mutatedRules.rules[mutation.ruleIndex].condition, cellTypes),
             expectedCondition);
}

/// Returns a message for the lowest-cost single mutation that produces `answerTypeIndex`, or an
/// empty string.
QString diagnoseWrongCellType(const AutomatonRuleSet &rules, const Transition::Decision &decision,
                              int age, int answerTypeIndex)
{
    const int typeIndex = decision.typeIndex;
    const Species &species = rules.getSpecies(typeIndex);
    Observation observation{.age = age - species.birthAge, .nextTypeIndex = decision.nextTypeIndex};
    for (int index = 0; index < decision.neighborCounts.size(); ++index)
        observation.neighborCounts.at(index) =
            static_cast<quint8>(decision.neighborCounts.at(index));
    PredicateTable predicates(rules);
    const PostfixRuleList referenceRules(rules, typeIndex, predicates);
    const Neighbors neighbors = observation.makeNeighbors(rules);
    QString message;
    int minCost = 2 * getMutationCost(MutationType::Operator);
    forEachSpeciesMutant(
        rules, typeIndex, {&observation, 1}, predicates,
        [&](const SpeciesMutant &mutant, const Bitset &changedObservations) {
            if (!mutant.mutation || countSetBits(changedObservations) == 0)
                return;
            // At equal cost, prefer the mutation with the more specific message.
            const int cost = 2 * mutant.mutation->cost
                             + (mutant.mutation->type == Mutation::Type::Remove ? 1 : 0);
            const MutatedSpeciesRules mutatedRules =
                cost < minCost
                    ? referenceRules.applyMutation(*mutant.mutation).toSpeciesRules(predicates)
                    : MutatedSpeciesRules();
            if (!mutatedRules.rules.empty()
                && mutatedRules
                           .rules[findFirstMatchingRule(mutatedRules.rules,
                                                        neighbors.makeContext(age))]
                           .nextTypeIndex
                       == answerTypeIndex) {
                minCost = cost;
                message = formatMutationMessage(*mutant.mutation, mutatedRules, species,
                                                rules.getCellTypes());
            }
        },
        {});
    ++observation.neighborCounts.at(typeIndex);
    if (minCost > 2 * getMutationCost(MutationType::Boundary) + 1
        && !rules.getOptions().neighborhood[NeighborhoodDiagram::centerIndex]
        && observation.evaluateRules(rules, typeIndex).second == answerTypeIndex)
        return AutomatonQuestionType::tr(
            "You may have counted the cell itself. Only its neighbours count.");
    return message;
}

QString formatGridInstructions(const AutomatonOptions &options)
{
    const std::array boundaryNotes{AutomatonQuestionType::tr("The shaded edge stays empty."),
                                   AutomatonQuestionType::tr("Nothing lies beyond the edge."),
                                   AutomatonQuestionType::tr("Opposite edges are neighbours.")};
    QStringList notes{boundaryNotes.at(static_cast<size_t>(options.boundaryMode))};
    if (options.isInPlace(1))
        notes += AutomatonQuestionType::tr(
            "Go row by row: each square sees the new contents of those before it.");
    return notes.join(u' ');
}

} // namespace

QuestionType::QuizLayout AutomatonQuestionType::getQuizLayout() const
{
    return {
        .titleFormat = tr("%1 at %2: what is there next?"),
        .instructions = tr(
            "Answer with a number key, and press Enter. To let the class call out, just press Enter."),
        .cellTypes = m_automatonRules.getCellTypes()};
}

QuestionType::WorksheetLayout AutomatonQuestionType::getWorksheetLayout() const
{
    const AutomatonOptions &options = m_automatonRules.getOptions();
    WorksheetLayout layout{.instructions = tr("What is on the framed square in the next cycle?"),
                           .gridInstructions = formatGridInstructions(options),

                           .visibleMask = AutomatonOptions::NeighborhoodMask(options.neighborhood)
                                              .set(NeighborhoodDiagram::centerIndex),
                           .neighborhoodNote =
                               options.neighborhood[NeighborhoodDiagram::centerIndex]
                                   ? tr("A square counts itself as nearby.")
                                   : tr("A square does not count itself.")};
    for (int typeIndex = 0; typeIndex < m_automatonRules.getCellTypes().size(); ++typeIndex) {
        const Species &species = m_automatonRules.getSpecies(typeIndex);
        for (const TransitionRule &rule : species.rules)
            layout.ruleActions += rule.action.toString();
        if (!species.isAnimal())
            continue;
        layout.instructions = tr(
            "What is on the framed square in the next cycle? A number is an age; give that too.");
        if (species.birthAge != 0)
            layout.notesByTypeIndex[typeIndex] = tr("A newborn has age %1.").arg(species.birthAge);
    }
    return layout;
}

QuestionType::SampleSpec AutomatonQuestionType::makeSampleSpec() const
{
    // Synchronous updates ensure that the rules read the displayed neighbors.
    return {.rules = makeRulesWithUpdateMode(false),
            .size = 5,
            .centerTypeCount = static_cast<int>(m_automatonRules.getCellTypes().size()),
            .neighborMask = 0b111'101'111};
}

double AutomatonQuestionType::generateAttribute(int /*typeIndex*/,
                                                const RuleSet::AttributeRange &range,
                                                JavaRandom &random) const
{
    // Excludes `range.maximum`, which represents all ages that no rule distinguishes.
    return range.defaultValue
           + random.nextInt(std::max(1, static_cast<int>(range.maximum - range.defaultValue)));
}

std::optional<Question>
AutomatonQuestionType::makeQuestionFromRun(Timeline &timeline, RunCursor &cursor, bool isFullGrid,
                                           const ProgressReporter &progress) const
{
    // Manual edits of the next cycle are not predictable, so they are excluded.
    const auto state = timeline.computeState(cursor.time.cycle, progress);
    state->setEdits(nullptr);
    const auto transition = state->computeNextTransition(SimulationTime::completeCycle);
    const int decisionCount = transition->getDecisionCount();
    const auto findRuleDecision = [&](int startIndex) {
        while (startIndex < decisionCount && transition->getRuleId(startIndex) < 0)
            ++startIndex;
        return startIndex;
    };
    if (findRuleDecision(0) == decisionCount)
        return std::nullopt;
    const int index = findRuleDecision(
        findRuleDecision(cursor.nextCellIndex) < decisionCount ? cursor.nextCellIndex : 0);
    cursor.nextCellIndex = index + 1;
    if (isFullGrid || findRuleDecision(cursor.nextCellIndex) == decisionCount) {
        ++cursor.time.cycle;
        cursor.nextCellIndex = 0;
    }
    return isFullGrid ? makeFullGridQuestion(transition)
                      : Question{transition, {Position::fromIndex(index, state->getSize())}};
}

AnswerResult AutomatonQuestionType::checkAnswer(const Question &question, Position position,
                                                const Answer &answer) const
{
    const int answerTypeIndex = std::get<CellPrediction>(answer).typeIndex;
    const Transition &transition = *question.transition;
    const Transition::Decision decision =
        transition.getDecision(question.getDecisionIndex(position));
    if (answerTypeIndex == decision.nextTypeIndex)
        return {true, {tr("Right.")}};
    const QList<CellType> &cellTypes = m_automatonRules.getCellTypes();
    const int age =
        static_cast<int>(transition.getPreviousState()->getAttribute(position).value_or(0));
    QStringList messages{tr("Not right: you chose \"%1\", but the answer is \"%2\".")
                             .arg(cellTypes.at(answerTypeIndex).getDisplayName(),
                                  cellTypes.at(decision.nextTypeIndex).getDisplayName()),
                         diagnoseWrongCellType(m_automatonRules, decision, age, answerTypeIndex)};
    messages.removeAll(QString());
    return {false, messages};
}

std::shared_ptr<const Transition>
AutomatonQuestionType::computeInPlaceTransition(const SimulationState &state,
                                                const ProgressReporter &progress) const
{
    if (m_automatonRules.getOptions().isInPlace(state.getCycle() + 1))
        return nullptr;
    const auto inPlaceState = RunConfig{makeRulesWithUpdateMode(true), state.getSize(), 1, 0,
                                        std::make_shared<InitialState>()}
                                  .makeInitialState();
    for (Position position; position.row < state.getSize(); ++position.row) {
        progress.reportProgress(position.row, state.getSize());
        for (position.column = 0; position.column < state.getSize(); ++position.column)
            inPlaceState->overwriteCell(position, state.getCell(position).typeIndex,
                                        state.getAttribute(position));
    }
    return inPlaceState->computeNextTransition(SimulationTime::completeCycle);
}

std::shared_ptr<const RuleSet> AutomatonQuestionType::makeRulesWithUpdateMode(bool isInPlace) const
{
    std::vector<RuleBasedLiving> prototypes;
    for (const CellType &cellType : m_automatonRules.getCellTypes())
        prototypes.push_back(m_automatonRules.getNewborn(cellType.symbol));
    AutomatonOptions options = m_automatonRules.getOptions();
    options.firstInPlaceCycle = isInPlace ? std::optional(1) : std::nullopt;
    return std::make_shared<AutomatonRuleSet>(m_automatonRules.getMetadata(), std::move(prototypes),
                                              options);
}

} // namespace meadow
