#include "model/grading/scoring/rubric.h"

#include "model/analysis/criteria.h"
#include "model/analysis/wording/finding_wording.h"
#include "model/core/spelling_suggestion.h"
#include "model/core/user_error.h"

namespace meadow {

namespace {

QString removeWhitespace(const QString &name)
{
    return name.simplified().remove(u' ');
}

} // namespace

Rubric::Criterion Rubric::Criterion::makeForRule(const RuleSet &rules,
                                                 const RuleSet::RuleInfo &ruleInfo)
{
    const QString ruleName = removeFullStop(ruleInfo.description);
    return {criteria::makeKey(rules, ruleInfo), ruleInfo.description,
            tr("There is a mistake in the rule \"%1\".").arg(ruleName),
            tr("the rule \"%1\"").arg(ruleName)};
}

QString Rubric::Criterion::formatResult(double credit, bool hasFinding) const
{
    if (credit == 1)
        return description;
    //: %1 is the topic of a grading criterion, such as "the start".
    return hasFinding ? failureText
                      : tr("There is too little correct output to confirm %1.").arg(topic);
}

Rubric::Rubric(const QList<Criterion> &engineCriteria)
{
    for (const Criterion &criterion : engineCriteria) {
        if (std::ranges::count(m_criteria, criterion.key, &Criterion::key) == 0)
            m_criteria += criterion;
    }
    m_criteria +=
        {{criteria::completion, tr("The output is complete, and the program ends cleanly."),
          tr("The output is incomplete, or the program does not end cleanly."),
          tr("that every run is completed"), 2},
         {criteria::format, tr("The text has the required form."),
          tr("The text is not in the required form."), tr("the form of the text")}};
}

void Rubric::setWeight(const QString &name, double weight)
{
    if (std::isnan(weight) || weight < 0 || weight > maxWeight)
        throw UserError(tr("The weight of \"%1\" must be a number from 0 to %2, not %3.")
                            .arg(name, QString::number(maxWeight), QString::number(weight)));
    QList<Criterion> updatedCriteria = m_criteria;
    QStringList keys;
    bool isKnown = false;
    for (Criterion &criterion : updatedCriteria) {
        keys += criterion.key;
        const QString key = removeWhitespace(criterion.key);
        if (key == removeWhitespace(name)
            || key.section(u':', 0, 0).compare(removeWhitespace(name), Qt::CaseInsensitive) == 0) {
            criterion.weight = weight;
            isKnown = true;
        }
    }
    if (!isKnown)
        throw UserError(
            tr("There is no criterion \"%1\". %2").arg(name, formatSuggestion(name, keys)));
    if (std::ranges::all_of(updatedCriteria,
                            [](const Criterion &criterion) { return criterion.weight == 0; }))
        throw UserError(tr("At least one weight must be above 0."));
    m_criteria = updatedCriteria;
}

void Rubric::setWeight(const QString &assignment)
{
    bool isNumber = false;
    const double weight = assignment.section(u'=', -1).toDouble(&isNumber);
    if (!isNumber || !assignment.contains(u'='))
        throw UserError(
            tr("A weight is a criterion or a species, and a number, as in format=2; not \"%1\".")
                .arg(assignment));
    setWeight(assignment.section(u'=', 0, -2), weight);
}

double Rubric::computePoints(const Criterion &criterion) const
{
    double totalWeight = 0;
    for (const Criterion &otherCriterion : m_criteria)
        totalWeight += otherCriterion.weight;
    return 100 * criterion.weight / totalWeight;
}

double Rubric::computeScore(const CriterionScores &criterionScores) const
{
    double lostPoints = 0;
    for (const Criterion &criterion : m_criteria)
        lostPoints += computePoints(criterion) * (1 - criterionScores.value(criterion.key));
    return lostPoints == 0 ? 100 : std::clamp(std::round((100 - lostPoints) * 10) / 10, 0.0, 99.9);
}

} // namespace meadow
