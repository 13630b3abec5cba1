#include "views/export/export_request.h"

#include "model/io/buffered_writer.h"
#include "model/io/file_utils.h"

namespace meadow {

ExportRequest::FileWriter
makeAtomicFileWriter(std::function<void(QIODevice &, const ProgressReporter &)> writeContents)
{
    return [writeContents = std::move(writeContents)](const QString &path,
                                                      const ProgressReporter &progress) {
        saveAtomically(path, [&](QIODevice &file) {
            writeContents(file, progress);
            progress.reportProgress(1, 1);
        });
    };
}

} // namespace meadow
