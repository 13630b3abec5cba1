#pragma once

#include "model/core/progress_reporter.h"
#include "model/io/file_format.h"

#include <QIODevice>

#include <functional>

namespace meadow {

/// Describes one export to a file.
struct ExportRequest
{
    using FileWriter = std::function<void(const QString &path, const ProgressReporter &)>;

    QString fileStem; ///< The suggested file name, without its suffix.
    FileFormatId format = FileFormatId::Transcript;
    double estimatedByteCount = 0;
    FileWriter writeOutput; ///< Writes the output file. Called on a worker thread.
};

/// Returns a writer that saves one file atomically with `writeContents`.
ExportRequest::FileWriter
makeAtomicFileWriter(std::function<void(QIODevice &, const ProgressReporter &)> writeContents);

} // namespace meadow
