#include "model/analysis/wording/finding_formatter.h"
#include "model/conditions/comparison_phrases.h"
#include "model/core/string_utils.h"

namespace meadow {

FindingText FindingFormatter::makeSpeciesText(const QString &sentence, const QString &hint) const
{
    QStringList hints{
        tr("Look at how your program decides what becomes of %1. Step back one cycle from the first error, and work that cell out by hand.")
            .arg(getCellType().getDisplayPlural()),
        hint};
    if (m_arguments.contains(Argument::RuleId))
        hints += tr("The rule to read again in the handout is the one behind this: %1")
                     .arg(getRuleDescription());
    return {capitalizeText(sentence), hints};
}

FindingFormatter::VerbPhrase FindingFormatter::formatOutcome(Argument name) const
{
    const CellType &oldType = getCellType();
    const CellType &newType = getCellType(name);
    const QString oldName = oldType.getDisplayName();
    const QString newborn = ComparisonPhrases::formatNewborn(newType);
    if (oldType.isEmpty() && newType.isEmpty())
        return {tr("leaves a square empty"), tr("leave the square empty")};
    if (oldType.isEmpty())
        return {tr("fills an empty square with %1").arg(newborn),
                tr("fill an empty square with %1").arg(newborn)};
    if (newType.isEmpty())
        return {tr("lets the %1 die").arg(oldName), tr("let the %1 die").arg(oldName)};
    if (oldType == newType)
        return {tr("keeps the %1 alive").arg(oldName), tr("keep the %1 alive").arg(oldName)};
    return {tr("replaces the %1 with %2").arg(oldName, newborn),
            tr("replace the %1 with %2").arg(oldName, newborn)};
}

FindingText FindingFormatter::formatLifespanDifference() const
{
    const QString plural = getCellType().getDisplayPlural();
    //: %1 is a plural, such as "rabbits".
    const QString subject =
        (m_audience == Audience::Student ? tr("your %1") : tr("the %1")).arg(plural);
    const auto lifespanDelta =
        static_cast<int>(std::abs(getInteger(Argument::Actual) - getInteger(Argument::Expected)));
    const auto makeLifespanText = [&](const QString &sentence) {
        return makeSpeciesText(
            sentence.arg(subject, QString::number(getInteger(Argument::Actual)),
                         QString::number(getInteger(Argument::Expected))),
            tr("An animal has age 0 in the first cycle in which it is seen. In how many cycles should one be seen, and in how many is yours?"));
    };
    switch (m_id) {
    case FindingId::AgeOffsetAtBirth:
    case FindingId::AgeOffsetAtStart:
        return makeSpeciesText(
            (m_id == FindingId::AgeOffsetAtBirth
                 ? tr("%1 are born one cycle too old, although those of the start have the right age.")
                 : tr("%1 start the run one cycle too old, although newborn ones have the right age."))
                .arg(subject),
            tr("What age does an animal have in the first cycle in which it is seen? Is that the same in every place that makes one?"));
    case FindingId::LifespanMissing:
        return makeSpeciesText(
            tr("%1 never die of old age, but each should die when %2.")
                .arg(subject, formatConditionArgument(Argument::Rule)),
            tr("Does a survivor really grow older, or is it made anew in each cycle? Is its age ever tested?"));
    case FindingId::LifespanTooLong:
        return makeLifespanText(
            tr("%1 live %n cycle(s) too long: they die at age %2, but should die at age %3.",
               nullptr, lifespanDelta));
    case FindingId::LifespanTooLongAtLeast:
        return makeLifespanText(tr(
            "%1 live at least %n cycle(s) too long: they reach age %2, but should die at age %3.",
            nullptr, lifespanDelta));
    case FindingId::LifespanTooShort:
        return makeLifespanText(tr(
            "%1 die %n cycle(s) too early, or are born too old: they die at age %2, but should live to age %3.",
            nullptr, lifespanDelta));
    case FindingId::LifespanAdded:
        return makeSpeciesText(
            tr("%1 lets the %2 die of old age at age %3, but in the rules it never ages.")
                .arg(formatProgramSubject(), getCellType().getDisplayName(),
                     QString::number(getInteger(Argument::Actual))),
            tr("Does this species share code with the animals, their ageing included?"));
    default:
        return {};
    }
}

FindingText FindingFormatter::formatConditionDifference() const
{
    const auto makeConditionText = [this](const QString &sentence, const QString &hint) {
        //: %1 is "your program" or "the program", and %2 is an outcome such as "lets the fox die".
        //: %3 is the actual condition, and %4 the expected condition.
        const QString clause =
            tr("%1 %2 when %3, but should do so when %4")
                .arg(formatProgramSubject(), formatOutcome(Argument::Outcome).thirdPerson,
                     formatConditionArgument(Argument::Actual),
                     formatConditionArgument(Argument::Expected));
        return makeSpeciesText(sentence.arg(clause), hint);
    };
    switch (m_id) {
    case FindingId::ConditionBoundary:
        return makeConditionText(
            tr("The case of equal numbers goes the wrong way: %1."),
            tr("\"More than\" and \"at least\" differ only when the two numbers are equal. Which does the handout say?"));
    case FindingId::ConditionThreshold:
        return makeConditionText(tr("A number is off: %1."),
                                 tr("Compare each number in your tests with the handout's."));
    case FindingId::ConditionConnective:
        return makeConditionText(tr("\"And\" and \"or\" are mixed up: %1."),
                                 tr("Must both things be true, or is one enough?"));
    case FindingId::ConditionReversed:
        return makeConditionText(tr("A comparison is the wrong way round: %1."),
                                 tr("Say your test aloud. Which side is meant to be the larger?"));
    case FindingId::ConditionFactor:
        return makeConditionText(
            tr("A factor is wrong or on the wrong side: %1."),
            tr("Try your test with small numbers. Which count gets multiplied?"));
    case FindingId::ConditionSpecies:
        return makeConditionText(
            tr("The wrong species is counted: %1."),
            tr("Which neighbours does this case depend on, and which does your test count?"));
    case FindingId::ConditionOperandMissing:
        return makeConditionText(tr("Part of a condition is missing: %1."),
                                 tr("How many things does the handout ask for in this case?"));
    case FindingId::ConditionOperandAdded:
        return makeConditionText(
            tr("A condition has one part too many: %1."),
            tr("Does the handout really ask for everything that your test does?"));
    case FindingId::ConditionOperator:
    case FindingId::ConditionReplaced:
        return makeConditionText(
            tr("A condition is wrong: %1."),
            tr("Write the handout's sentence as a comparison of counts, and hold it beside yours."));
    default:
        return {};
    }
}

FindingText FindingFormatter::formatRuleListDifference() const
{
    switch (m_id) {
    case FindingId::OutcomeWrong:
    case FindingId::DefaultOutcomeWrong:
        return makeSpeciesText(
            tr("When %1, %2 %3, but should %4.")
                .arg(formatConditionArgument(Argument::Rule), formatProgramSubject(),
                     formatOutcome(Argument::Actual).thirdPerson,
                     formatOutcome(Argument::Expected).infinitive),
            tr("The test is right. What does your program put on the square when it holds?"));
    case FindingId::RuleMissing:
        return makeSpeciesText(
            tr("A rule is missing, or never takes effect: %1 should %2 when %3.")
                .arg(formatProgramSubject(), formatOutcome(Argument::Outcome).infinitive,
                     formatConditionArgument(Argument::Rule)),
            tr("Tick off the handout's cases for this species one by one. If they are all there, can an earlier or a later one undo this one?"));
    case FindingId::RuleOrder:
        return makeSpeciesText(
            tr("Two rules are in the wrong order: %1 first %2 when %3, but should first %4 when %5.")
                .arg(formatProgramSubject(), formatOutcome(Argument::Outcome).thirdPerson,
                     formatConditionArgument(Argument::Rule),
                     formatOutcome(Argument::PreemptedOutcome).infinitive,
                     formatConditionArgument(Argument::PreemptedRule)),
            tr("When two cases both hold, the first in the handout decides. Can a later test of yours overwrite an earlier result?"));
    case FindingId::RuleAdded:
        return makeSpeciesText(
            tr("%1 follows a rule that does not exist: it %2 when %3.")
                .arg(formatProgramSubject(), formatOutcome(Argument::Outcome).thirdPerson,
                     formatConditionArgument(Argument::Rule)),
            tr("Could a test that is meant for another species apply here too? \"And\" binds tighter than \"or\", so check your brackets."));
    case FindingId::PredicatesUndetected:
        return {tr("For %1, %2 adds one of these tests in a place where it seldom matters: %3")
                    .arg(getCellType().getDisplayPlural(), formatProgramSubject(),
                         getTexts(Argument::Actual).join(u", "_s))};
    default:
        return {};
    }
}

} // namespace meadow
