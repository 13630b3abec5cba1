#pragma once

#include "views/export/export_dialog_base.h"
#include "views/teaching/worksheet_pdf_exporter.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace meadow {

class WorksheetPreview;

/// Previews a worksheet and its answer key, and exports them as two PDFs in the same directory.
class WorksheetDialog : public ExportDialogBase
{
    Q_OBJECT

public:
    explicit WorksheetDialog(std::shared_ptr<const RuleSet> rules, QWidget *parent = nullptr);

protected:
    ExportRequest makeRequest() const override;

private:
    WorksheetPdfExporter makeExporter() const;
    void updatePreview();

    std::shared_ptr<const RuleSet> m_rules;
    QSpinBox *m_variantCountSpinBox;
    QSpinBox *m_seedSpinBox;
    QComboBox *m_pageSizeComboBox;
    QCheckBox *m_rulesCheckBox;
    WorksheetPreview *m_questionPreview;
    WorksheetPreview *m_answerKeyPreview;
    BackgroundTask m_previewTask{this};
};

} // namespace meadow
