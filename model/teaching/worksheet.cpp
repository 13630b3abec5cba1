#include "model/teaching/worksheet.h"

#include "model/conditions/comparison_phrases.h"
#include "model/conditions/condition_formatter.h"
#include "model/conditions/condition_wording.h"
#include "model/core/string_utils.h"

#include <QRegularExpression>

namespace meadow {

namespace {

constexpr int worksheetGridSize = 6;

WorksheetGrid::Cell makeWorksheetCell(const RuleSet &rules, const CellAppearance &appearance)
{
    const CellType &cellType = rules.getCellTypes().at(appearance.value.typeIndex);
    return {cellType.getSymbolString(), appearance.attributeText,
            cellType.category == CellType::Category::Wall};
}

WorksheetGrid copyGridRegion(const SimulationState &state, Position topLeft, int size)
{
    WorksheetGrid grid{size};
    for (int index = 0; index < size * size; ++index) {
        const Position position = topLeft + Position::fromIndex(index, size);
        grid.cells += makeWorksheetCell(state.getRules(), state.getAppearance(position));
        grid.cells.last().isShaded |= state.isEdge(position);
    }
    return grid;
}

/// Returns a sentence that lists the nonzero neighbor counts of the cell at `position`.
QString formatNeighborSentence(const Question &question, Position position)
{
    const QList<CellType> &cellTypes = question.transition->getRules().getCellTypes();
    const QList<int> counts =
        question.transition->getDecision(question.getDecisionIndex(position)).neighborCounts;
    QStringList amounts;
    for (qsizetype typeIndex = 0; typeIndex < counts.size(); ++typeIndex) {
        if (counts.at(typeIndex) > 0)
            amounts +=
                ComparisonPhrases::formatAmount(cellTypes.at(typeIndex), counts.at(typeIndex));
    }
    if (amounts.isEmpty())
        return {};
    //: %1 is a list such as "2 foxes and 6 empty squares".
    return Worksheet::tr("Nearby: %1.").arg(ComparisonPhrases::joinWithAnd(amounts));
}

/// Returns why the rule of `evaluation` matches. A worksheet gives no random numbers, so a
/// condition that uses one is stated without its operand values.
QString formatMatchReason(const RuleEvaluation &evaluation, const QList<CellType> &cellTypes)
{
    const Condition condition = parseCondition(evaluation.condition);
    if (!condition.usesVariable(Term::Variable::Random))
        return evaluation.evaluationText;
    //: %1 is a clause such as "a chance of 50% comes up".
    return Worksheet::tr("The rule applies when %1.").arg(describeCondition(condition, cellTypes));
}

WorksheetSolution makeWorksheetSolution(const QString &answer, const Question &question,
                                        Position position)
{
    const QList<CellType> &cellTypes = question.transition->getRules().getCellTypes();
    const DecisionExplanation explanation =
        question.transition->explainRuleResult(position).decisions.value(0);
    QStringList negatedClauses;
    QStringList reason;
    for (const RuleEvaluation &evaluation : explanation.ruleEvaluations) {
        if (evaluation.status == RuleEvaluation::Status::False)
            negatedClauses += describeCondition(u"not (%1)"_s.arg(evaluation.condition), cellTypes);
        else if (evaluation.status == RuleEvaluation::Status::True)
            reason << formatMatchReason(evaluation, cellTypes) << evaluation.description;
    }
    QStringList tests{formatNeighborSentence(question, position)};
    if (!negatedClauses.isEmpty())
        //: %1 is a list of clauses such as "there are no plips nearby".
        tests += Worksheet::tr("Earlier rules fail: %1.").arg(negatedClauses.join(u"; "_s));
    tests.removeAll(QString());
    return {answer, tests.join(QChar::LineSeparator), reason.join(u' ').simplified()};
}

/// Returns `text` with no-break spaces around its arithmetic operators. A minus sign replaces the
/// hyphen, after which a line may break even before a no-break space.
QString preventEquationBreaks(QString text)
{
    static const QRegularExpression operatorPattern(u" ([+−=≈]) "_s);
    return text.replace(u" - "_s, u" − "_s).replace(operatorPattern, u"\u00A0\\1\u00A0"_s);
}

Worksheet::CellQuestion makeCellQuestion(const QuestionType &type, const Question &question,
                                         std::bitset<9> visibleMask)
{
    const Transition &transition = *question.transition;
    const Position position = question.positions.first();
    WorksheetGrid neighborhood =
        copyGridRegion(*transition.getPreviousState(), position - Position{1, 1}, 3);
    neighborhood.framedPosition = Position{1, 1};
    for (int index = 0; index < neighborhood.cells.size(); ++index)
        neighborhood.cells[index].isVisible = visibleMask[index];

    const DecisionExplanation explanation =
        transition.explainRuleResult(position).decisions.value(0);
    const QStringList answers = type.formatCorrectAnswers(question, position);
    WorksheetSolution solution = makeWorksheetSolution(answers.join(u"; "_s), question, position);
    solution.reason =
        (solution.reason + u' ' + preventEquationBreaks(type.formatCalculation(question)))
            .trimmed();
    if (answers.size() > 1)
        solution.tests =
            Worksheet::tr(
                "Each of these is right, since chance decides among them. In one case: %1")
                .arg(QChar::LineSeparator + solution.tests);

    const NeighborhoodDiagram diagram = explanation.diagram.value_or(NeighborhoodDiagram());
    WorksheetGrid solvedNeighborhood = neighborhood;
    solvedNeighborhood.arrowDirection = diagram.arrowDirection;
    return {neighborhood,
            solvedNeighborhood,
            {1, {makeWorksheetCell(transition.getRules(), diagram.result)}, Position()},
            solution};
}

Worksheet::GridQuestion makeGridQuestion(const Question &question, const QString &instructions)
{
    const Transition &transition = *question.transition;
    const SimulationState &nextState = transition.getCurrentState();
    Worksheet::GridQuestion result{
        .instructions = instructions,
        .before = copyGridRegion(*transition.getPreviousState(), {}, nextState.getSize()),
        .after = copyGridRegion(nextState, {}, nextState.getSize())};
    result.before.rulerCoordinates = result.after.rulerCoordinates =
        nextState.getRules().getCoordinateSystem();
    result.blank = result.after;
    for (const Position position : question.positions) {
        result.blank.cells[position.toIndex(nextState.getSize())] = {};
        result.solutions +=
            makeWorksheetSolution(nextState.formatCellPosition(position) + u' '
                                      + formatQuestionCell(*transition.getPreviousState(), position)
                                      + u" → "_s + formatQuestionCell(nextState, position),
                                  question, position);
    }
    return result;
}

QString formatSymbolLegend(const RuleSet &rules)
{
    QStringList entries;
    for (const CellType &cellType : rules.getCellTypes())
        entries += cellType.getSymbolString() + u"\u00A0=\u00A0"_s + cellType.getDisplayName();
    return entries.join(u"      "_s);
}

QList<Worksheet::RuleGroup> listRuleGroups(const RuleSet &rules,
                                           const QuestionType::WorksheetLayout &layout)
{
    const QList<RuleSet::RuleInfo> ruleInfos = rules.listRules();
    QMap<int, Worksheet::RuleGroup> groupsByTypeIndex;
    for (int ruleId = 0; ruleId < ruleInfos.size(); ++ruleId) {
        const RuleSet::RuleInfo &ruleInfo = ruleInfos.at(ruleId);
        Worksheet::RuleGroup &group = groupsByTypeIndex[ruleInfo.typeIndex];
        group.heading =
            capitalizeText(rules.getCellTypes().at(ruleInfo.typeIndex).getDisplayName());
        group.note = layout.notesByTypeIndex.value(ruleInfo.typeIndex);
        group.rules +=
            {describeCondition(ruleInfo.condition, rules.getCellTypes()), ruleInfo.description,
             ruleInfo.condition + u" →\u00A0"_s + layout.ruleActions.at(ruleId)};
    }
    return groupsByTypeIndex.values();
}

} // namespace

Worksheet::Worksheet(QuestionGenerator &generator, QString variantLabel)
    : label(std::move(variantLabel))
{
    const QuestionType &type = generator.getType();
    const RuleSet &rules = *type.getRules();
    const QuestionType::WorksheetLayout layout = type.getWorksheetLayout();
    title = rules.getDisplayTitle();
    instructions = layout.instructions;
    symbolLegend = formatSymbolLegend(rules);
    ruleIntroduction =
        (tr("For each kind, the first rule that holds decides.") + u' ' + layout.neighborhoodNote)
            .trimmed();
    ruleGroups = listRuleGroups(rules, layout);
    answerLabels = layout.answerLabels;
    while (cellQuestions.size() < cellQuestionCount)
        cellQuestions += makeCellQuestion(type, generator.generateQuestion(), layout.visibleMask);
    if (type.hasFullGridMode())
        gridQuestion = makeGridQuestion(
            generator.generateGridQuestion(worksheetGridSize),
            tr("%1. Work out the next cycle of this whole world.").arg(cellQuestionCount + 1) + u' '
                + layout.gridInstructions);
}

} // namespace meadow
