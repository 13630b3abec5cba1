#include "views/export/printable_export_dialog.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QPicture>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>

namespace meadow {

PrintableExportDialog::PrintableExportDialog(QWidget *parent)
    : ExportDialogBase(parent)
    , m_copyButton(getButtonBox().addButton(tr("&Copy"), QDialogButtonBox::ActionRole))
    , m_printButton(getButtonBox().addButton(tr("&Print…"), QDialogButtonBox::ActionRole))
{
    connect(m_copyButton, &QPushButton::clicked, this, &PrintableExportDialog::copyToClipboard);
    connect(m_printButton, &QPushButton::clicked, this, &PrintableExportDialog::showPrintDialog);
}

void PrintableExportDialog::setCopyAndPrintVisible(bool isVisible)
{
    m_copyButton->setVisible(isVisible);
    m_printButton->setVisible(isVisible);
}

void PrintableExportDialog::copyToClipboard()
{
    startExport(
        [renderable = makeRenderable()](const ProgressReporter &) { return renderable.toImage(); },
        [](const QImage &image) {
            QGuiApplication::clipboard()->setImage(image);
            return tr("The picture was copied.");
        });
}

void PrintableExportDialog::showPrintDialog()
{
    const auto printer = std::make_shared<QPrinter>();
    printer->setResolution(QPicture().logicalDpiX());
    auto *dialog = new QPrintDialog(printer.get(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, qOverload<QPrinter *>(&QPrintDialog::accepted), this, [this, printer] {
        startExport([renderable = makeRenderable(),
                     printer](const ProgressReporter &) { renderable.printToDevice(*printer); },
                    [] { return tr("The picture was sent to the printer."); });
    });
    dialog->open();
}

} // namespace meadow
