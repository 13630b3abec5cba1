#pragma once

#include "model/rule_file/rule_document.h"

namespace meadow {

/// Adds a valid species with an unused name, symbol and color to `document`. Returns its index.
int addPresetSpecies(RuleDocument &document);
/// Sets `key` of species `index` to `value`. If the name or symbol changes, updates the rules
/// that refer to it.
void setSpeciesValue(RuleDocument &document, int index, const QString &key, const QString &value);

} // namespace meadow
