#pragma once

#include "model/analysis/inference/mutated_species_rules.h"
#include "model/analysis/inference/observation_table.h"

namespace meadow::test {

/// The type indices of the foxes rule set.
enum FoxesTypeIndex { FoxIndex, RabbitIndex, GrassIndex, EmptyIndex };

/// Returns the foxes rules with each (from, to) pair of `replacements` applied to their file text.
std::shared_ptr<const AutomatonRuleSet>
makeFoxesMutant(const QList<std::pair<QString, QString>> &replacements);

/// Returns the output of `studentRules` for each of `runs`, aligned with the foxes rules.
std::vector<std::shared_ptr<const AlignedTranscript>>
makeAlignedTranscripts(const std::shared_ptr<const AutomatonRuleSet> &studentRules,
                       const QList<RunParameters> &runs);

/// Formats the rules of one species of the foxes rule set: "#G>#R -> G; else -> .".
QString formatSpeciesRules(const MutatedSpeciesRules &speciesRules);

} // namespace meadow::test
