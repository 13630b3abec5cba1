#include "model/grading/output_matcher.h"

#include "model/analysis/inference/aligned_transcript.h"
#include "model/builtin/builtin_registry.h"
#include "model/checking/file_classification.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/formats/grid_row_tokenizer.h"
#include "model/formats/trace_reader.h"
#include "model/formats/transcript/transcript_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace meadow {

namespace {

bool isTrace(const SubmittedFile &file)
{
    try {
        return isPossibleOutput(file.name)
               && isTraceText(LineReader(file.path, limits::maxInputBytes).peekText());
    } catch (const UserError &) {
        return false;
    }
}

/// Splits `text` into runs at each line where the cycle number decreases.
QStringList splitRuns(const QString &text)
{
    QStringList segments;
    qsizetype startOffset = 0;
    int previousCycle = -1;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const std::optional<int> cycle = parseCycleHeader(line);
        if (cycle && *cycle < previousCycle) {
            const qsizetype lineOffset = line.data() - text.constData();
            segments += text.mid(startOffset, lineOffset - startOffset);
            startOffset = lineOffset;
        }
        previousCycle = cycle.value_or(previousCycle);
    }
    return segments << text.mid(startOffset);
}

class OutputMatcher
{
    Q_DECLARE_TR_FUNCTIONS(meadow::OutputMatcher)

public:
    OutputMatcher(const Submission &submission, const std::shared_ptr<const RuleSet> &rules,
                  const QList<RunParameters> &runs, const ProgressReporter &progress)
        : m_submission(submission)
        , m_rules(rules)
        , m_runs(runs)
        , m_progress(progress)
        , m_outputsByRun(runs.size())
    {
    }

    MatchedOutputs matchTraces()
    {
        QList<SubmittedFile> files = m_submission.files;
        files.removeIf(std::not_fn(isTrace));
        const qint64 latestVersion =
            files.isEmpty() ? 0 : std::ranges::max(files, {}, &SubmittedFile::version).version;
        for (const SubmittedFile &file : std::as_const(files)) {
            if (file.version > 0 && file.version < latestVersion)
                continue;
            // Skip duplicate traces: repeated tics would bias the randomness test.
            if (const ProgramOutput trace = loadOutput(file);
                std::ranges::count(m_result.outputs, trace.pastedText, &ProgramOutput::pastedText)
                == 0)
                m_result.outputs += trace;
        }
        if (m_result.outputs.isEmpty())
            m_result.outputs += makeMissingOutput(tr("No trace was handed in."), std::nullopt);
        return m_result;
    }

    MatchedOutputs matchTranscripts()
    {
        matchByName();
        if (!std::ranges::all_of(m_outputsByRun, &std::optional<ProgramOutput>::has_value))
            matchByContents();
        for (qsizetype index = 0; index < m_runs.size(); ++index) {
            const std::optional<ProgramOutput> &matchedOutput = m_outputsByRun.at(index);
            m_result.outputs +=
                matchedOutput
                    ? *matchedOutput
                    : makeMissingOutput(tr("The output of a run that was set is missing."),
                                        m_runs.at(index));
        }
        m_result.notes.removeDuplicates();
        return m_result;
    }

private:
    struct UnmatchedOutput
    {
        ProgramOutput output;
        SubmittedFile file;
        Transcript transcript;
    };

    static QString describeDocument(const QString &name)
    {
        return tr("Output is missing, but may be in %1, which is not plain text.").arg(name);
    }

    ProgramOutput loadOutput(const SubmittedFile &file)
    {
        m_progress.reportProgress(0, 1);
        ProgramOutput output{.name = file.name, .pastedText = u""_s, .isRequiredRun = true};
        try {
            output.pastedText += LineReader(file.path, limits::maxInputBytes).readAll();
        } catch (const UserError &error) {
            const QString message =
                error.getMessage().replace(QDir::toNativeSeparators(file.path), file.name);
            output.failure = {FindingId::OutputUnreadable, {{Argument::Message, message}}};
            m_result.readErrors += message;
        }
        // A binary format begins with a signature. Control characters after the signature's range
        // may come from a defect in the student's program.
        static const QRegularExpression signature(uR"(\A[^\n]{0,15}[\x00-\x08\x0E-\x1A])"_s);
        if (output.pastedText.contains(signature)) {
            m_result.readErrors += describeDocument(file.name);
            output.pastedText = u""_s;
        }
        return output;
    }

    ProgramOutput makeMissingOutput(const QString &message, const std::optional<RunParameters> &run)
    {
        if (const auto document =
                std::ranges::find_if(m_submission.files, isDocument, &SubmittedFile::name);
            document != m_submission.files.end())
            m_result.readErrors += describeDocument(document->name);
        return {run ? formatRunName(*run) : QString(), u""_s, run,
                ProgramFailure{FindingId::OutputMissing, {{Argument::Message, message}}}, true};
    }

    void assignOutput(qsizetype index, ProgramOutput output, const SubmittedFile &file)
    {
        std::optional<ProgramOutput> &assignedOutput = m_outputsByRun[index];
        const SubmittedFile previousFile = m_files.value(index);
        if (assignedOutput && previousFile.version > 0 && file.version > 0
            && previousFile.version != file.version) {
            if (file.version < previousFile.version)
                return;
            assignedOutput.reset();
        }
        m_files.insert(index, file);
        const QString duplicateMessage =
            tr("Both %1 and %2 stand for the run %3. If they are two students', give each a folder at the top.")
                .arg(previousFile.origin, file.origin, m_runs.at(index).toString());
        if (assignedOutput && assignedOutput->pastedText.trimmed() != output.pastedText.trimmed())
            throw UserError(duplicateMessage + u' '
                            + tr("They differ, so keep the one that counts, and grade again."));
        if (assignedOutput && !std::exchange(m_hasDuplicateNote, true))
            m_result.notes += duplicateMessage;
        output.runParameters = m_runs.at(index);
        assignedOutput = std::move(output);
    }

