#pragma once

#include "model/formats/world_file.h"

namespace meadow {

/// Returns whether `path` ends in ".rle" or ".cells".
bool isPatternFile(const QString &path);
/// Detects a Life pattern by the name of `input`, an RLE header, or a first line starting with
/// "!Name:".
bool isLifePattern(LineReader &input);

/// Reads a Life pattern in RLE or plaintext format and centers it in a world of `size`. `size`
/// defaults to the torus size in the header, or else the pattern size plus a margin. Throws
/// UserError with the file name and line number.
WorldParseResult readPattern(LineReader &input, const RuleSet &rules, std::optional<int> size);

} // namespace meadow
