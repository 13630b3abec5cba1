#include "app/cli/output_options.h"

#include "app/cli/console.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"

namespace meadow::cli {

void OutputOptions::addOptions(CommandLine &command)
{
    command.addFlag("--explain", printsExplanations,
                    tr("Add the reason for each change, as ;; comments."));
    command.addFlag("--last", printsLastCycleOnly, tr("Print only the final cycle."));
    command.addFlag("--csv", printsCsv, tr("Print the populations, a row for each cycle."));
}

void OutputOptions::addAgesOption(CommandLine &command)
{
    command.addFlag("--ages", printsAges, tr("Set the cells apart, with each animal's age."));
}

void OutputOptions::addTraceOption(CommandLine &command)
{
    command.addFlag("--trace", printsTrace, tr("Print a line for each tic, with exact energies."));
}

void OutputOptions::validateOptions() const
{
    QStringList formatOptions;
    if (printsCsv)
        formatOptions += u"--csv"_s;
    if (printsTrace)
        formatOptions += u"--trace"_s;
    if (printsExplanations || printsAges)
        formatOptions += printsExplanations ? u"--explain"_s : u"--ages"_s;
    if (formatOptions.size() > 1)
        throw UserError(
            tr("%1 cannot be combined with %2.").arg(formatOptions.at(0), formatOptions.at(1)));
}

int OutputOptions::printRun(const RunConfig &config) const
{
    TextExporter exporter{.includesAttributes = printsAges,
                          .firstCycle = printsLastCycleOnly ? config.cycleCount : 0,
                          .lastCycle = config.cycleCount};
    if (printsCsv)
        exporter.format = TextExporter::Format::Populations;
    else if (printsTrace)
        exporter.format = TextExporter::Format::Trace;
    else if (printsExplanations)
        exporter.format = TextExporter::Format::Annotated;
    writeToStandardOutput(
        [&](QIODevice &device) { exporter.writeRun(config.makeInitialState(), device); });
    return Success;
}

} // namespace meadow::cli
