#pragma once

#include "model/formats/world_file.h"
#include "model/io/buffered_writer.h"

/// HugLife's `.world` files: a line `name x y [energy]` for each creature and wall.
namespace meadow {

inline constexpr int labWorldSize = 15;

WorldParseResult readHugLifeWorld(LineReader &input, const RuleSet &rules, std::optional<int> size);
void writeHugLifeWorld(BufferedWriter &out, const InitialState &world, const RuleSet &rules);

/// Writes the subset of `world` that the original lab can load: no size line, energies or walls,
/// and no position outside 15x15.
void writeLabWorld(BufferedWriter &out, const InitialState &world, const RuleSet &rules);
/// Returns one warning for each category of data that writeLabWorld() omits from `world`.
QStringList listLabExportWarnings(const InitialState &world, const RuleSet &rules);

} // namespace meadow
