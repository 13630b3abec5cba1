#include "views/export/export_dialog_base.h"

#include "model/io/file_utils.h"
#include "views/common/file_dialogs.h"
#include "views/common/message_bar.h"
#include "views/common/message_box.h"
#include "views/common/widget_factory.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace meadow {

namespace {

constexpr double largeFileThresholdBytes = 50e6;

} // namespace

ExportDialogBase::ExportDialogBase(QWidget *parent)
    : QDialog(parent)
    , m_statusLabel(makePlainLabel())
    , m_progressBar(makeTaskProgressBar())
    , m_buttonBox(new QDialogButtonBox(QDialogButtonBox::Cancel))
{
    m_statusLabel->setObjectName("status");
    m_statusLabel->setWordWrap(true);
    m_buttonBox->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    connect(m_buttonBox, &QDialogButtonBox::accepted, this, &ExportDialogBase::confirmExport);
    connect(m_buttonBox, &QDialogButtonBox::rejected, this, &ExportDialogBase::reject);
    connect(&m_exportTask, &BackgroundTask::progressChanged, this, [this](int completedSteps) {
        m_progressBar->setMaximum(completedSteps > 0 ? BackgroundTask::progressStepCount : 0);
        m_progressBar->setValue(completedSteps);
    });
    connect(&m_exportTask, &BackgroundTask::failed, this,
            [this](const QString &message) { setExporting(false, message); });
}

void ExportDialogBase::openWithAutoDelete(MessageBar &messageBar)
{
    setAttribute(Qt::WA_DeleteOnClose);
    connect(this, &ExportDialogBase::exportFinished, &messageBar, &MessageBar::showInfo);
    open();
}

void ExportDialogBase::setUpLayout(QWidget *optionsWidget, QWidget *previewWidget)
{
    m_optionsWidget = optionsWidget;
    auto *footerLayout = new QHBoxLayout;
    footerLayout->addWidget(m_statusLabel, 1);
    footerLayout->addWidget(m_progressBar, 1);
    footerLayout->addWidget(m_buttonBox);
    auto *columnLayout = new QVBoxLayout(this);
    columnLayout->addWidget(optionsWidget);
    columnLayout->addWidget(previewWidget, 1);
    columnLayout->addLayout(footerLayout);
    m_progressBar->hide();
    // setDefault() only works after the button has been added to the dialog.
    for (QPushButton *button : m_buttonBox->findChildren<QPushButton *>())
        button->setDefault(m_buttonBox->buttonRole(button) == QDialogButtonBox::AcceptRole);
}

void ExportDialogBase::setStatusText(const QString &status)
{
    if (!m_exportTask.isRunning())
        m_statusLabel->setText(status);
}

void ExportDialogBase::confirmExport()
{
    const ExportRequest request = makeRequest();
    if (request.estimatedByteCount < largeFileThresholdBytes) {
        showDestinationDialog(request);
        return;
    }
    const QString sizeText = locale().formattedDataSize(
        static_cast<qint64>(request.estimatedByteCount), 0, QLocale::DataSizeSIFormat);
    showMessageBox(
        this,
        {.icon = QMessageBox::Warning,
         .title = windowTitle(),
         .text = tr("This file will be very large, about %1. Make it anyway?").arg(sizeText),
         .standardButtons = QMessageBox::Yes | QMessageBox::No,
         .defaultRole = QMessageBox::NoRole},
        this, [this, request](QMessageBox::ButtonRole role) {
            if (role == QMessageBox::YesRole)
                showDestinationDialog(request);
        });
}

void ExportDialogBase::showDestinationDialog(const ExportRequest &request)
{
    showSaveFileDialog(
        this, windowTitle(), FileFormat::fromId(request.format).makeFileName(request.fileStem),
        request.format, [this, writeOutput = request.writeOutput](const QString &path) {
            startExport(
                [writeOutput, path](const ProgressReporter &progress) {
                    writeOutput(path, progress);
                    return path;
                },
                [](const QString &outputPath) {
                    return tr("It was exported to %1.").arg(QDir::toNativeSeparators(outputPath));
                });
        });
}

void ExportDialogBase::reject()
{
    if (!m_exportTask.isRunning()) {
        QDialog::reject();
        return;
    }
    m_exportTask.cancelTask();
    setExporting(false, tr("The export was cancelled."));
}

void ExportDialogBase::setExporting(bool isExporting, const QString &status)
{
    m_optionsWidget->setEnabled(!isExporting);
    for (QAbstractButton *button : m_buttonBox->buttons())
        button->setEnabled(!isExporting
                           || m_buttonBox->buttonRole(button) == QDialogButtonBox::RejectRole);
    // A single image reports no progress, so the bar starts as a busy indicator.
    m_progressBar->setMaximum(0);
    m_progressBar->setVisible(isExporting);
    m_statusLabel->setText(status);
}

} // namespace meadow
