#include "model/sweep/sweep_csv_writer.h"

#include "model/core/string_utils.h"
#include "model/io/buffered_writer.h"
#include "model/io/csv.h"

namespace meadow {

namespace {

QByteArray formatQuartiles(const SweepResults::Quartiles &quartiles)
{
    return u"%1,%2,%3"_s
        .arg(formatExactDecimal(quartiles.lowerQuartile), formatExactDecimal(quartiles.median),
             formatExactDecimal(quartiles.upperQuartile))
        .toUtf8();
}

/// Writes the rows for `speciesIndex` and `valueIndex`. `rowPrefix` holds their common columns.
void writeRows(BufferedWriter &out, const SweepResults &results, SweepTable table, int valueIndex,
               int speciesIndex, const QByteArray &rowPrefix, const ProgressReporter &progress)
{
    const QList<int> &cycles = results.getSampledCycles();
    const int lastSampleIndex = static_cast<int>(cycles.size()) - 1;
    const int seedCount = results.getSweepConfig().seedCount;
    if (table == SweepTable::Summary)
        out << rowPrefix << seedCount << ','
            << formatExactDecimal(results.computeExtinctionRate(valueIndex, speciesIndex)) << ','
            << formatQuartiles(results.computeQuartiles(valueIndex, speciesIndex, lastSampleIndex))
            << '\n';
    for (int sampleIndex = 0; table == SweepTable::Quartiles && sampleIndex <= lastSampleIndex;
         ++sampleIndex) {
        progress.reportProgress(sampleIndex, lastSampleIndex);
        out << rowPrefix << cycles.at(sampleIndex) << ','
            << formatQuartiles(results.computeQuartiles(valueIndex, speciesIndex, sampleIndex))
            << '\n';
    }
    for (int seedIndex = 0;
         (table == SweepTable::Runs || table == SweepTable::Populations) && seedIndex < seedCount;
         ++seedIndex) {
        progress.reportProgress(seedIndex, seedCount);
        const QByteArray runPrefix =
            rowPrefix + QByteArray::number(results.makeRunConfig(valueIndex, seedIndex).seed) + ',';
        const std::optional<int> extinctionCycle =
            results.findExtinctionCycle(valueIndex, seedIndex, speciesIndex);
        if (table == SweepTable::Runs)
            out << runPrefix
                << results.getPopulation(valueIndex, seedIndex, speciesIndex, lastSampleIndex)
                << ',' << (extinctionCycle ? QByteArray::number(*extinctionCycle) : QByteArray())
                << '\n';
        for (int sampleIndex = 0;
             table == SweepTable::Populations && sampleIndex <= lastSampleIndex; ++sampleIndex)
            out << runPrefix << cycles.at(sampleIndex) << ','
                << results.getPopulation(valueIndex, seedIndex, speciesIndex, sampleIndex) << '\n';
    }
}

/// Writes one matrix of extinction rates for each species, with a row for each value of the first
/// axis and a column for each value of the second.
void writeHeatMap(BufferedWriter &out, const SweepResults &results)
{
    const SweepConfig &sweep = results.getSweepConfig();
    const SweepAxis &rowAxis = sweep.axes.at(0);
    const SweepAxis &columnAxis = sweep.axes.at(1);
    out << escapeCsvField(rowAxis.parameter.key) << ",species";
    for (const double value : columnAxis.values)
        out << ',' << escapeCsvField(columnAxis.parameter.key + u'=' + formatExactDecimal(value));
    out << '\n';
    for (const int speciesIndex : results.getObservedSpecies()) {
        for (int row = 0; row < rowAxis.values.size(); ++row) {
            out << formatExactDecimal(rowAxis.values.at(row)) << ','
                << escapeCsvField(results.getCellType(speciesIndex).name);
            for (int column = 0; column < columnAxis.values.size(); ++column)
                out << ','
                    << formatExactDecimal(results.computeExtinctionRate(
                           sweep.joinValueIndices({row, column}), speciesIndex));
            out << '\n';
        }
    }
}

} // namespace

bool isSweepTableAvailable(SweepTable table, const SweepConfig &sweep)
{
    return table != SweepTable::HeatMap || sweep.axes.size() == 2;
}

QStringList getSweepTableKeys()
{
    return {u"summary"_s, u"runs"_s, u"spread"_s, u"populations"_s, u"heatmap"_s};
}

void writeSweepCsv(const SweepResults &results, SweepTable table, QIODevice &device,
                   const ProgressReporter &progress)
{
    const std::array headers{"runs,extinct_share,q1,median,q3", "seed,population,extinct_since",
                             "cycle,q1,median,q3", "seed,cycle,population"};
    const SweepConfig &sweep = results.getSweepConfig();
    BufferedWriter out(device);
    if (table == SweepTable::HeatMap) {
        writeHeatMap(out, results);
        out.flushBuffer();
        return;
    }
    for (const SweepAxis &axis : sweep.axes)
        out << escapeCsvField(axis.parameter.key) << ',';
    out << "species," << headers.at(static_cast<size_t>(table)) << '\n';
    for (int valueIndex = 0; valueIndex < results.getValueCount(); ++valueIndex) {
        QString valueFields;
        for (const SweepParameter::Setting &setting : sweep.listSettings(valueIndex))
            valueFields += formatExactDecimal(setting.value) + u',';
        for (const int speciesIndex : results.getObservedSpecies())
            writeRows(out, results, table, valueIndex, speciesIndex,
                      (valueFields + escapeCsvField(results.getCellType(speciesIndex).name) + u',')
                          .toUtf8(),
                      progress.makeSubReporter(valueIndex, results.getValueCount()));
    }
    out.flushBuffer();
}

} // namespace meadow
