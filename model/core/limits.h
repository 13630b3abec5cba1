#pragma once

#include <QtGlobal>

/// The limits documented in docs/command-line.md.
namespace meadow::limits {

inline constexpr int maxGridSize = 4096;
inline constexpr int maxGuiCycleCount = 1'000'000;
inline constexpr int maxCliCycleCount = 1'000'000'000;
inline constexpr qint64 maxInputBytes = qint64{256} << 20;
inline constexpr qint64 maxRuleFileBytes = qint64{1} << 20;
inline constexpr qint64 maxSourceFileBytes = qint64{4}
                                             << 20; ///< A Java file above this size is not scanned.
inline constexpr qint64 maxSubmissionBytes = qint64{512}
                                             << 20; ///< Size limit after archive extraction.
inline constexpr qint64 maxTotalSubmissionBytes = qint64{8} << 30;
/// The minimum size in bytes that each file, including an empty file, counts toward a size limit.
inline constexpr qint64 minAccountedFileBytes = 4096;
inline constexpr int maxArchiveEntryCount = 500'000;
inline constexpr int maxLineLength = 1 << 20;
inline constexpr int maxAttributeValue = 1'000'000'000; ///< The maximum user-entered age or energy.
inline constexpr int maxSweepValueCount = 1000;
inline constexpr int maxSweepSeedCount = 1'000'000;
inline constexpr qint64 maxSweepSampleCount = 100'000'000;
inline constexpr int maxSpeciesCount = 8;
inline constexpr int maxStateCount = 255;
inline constexpr int maxConditionDepth = 32;
inline constexpr int maxConditionConstant = 1'000'000;

} // namespace meadow::limits
