#pragma once

#include "model/core/progress_reporter.h"

#include <QString>

namespace meadow {

/// Returns a hash of the file's contents, to detect external changes. Empty if `path` is not a
/// readable regular file. Bytes beyond limits::maxInputBytes are ignored.
QByteArray computeFileDigest(const QString &path, const ProgressReporter &progress = {});

} // namespace meadow