    void matchByName()
    {
        for (const SubmittedFile &file : m_submission.files) {
            const std::optional<RunParameters> run = RunParameters::fromFileName(file.name);
            if (run && m_runs.contains(*run))
                assignOutput(m_runs.indexOf(*run), loadOutput(file), file);
            else if (isPossibleOutput(file.name))
                m_unmatchedFiles += file;
            if (run && !m_runs.contains(*run))
                m_result.unexpectedRuns += *run;
        }
    }

    std::vector<UnmatchedOutput> readUnmatchedOutputs()
    {
        std::vector<UnmatchedOutput> candidates;
        for (const SubmittedFile &file : std::as_const(m_unmatchedFiles)) {
            const ProgramOutput fileOutput = loadOutput(file);
            const QStringList segments = m_runs.size() > 1 ? splitRuns(fileOutput.pastedText)
                                                           : QStringList{fileOutput.pastedText};
            for (qsizetype index = 0; index < segments.size(); ++index) {
                m_progress.reportProgress(0, 1);
                ProgramOutput segment = fileOutput;
                if (segments.size() > 1)
                    segment = {.name = tr("%1, part %2").arg(file.name, QString::number(index + 1)),
                               .pastedText = segments.at(index),
                               .isRequiredRun = true};
                try {
                    LineReader input(segment.name, segment.pastedText);
                    candidates.push_back({segment, file,
                                          readTranscript(input, *m_rules, nullptr,
                                                         getEdition(*m_rules).usesSpacedLayout)});
                } catch (const UserError &) {
                    candidates.push_back({segment, file});
                }
            }
        }
        return candidates;
    }

    /// Assigns each of `candidates` to an unassigned run for which `isMatch` is true. If several
    /// runs match, selects the run with the closest cycle count.
    void matchByPredicate(
        std::vector<UnmatchedOutput> &candidates,
        const std::function<bool(const UnmatchedOutput &, const RunParameters &)> &isMatch)
    {
        const QList<std::optional<ProgramOutput>> previousMatches = m_outputsByRun;
        std::erase_if(candidates, [&](const UnmatchedOutput &candidate) {
            QList<qsizetype> matchingIndices;
            for (qsizetype index = 0; index < m_runs.size(); ++index) {
                if (!previousMatches.at(index) && isMatch(candidate, m_runs.at(index)))
                    matchingIndices += index;
            }
            const auto computeLengthError = [&](qsizetype index) {
                return std::pair(std::abs(m_runs.at(index).cycleCount + 1
                                          - std::ssize(candidate.transcript.grids)),
                                 m_outputsByRun.at(index).has_value());
            };
            if (!matchingIndices.isEmpty())
                assignOutput(std::ranges::min(matchingIndices, {}, computeLengthError),
                             candidate.output, candidate.file);
            return !matchingIndices.isEmpty();
        });
    }

    void matchByContents()
    {
        std::vector<UnmatchedOutput> candidates = readUnmatchedOutputs();
        const auto hasSameInitialGrid = [this](const UnmatchedOutput &candidate,
                                               const RunParameters &run) {
            QByteArray initialSymbols;
            if (candidate.transcript.size != run.size || candidate.transcript.grids.empty())
                return false;
            copyAllSymbols(*RunConfig{m_rules, run.size, 0, run.seed}.makeInitialState(),
                           initialSymbols);
            return candidate.transcript.grids.front().symbols == initialSymbols;
        };
        matchByPredicate(candidates, hasSameInitialGrid);
        // Discard candidates whose name or initial grid belongs to another run.
        std::erase_if(candidates, [&](const UnmatchedOutput &candidate) {
            return RunParameters::fromFileName(candidate.output.name)
                   || std::ranges::any_of(
                       m_runs, std::bind_front(hasSameInitialGrid, std::cref(candidate)));
        });
        matchByPredicate(
            candidates, [](const UnmatchedOutput &candidate, const RunParameters &run) {
                return candidate.transcript.size == run.size && !candidate.transcript.grids.empty();
            });
        if (m_runs.size() > 1 || m_outputsByRun.first())
            return;
        if (candidates.size() > 1)
            std::erase_if(candidates, [](const UnmatchedOutput &candidate) {
                return candidate.transcript.grids.empty();
            });
        if (candidates.size() == 1)
            assignOutput(0, candidates.front().output, candidates.front().file);
    }

    const Submission &m_submission;
    std::shared_ptr<const RuleSet> m_rules;
    QList<RunParameters> m_runs;
    const ProgressReporter &m_progress;
    QList<std::optional<ProgramOutput>> m_outputsByRun;
    QHash<qsizetype, SubmittedFile> m_files; ///< The matched files, keyed by run index.
    bool m_hasDuplicateNote = false;
    QList<SubmittedFile> m_unmatchedFiles;
    MatchedOutputs m_result;
};

} // namespace

MatchedOutputs matchOutputs(const Submission &submission,
                            const std::shared_ptr<const RuleSet> &rules,
                            const QList<RunParameters> &runs, const ProgressReporter &progress)
{
    OutputMatcher matcher(submission, rules, runs, progress);
    return runs.isEmpty() ? matcher.matchTraces() : matcher.matchTranscripts();
}

bool hasTrace(const Submission &submission)
{
    return std::ranges::any_of(submission.files, isTrace);
}

} // namespace meadow
