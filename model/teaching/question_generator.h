#pragma once

#include "model/core/java_random.h"
#include "model/teaching/question_type.h"

namespace meadow {

/// Generates questions. The same rules and seed produce the same sequence.
class QuestionGenerator
{
public:
    /// Throws UserError if no question can be generated from the rules of `type`.
    QuestionGenerator(std::shared_ptr<const QuestionType> type, qint64 seed,
                      const ProgressReporter &progress = {});

    const QuestionType &getType() const { return *m_type; }
    /// Returns the number of rules that have samples. Each such rule occurs once per getRuleCount()
    /// questions.
    int getRuleCount() const { return static_cast<int>(m_samplesByRule.size()); }
    /// Returns a question about one cell. Most questions are boundary cases: changing one neighbor,
    /// or the attribute by one step, changes the matching rule.
    Question generateQuestion();
    /// Returns a question about a complete grid of `size`. Requires
    /// QuestionType::hasFullGridMode().
    Question generateGridQuestion(int size);

private:
    struct Sample
    {
        InitialState
            initialState; ///< The first placement is the cell that the question asks about.
        qint64 seed = 0;
    };

    Placement makeRandomPlacement(Position position, int typeIndex);
    Sample makeRandomSample();
    std::optional<Question> makeQuestion(const Sample &sample) const;
    /// Returns the id of the rule that decides in `sample`, or -1.
    int findRuleId(const Sample &sample) const;
    bool isBoundaryCase(const Sample &sample) const;

    std::shared_ptr<const QuestionType> m_type;
    QuestionType::SampleSpec m_sampleSpec;
    JavaRandom m_random;
    QMap<int, QList<Sample>> m_samplesByRule; ///< The samples, keyed by rule id.
    QList<int> m_remainingRuleIds;
};

} // namespace meadow
