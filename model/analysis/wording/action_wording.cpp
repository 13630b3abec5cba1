#include "model/analysis/wording/finding_formatter.h"
#include "model/conditions/comparison_phrases.h"
#include "model/conditions/condition_formatter.h"
#include "model/core/string_utils.h"
#include "model/simulation/tic.h"

namespace meadow {

namespace {

/// Returns the parsed `text`, or the `else` condition if `text` is empty (an absent argument).
Condition parseConditionArgument(const QString &text)
{
    return text.isEmpty() ? Condition() : parseCondition(text);
}

/// Returns the shape of `condition` if it is a single energy threshold, and otherwise nullopt.
std::optional<ComparisonShape> findEnergyThreshold(const Condition &condition)
{
    if (condition.type != Condition::Type::Compare
        || !condition.usesVariable(Term::Variable::Energy))
        return std::nullopt;
    ComparisonShape shape(condition.comparison, false);
    return shape.type == ComparisonShape::Type::ValueThreshold ? std::optional(std::move(shape))
                                                               : std::nullopt;
}

} // namespace

FindingFormatter::VerbPhrase FindingFormatter::formatAction(const QString &keyword)
{
    switch (parseKeyword(keyword, allActionTypes).value_or(ActionType::Stay)) {
    case ActionType::Move:
        return {tr("moves"), tr("move")};
    case ActionType::Replicate:
        return {tr("replicates"), tr("replicate")};
    case ActionType::Attack:
        return {tr("attacks"), tr("attack")};
    case ActionType::Stay:
        return {tr("stays"), tr("stay")};
    case ActionType::Die:
        break;
    }
    return {tr("dies"), tr("die")};
}

QString FindingFormatter::formatChoiceEnergy() const
{
    const double energy = getReal(Argument::Energy);
    const double roundedEnergy = QString::number(energy, 'g', 6).toDouble();
    // Prints the exact energy if the rounded energy equals a threshold in the sentence.
    for (const Argument name : {Argument::Rule, Argument::PreemptedRule}) {
        const Condition condition = parseConditionArgument(getText(name));
        for (const Comparison *comparison : condition.listComparisons()) {
            if (comparison->findSimpleThreshold() == roundedEnergy)
                return formatExactDecimal(energy);
        }
    }
    return formatExactDecimal(roundedEnergy);
}

QString FindingFormatter::formatNeighborAmounts() const
{
    const QStringList neighborNames = getTexts(Argument::Neighbors);
    QStringList distinctNames = neighborNames;
    distinctNames.removeDuplicates();
    QStringList amounts;
    for (const QString &name : std::as_const(distinctNames))
        amounts += ComparisonPhrases::formatAmount(
            ComparisonPhrases(m_rules.getCellTypes()).findCountedType({.countedName = name}),
            static_cast<int>(neighborNames.count(name)));
    return ComparisonPhrases::joinWithAnd(amounts);
}

QString FindingFormatter::formatActionSentence() const
{
    const QString className = getText(Argument::ClassName);
    const VerbPhrase actual = formatAction(getText(Argument::Actual));
    QStringList expectedActions;
    for (const QString &keyword : getTexts(Argument::Expected))
        expectedActions += formatAction(keyword).infinitive;
    const QString expected = ComparisonPhrases::joinWithOr(expectedActions);
    if (m_id == FindingId::EnclosedActionWrong)
        return tr("With no empty square around it, your %1 %2; it should %3.")
            .arg(className, actual.thirdPerson, expected);

    if (const auto threshold =
            findEnergyThreshold(parseConditionArgument(getText(Argument::PreemptedRule)))) {
        //: %3 is the actual action ("replicates"), %4 the energy bound ("more than 1"), %5 the
        //: neighbors ("4 empty squares"), and %6 the expected action ("move").
        return (threshold->getNumber() == getReal(Argument::Energy)
                    ? tr("At exactly %1 energy your %2 %3; it should need %4. Here, beside %5, it should %6.")
                    : tr("At %1 energy your %2 %3; it should need %4. Here, beside %5, it should %6."))
            .arg(formatChoiceEnergy(), className, actual.thirdPerson,
                 ComparisonPhrases::formatBound(*threshold), formatNeighborAmounts(), expected);
    }

    const Condition rule = parseConditionArgument(getText(Argument::Rule));
    QString sentence =
        (rule.isAlways() || rule.usesVariable(Term::Variable::Random)
             ? tr("At %1 energy, beside %2, your %3 %4; it should %5.")
                   .arg(formatChoiceEnergy(), formatNeighborAmounts(), className,
                        actual.thirdPerson, expected)
             : tr("At %1 energy, beside %2, your %3 %4; it should %5, because %6.")
                   .arg(formatChoiceEnergy(), formatNeighborAmounts(), className,
                        actual.thirdPerson, expected, formatConditionArgument(Argument::Rule)));
    if (m_arguments.contains(Argument::PreemptedRule))
        sentence += u' '
                    + tr("It should %1 only when %2.")
                          .arg(actual.infinitive, formatConditionArgument(Argument::PreemptedRule));
    return sentence;
}

FindingText FindingFormatter::formatActionFinding() const
{
    if (m_id != FindingId::ActionWrong && m_id != FindingId::DefaultActionWrong
        && m_id != FindingId::EnclosedActionWrong)
        return {};
    return makeTicText(
        formatActionSentence(),
        tr("The rules apply in a strict order, and the first that holds decides. Are your tests in that order, with the same comparisons?"));
}

} // namespace meadow
