#pragma once

#include "views/export/export_dialog_base.h"
#include "views/export/renderable.h"

namespace meadow {

/// An export dialog whose image can also be copied to the clipboard or printed.
class PrintableExportDialog : public ExportDialogBase
{
    Q_OBJECT

public:
    /// Opens the print dialog and prints the image if the user accepts.
    void showPrintDialog();

protected:
    static constexpr int maxImageSizePx = 8192;

    explicit PrintableExportDialog(QWidget *parent);

    /// Returns the image that the current options describe.
    virtual Renderable makeRenderable() const = 0;
    void setCopyAndPrintVisible(bool isVisible);

private:
    void copyToClipboard();

    QPushButton *m_copyButton;
    QPushButton *m_printButton;
};

} // namespace meadow
