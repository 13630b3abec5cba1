#pragma once

#include "model/builtin/huglife_edition.h"

namespace meadow {

/// The sample count per neighborhood class, for a probabilistic rule and for a random direction.
/// docs/checking.md derives the smallest detectable deviation from these values.
inline constexpr int ruleSampleCount = 16'000;
inline constexpr int directionSampleCount = 12'000;

/// Returns the harness commands for one creature type, one per line, with tab-separated fields:
///
/// - `creature CLASS` selects the class for the following commands.
/// - `default` calls the parameterless constructor.
/// - `new ENERGY` calls the constructor, name() and color().
/// - `call ENERGY NEIGHBORS METHOD DIRECTION PREY_ENERGY` calls a callback and color().
/// - `choose ENERGY NEIGHBORS CALL_COUNT` queues calls of chooseAction().
/// - `sample TIMEOUT_MS` executes the queued calls.
///
/// They are preceded by `skip CLASS METHOD`, `class CLASS NAME QUALIFIED_CLASS` and `neighbor NAME
/// CLASS`.
///
/// The plan covers every arrangement of neighbors, at energies at and near each threshold. A
/// callback is called only for inputs for which the rules can select it, since a student may rely
/// on that precondition. The plan is valid for each of `editions`, which must have the same cell
/// types.
QByteArray planCreatureProbe(const HugLifeRuleSetList &editions, int typeIndex, int timeoutMs);

} // namespace meadow
