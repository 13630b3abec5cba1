#pragma once

#include "model/analysis/wording/finding_wording.h"

namespace meadow {

/// Implements finding_wording.h. Each topic has its own source file.
class FindingFormatter
{
    Q_DECLARE_TR_FUNCTIONS(meadow::FindingFormatter)

public:
    /// Selects the subject of a sentence: "your program" for Student, "the program" for Teacher.
    enum class Audience { Student, Teacher };

    /// `arguments` and `rules` must outlive this object.
    FindingFormatter(FindingId id, const FindingArguments &arguments, const RuleSet &rules,
                     Audience audience = Audience::Student)
        : m_id(id)
        , m_arguments(arguments)
        , m_rules(rules)
        , m_audience(audience)
    {
    }

    FindingText formatText() const;
    /// Returns the title of a finding group. The constructor's `id` and `arguments` must come from
    /// a FindingGroup.
    QString formatTitle() const;

private:
    struct VerbPhrase
    {
        QString thirdPerson; ///< The third-person form, such as "moves".
        QString infinitive;  ///< The infinitive form, such as "move".
    };

    // Each per-topic format function returns an empty sentence if m_id belongs to another topic.
    FindingText formatLifespanDifference() const;
    FindingText formatConditionDifference() const;
    FindingText formatRuleListDifference() const;
    FindingText formatLoopDifference() const;
    FindingText formatCellFinding() const;
    FindingText formatTranscriptFinding() const;
    FindingText formatTicFinding() const;
    FindingText formatActionFinding() const;
    FindingText formatRandomnessFinding() const;
    FindingText formatCallFinding() const;
    FindingText formatProgramFinding() const;
    QString formatTranscriptTitle() const;
    QString formatLoopTitle() const;
    QString formatCreatureTitle() const;
    QString formatProgramTitle() const;

    FindingText makeSpeciesText(const QString &sentence, const QString &hint) const;
    /// Returns "your program" or "the program".
    QString formatProgramSubject() const;
    /// Returns the condition in the argument `name` in words, followed by its shorthand.
    QString formatConditionArgument(Argument name) const;
    /// Returns the effect of a rule that produces the type in the argument `name`.
    VerbPhrase formatOutcome(Argument name) const;
    static VerbPhrase formatAction(const QString &keyword);
    QString formatChoiceEnergy() const;
    QString formatNeighborAmounts() const;
    QString formatActionSentence() const;
    QString formatNeighborPositions() const;
    QString formatTransition() const;
    QString formatAges() const;
    QString formatPositionArguments() const;
    QString formatCause() const;
    FindingText makeTicText(const QString &sentence, const QString &hint) const;
    QString formatEnergyDelta(Argument finalEnergy) const;
    QString formatColor(Argument name) const;
    QString formatTargetAdvice() const;
    FindingText formatProbability(const QString &restriction) const;
    QString formatMethod() const;

    QString getText(Argument name) const { return m_arguments.getValue<QString>(name); }
    QStringList getTexts(Argument name) const { return m_arguments.getValue<QStringList>(name); }
    qint64 getInteger(Argument name) const { return m_arguments.getValue<qint64>(name); }
    double getReal(Argument name) const { return m_arguments.getValue<double>(name); }
    int getCount() const { return static_cast<int>(getInteger(Argument::Count)); }
    /// Returns the cell type named by argument `name`, or the empty cell type if no type has that
    /// name.
    const CellType &getCellType(Argument name = Argument::Species) const;
    QString getRuleDescription() const;

    FindingId m_id;
    const FindingArguments &m_arguments;
    const RuleSet &m_rules;
    Audience m_audience;
};

} // namespace meadow
