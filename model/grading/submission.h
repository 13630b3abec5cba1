#pragma once

#include "model/core/progress_reporter.h"
#include "model/core/temporary_directory.h"

namespace meadow {

struct SubmittedFile
{
    QString name;   ///< Relative path within the submission; never contains "..".
    QString path;   ///< Path of the contents on disk.
    QString origin; ///< The location shown to the teacher.
    /// Of two versions of the same file, the higher `version` is used.
    qint64 version = 0;
    bool isTextEntry = false; ///< True for an LMS page that wraps typed or pasted text.
};

/// All files that one student submitted.
struct Submission
{
    QString student;
    QString id; ///< The LMS id, if there is one.
    QList<SubmittedFile> files;
    QStringList errors; ///< Messages for files that could not be opened.
};

/// Removes the leading directories common to all `files`, stopping at a Java package directory.
void stripCommonDirectories(QList<SubmittedFile> &files);

/// Returns `submission` with archives extracted into `tempDirectory`, text entries converted to
/// plain text, only the latest version of each file, and common leading directories removed.
Submission extractSubmission(Submission submission, const TemporaryDirectory &tempDirectory,
                             const ProgressReporter &progress);

} // namespace meadow
