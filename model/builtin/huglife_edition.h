#pragma once

#include "model/builtin/edition.h"
#include "model/huglife/huglife_rule_set.h"

namespace meadow {

using HugLifeRuleSetList = std::vector<std::shared_ptr<const HugLifeRuleSet>>;

/// Returns the bundled editions of the HugLife handout. In edition selection, the earlier edition
/// takes precedence in a tie.
const HugLifeRuleSetList &getEditions();
/// Returns a message with the rule that distinguishes `edition`, one of getEditions().
QString describeEdition(const RuleSet &edition);

/// Returns the edition that `markers` identify, or null if markers are missing or conflict.
std::shared_ptr<const HugLifeRuleSet> recognizeEdition(const LabMarkers &markers);

/// Returns whether the handout leaves the action of species `typeIndex` at an energy of exactly 1
/// unspecified.
bool mayReplicateAtEnergyOne(const RuleSet &rules, int typeIndex);
/// Returns the warning for a creature that is accepted only because of mayReplicateAtEnergyOne().
QString formatReplicationAtEnergyOneWarning();
/// Returns whether the handout accepts any legal direction for `action`, whether chosen randomly or
/// deterministically.
bool allowsFixedDirection(const RuleSet &rules, int typeIndex, ActionType action);
/// Returns whether the lab's worlds create species `typeIndex` with its default constructor.
bool isDefaultConstructed(const RuleSet &rules, int typeIndex);
/// Returns false for the sample creature, which the handout allows students to change.
bool isStudentCreature(const HugLifeRuleSet &rules, int typeIndex);

/// Returns whether `ruleId`, an index into RuleSet::listRules, belongs to a student-written
/// creature and is reachable.
bool isRuleChecked(const HugLifeRuleSet &rules, int ruleId);

} // namespace meadow
