#pragma once

#include "model/sweep/sweep_results.h"
#include "views/export/export_dialog_base.h"

class QComboBox;

namespace meadow {

/// Exports one result table of a parameter sweep as CSV.
class SweepExportDialog : public ExportDialogBase
{
    Q_OBJECT

public:
    explicit SweepExportDialog(std::shared_ptr<const SweepResults> results,
                               QWidget *parent = nullptr);

protected:
    ExportRequest makeRequest() const override;

private:
    std::shared_ptr<const SweepResults> m_results;
    QComboBox *m_tableComboBox;
};

} // namespace meadow
