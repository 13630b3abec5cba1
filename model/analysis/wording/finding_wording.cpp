#include "model/analysis/wording/finding_wording.h"

#include "model/analysis/wording/finding_formatter.h"
#include "model/conditions/condition_wording.h"

namespace meadow {

FindingText FindingFormatter::formatText() const
{
    for (const auto formatTopic :
         {&FindingFormatter::formatLifespanDifference, &FindingFormatter::formatConditionDifference,
          &FindingFormatter::formatRuleListDifference, &FindingFormatter::formatLoopDifference,
          &FindingFormatter::formatCellFinding, &FindingFormatter::formatTranscriptFinding,
          &FindingFormatter::formatTicFinding, &FindingFormatter::formatActionFinding,
          &FindingFormatter::formatRandomnessFinding, &FindingFormatter::formatCallFinding,
          &FindingFormatter::formatProgramFinding}) {
        if (FindingText text = (this->*formatTopic)(); !text.sentence.isEmpty())
            return text;
    }
    return {};
}

QString FindingFormatter::formatProgramSubject() const
{
    return m_audience == Audience::Student ? tr("your program") : tr("the program");
}

QString FindingFormatter::formatConditionArgument(Argument name) const
{
    const QString shorthand = getText(name);
    const QString clause = describeCondition(shorthand, m_rules.getCellTypes());
    //: %1 is a condition as a clause, and %2 is the same condition in the handout's shorthand.
    return shorthand == u"else" ? clause : tr("%1 (%2)").arg(clause, shorthand);
}

const CellType &FindingFormatter::getCellType(Argument name) const
{
    const QList<CellType> &cellTypes = m_rules.getCellTypes();
    const auto it = std::ranges::find(cellTypes, getText(name), &CellType::name);
    return it == cellTypes.end() ? cellTypes.at(m_rules.getEmptyTypeIndex()) : *it;
}

QString FindingFormatter::getRuleDescription() const
{
    return m_rules.listRules().value(getInteger(Argument::RuleId)).description;
}

FindingText formatFindingText(const Finding &finding, const RuleSet &rules)
{
    if (finding.isRedacted)
        return {formatGroupTitle(finding.getGroup(), rules) + u' '
                + FindingFormatter::tr("This shows only in a private run.")};
    FindingText text = FindingFormatter(finding.id, finding.arguments, rules).formatText();
    if (finding.confidence == Finding::Confidence::Unverified)
        text.sentence =
            FindingFormatter::tr("This is a guess, and not proven. %1").arg(text.sentence);
    else if (finding.confidence == Finding::Confidence::Overfitted)
        text.sentence = FindingFormatter::tr(
                            "This fits, but too few cells show it to be sure; try more runs. %1")
                            .arg(text.sentence);
    return text;
}

QString formatFindingMessage(const Finding &finding, const RuleSet &rules)
{
    return formatFindingText(finding, rules).sentence;
}

QStringList formatFindingMessages(const QList<Finding> &findings, const RuleSet &rules)
{
    QStringList sentences;
    for (const Finding &finding : findings)
        sentences += formatFindingMessage(finding, rules);
    return sentences;
}

QString removeFullStop(const QString &sentence)
{
    return sentence.chopped(sentence.endsWith(u'.') || sentence.endsWith(u'。') ? 1 : 0);
}

QString formatGroupTitle(const FindingGroup &group, const RuleSet &rules)
{
    return FindingFormatter(group.id, group.arguments, rules, FindingFormatter::Audience::Teacher)
        .formatTitle();
}

} // namespace meadow
