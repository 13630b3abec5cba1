#pragma once

#include "model/analysis/program_output.h"
#include "model/core/limits.h"
#include "model/formats/trace_reader.h"
#include "model/io/line_reader.h"

namespace meadow {

/// An opened ProgramOutput. A pipe can be opened only once, so format detection and parsing share
/// one OutputReader.
class OutputReader
{
public:
    /// `output` must outlive this object. Throws UserError.
    OutputReader(const ProgramOutput &output, const ProgressReporter &progress)
        : m_output(&output)
        , m_input(output.pastedText.isNull()
                      ? std::make_unique<LineReader>(output.name, limits::maxInputBytes, progress)
                      : std::make_unique<LineReader>(output.name, output.pastedText))
    {
    }

    const ProgramOutput &getOutput() const { return *m_output; }
    bool isTrace() const { return m_output->isProbe || isTraceText(m_input->peekText()); }

    /// Returns the result of `parse(LineReader &)`, with ProgramOutput::failure attached. For a
    /// required run, a UserError is converted to the result's failure. Must be called at most once.
    template <typename ParseResult, typename Parser>
    ParseResult parseOutput(Parser parse) const
    {
        try {
            ParseResult result = parse(*m_input);
            result.failure = m_output->failure;
            return result;
        } catch (const UserError &error) {
            if (!m_output->isRequiredRun)
                throw;
            return {.name = m_output->name,
                    .failure = m_output->failure.value_or(ProgramFailure{
                        FindingId::OutputUnreadable, {{Argument::Message, error.getMessage()}}})};
        }
    }

private:
    const ProgramOutput *m_output;
    std::unique_ptr<LineReader> m_input;
};

} // namespace meadow
