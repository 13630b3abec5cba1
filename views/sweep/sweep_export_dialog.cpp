#include "views/sweep/sweep_export_dialog.h"

#include "model/sweep/sweep_csv_writer.h"
#include "views/common/widget_factory.h"

#include <QComboBox>

namespace meadow {

SweepExportDialog::SweepExportDialog(std::shared_ptr<const SweepResults> results, QWidget *parent)
    : ExportDialogBase(parent)
    , m_results(std::move(results))
    , m_tableComboBox(new QComboBox)
{
    setWindowTitle(tr("Export the Experiment"));
    m_tableComboBox->setObjectName("table");
    m_tableComboBox->addItems({tr("How often each species dies out"), tr("How each run ends"),
                               tr("The median and the quartiles over time"),
                               tr("Every population of every run")});
    if (isSweepTableAvailable(SweepTable::HeatMap, m_results->getSweepConfig()))
        m_tableComboBox->addItem(tr("The heat map of each species"));
    setUpLayout(makeLabeledField(tr("&Table"), m_tableComboBox), new QWidget);
}

ExportRequest SweepExportDialog::makeRequest() const
{
    const auto table = static_cast<SweepTable>(m_tableComboBox->currentIndex());
    const double sampleCount = table == SweepTable::Quartiles || table == SweepTable::Populations
                                   ? static_cast<double>(m_results->getSampledCycles().size())
                                   : 1;
    const double runCount = table == SweepTable::Runs || table == SweepTable::Populations
                                ? m_results->getSweepConfig().seedCount
                                : 1;
    return {getSweepTableKeys().at(m_tableComboBox->currentIndex()), FileFormatId::SweepCsv,
            22 * sampleCount * runCount * m_results->getValueCount()
                * static_cast<double>(m_results->getObservedSpecies().size()),
            makeAtomicFileWriter(
                [results = m_results, table](QIODevice &file, const ProgressReporter &progress) {
                    writeSweepCsv(*results, table, file, progress);
                })};
}

} // namespace meadow
