#pragma once

#include "model/io/file_format.h"

#include <functional>

class QMimeData;
class QWidget;

namespace meadow {

using PathHandler = std::function<void(const QString &)>;

/// Opens a save dialog and returns immediately, without a nested event loop. `callback` is not
/// called if the user cancels. A file name without a suffix gets the suffix of `suggestedName`.
void showSaveFileDialog(QWidget *parent, const QString &title, const QString &suggestedName,
                        FileFormatId format, const PathHandler &callback);

void showOpenFileDialog(QWidget *parent, const QString &title, const QList<FileFormatId> &formats,
                        const PathHandler &callback);

void showOpenFilesDialog(QWidget *parent, const QString &title, const QList<FileFormatId> &formats,
                         const std::function<void(const QStringList &)> &callback);
void showDirectoryDialog(QWidget *parent, const QString &title, const PathHandler &callback);

/// Returns the local file paths in the drag-and-drop payload `mimeData`.
QStringList getLocalFilePaths(const QMimeData &mimeData);

} // namespace meadow
