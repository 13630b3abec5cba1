#include "views/common/file_dialogs.h"

#include <QFileDialog>
#include <QMimeData>

namespace meadow {

namespace {

QFileDialog *makeFileDialog(QWidget *parent, const QString &title,
                            const QList<FileFormatId> &formats, const PathHandler &callback)
{
    auto *dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QStringList filters;
    for (const FileFormatId format : formats)
        filters += FileFormat::fromId(format).dialogFilter;
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, callback, Qt::QueuedConnection);
    return dialog;
}

} // namespace

void showSaveFileDialog(QWidget *parent, const QString &title, const QString &suggestedName,
                        FileFormatId format, const PathHandler &callback)
{
    QFileDialog *dialog = makeFileDialog(parent, title, {format}, callback);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    dialog->open();
}

void showOpenFileDialog(QWidget *parent, const QString &title, const QList<FileFormatId> &formats,
                        const PathHandler &callback)
{
    QFileDialog *dialog = makeFileDialog(parent, title, formats, callback);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void showOpenFilesDialog(QWidget *parent, const QString &title, const QList<FileFormatId> &formats,
                         const std::function<void(const QStringList &)> &callback)
{
    QFileDialog *dialog = makeFileDialog(parent, title, formats, [](const QString &) {});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, callback, Qt::QueuedConnection);
    dialog->open();
}

void showDirectoryDialog(QWidget *parent, const QString &title, const PathHandler &callback)
{
    QFileDialog *dialog = makeFileDialog(parent, title, {}, callback);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

QStringList getLocalFilePaths(const QMimeData &mimeData)
{
    QStringList paths;
    for (const QUrl &url : mimeData.urls()) {
        if (url.isLocalFile())
            paths += url.toLocalFile();
    }
    return paths;
}

} // namespace meadow
