#pragma once

#include "model/core/background_task.h"
#include "views/export/export_request.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QProgressBar;

namespace meadow {

class MessageBar;

/// Base class for dialogs that write a file in a background task, with a progress bar. Asks for
/// confirmation if the estimated file size is large. Canceling leaves no partial file.
class ExportDialogBase : public QDialog
{
    Q_OBJECT

public:
    /// Opens the dialog, deletes it on close, and shows its completion message in `messageBar`.
    void openWithAutoDelete(MessageBar &messageBar);
    /// During an export, cancels the export and leaves the dialog open.
    void reject() override;

signals:
    void exportFinished(const QString &message);

protected:
    explicit ExportDialogBase(QWidget *parent);

    /// Returns the export that the current options describe.
    virtual ExportRequest makeRequest() const = 0;

    void setUpLayout(QWidget *optionsWidget, QWidget *previewWidget);
    QDialogButtonBox &getButtonBox() const { return *m_buttonBox; }
    /// Displays `status`. Has no effect during an export.
    void setStatusText(const QString &status);

    /// Runs `taskFunction` in the background, emits the message returned by `handleResult(result)`,
    /// and closes the dialog.
    template <typename TaskFunction, typename CompletionHandler>
    void startExport(TaskFunction taskFunction, CompletionHandler handleResult)
    {
        setExporting(true, tr("Exporting…"));
        m_exportTask.startTask(std::move(taskFunction),
                               [this, handleResult](const auto &...result) {
                                   emit exportFinished(handleResult(result...));
                                   accept();
                               });
    }

private:
    void confirmExport();
    void showDestinationDialog(const ExportRequest &request);
    void setExporting(bool isExporting, const QString &status);

    QWidget *m_optionsWidget = nullptr;
    QLabel *m_statusLabel;
    QProgressBar *m_progressBar;
    QDialogButtonBox *m_buttonBox;
    BackgroundTask m_exportTask{this};
};

} // namespace meadow
