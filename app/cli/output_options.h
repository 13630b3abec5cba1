#pragma once

#include "app/cli/command_line.h"
#include "model/formats/text_exporter.h"

namespace meadow::cli {

/// The options that select the output format and cycle range of a run.
class OutputOptions
{
    Q_DECLARE_TR_FUNCTIONS(meadow::cli::OutputOptions)

public:
    /// Adds `--explain`, `--last` and `--csv`.
    void addOptions(CommandLine &command);
    void addAgesOption(CommandLine &command);
    void addTraceOption(CommandLine &command);

    /// Throws UserError if mutually exclusive options are set.
    void validateOptions() const;
    int printRun(const RunConfig &config) const;

    bool printsExplanations = false;
    bool printsLastCycleOnly = false;
    bool printsCsv = false;
    bool printsAges = false;
    bool printsTrace = false;
};

} // namespace meadow::cli
