#include "tests/support/inference_fixtures.h"

#include "model/automaton/builtin_species.h"
#include "model/conditions/condition_formatter.h"
#include "tests/support/mutant_fixtures.h"

namespace meadow::test {

std::shared_ptr<const AutomatonRuleSet>
makeFoxesMutant(const QList<std::pair<QString, QString>> &replacements)
{
    return std::dynamic_pointer_cast<const AutomatonRuleSet>(makeMutantRules(replacements));
}

std::vector<std::shared_ptr<const AlignedTranscript>>
makeAlignedTranscripts(const std::shared_ptr<const AutomatonRuleSet> &studentRules,
                       const QList<RunParameters> &runs)
{
    std::vector<std::shared_ptr<const AlignedTranscript>> transcripts;
    for (const RunParameters &run : runs)
        transcripts.push_back(std::make_shared<AlignedTranscript>(
            makeFoxesRules(), makeReferenceTranscript(studentRules, run)->getTranscript(), run));
    return transcripts;
}

QString formatSpeciesRules(const MutatedSpeciesRules &speciesRules)
{
    QStringList ruleTexts;
    for (const MutatedSpeciesRules::Rule &rule : speciesRules.rules)
        ruleTexts +=
            formatCondition(rule.condition) + " -> " + QString("XRG.").at(rule.nextTypeIndex);
    return ruleTexts.join("; ");
}

} // namespace meadow::test
