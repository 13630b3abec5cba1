#pragma once

#include "model/core/progress_reporter.h"
#include "model/simulation/lesson.h"

#include <QStringList>

namespace meadow {

struct LoadResult
{
    Lesson lesson;
    QStringList warnings; ///< Warnings, including skipped input and assumed values.
    bool isLessonFile = false;
    QByteArray fileDigest; ///< The computeFileDigest() of a lesson file, computed before the file
                           ///< was read.
};

/// Loads a lesson (`.meadow`), a rule file (`.toml`) or a world. Rule files and worlds keep the
/// compatible parts of `currentConfig`. Throws UserError.
LoadResult loadDocument(const QString &path, const RunConfig &currentConfig,
                        const ProgressReporter &progress = {});

/// Loads a world from the clipboard `text`. Like loadDocument(), uses the rules of `currentConfig`
/// if they can parse `text`; otherwise the first bundled rule set that can parse it.
LoadResult loadPastedWorld(const QString &text, const RunConfig &currentConfig);

} // namespace meadow
