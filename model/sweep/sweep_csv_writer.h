#pragma once

#include "model/sweep/sweep_results.h"

class QIODevice;

namespace meadow {

/// The CSV tables of a sweep. docs/experiments.md lists the columns.
enum class SweepTable { Summary, Runs, Quartiles, Populations, HeatMap };

/// Returns whether `table` can be written for `sweep`. SweepTable::HeatMap requires two axes.
bool isSweepTableAvailable(SweepTable table, const SweepConfig &sweep);

/// Returns the values of the `--table` option, in the order of SweepTable.
QStringList getSweepTableKeys();

/// Writes `table` to `device` as CSV. `table` must be available for the sweep of `results`. Throws
/// UserError.
void writeSweepCsv(const SweepResults &results, SweepTable table, QIODevice &device,
                   const ProgressReporter &progress = {});

} // namespace meadow
