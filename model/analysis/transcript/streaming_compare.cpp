#include "model/analysis/transcript/streaming_compare.h"

#include "model/analysis/transcript/transcript_diagnosis.h"
#include "model/core/limits.h"
#include "model/formats/text_exporter.h"

#include <QFileInfo>

namespace meadow {

namespace {

constexpr qint64 minLongOutputByteCount = qint64{16} << 20;
constexpr qint64 maxRetainedCellCount = 8'000'000;

/// A write-only device that compares the written bytes with the contents of a file.
class FileComparingDevice final : public QIODevice
{
public:
    explicit FileComparingDevice(const QString &path)
        : m_file(path)
        , m_isMatching(m_file.open(QIODevice::ReadOnly))
        , m_usesCrlf(m_file.peek(100).contains('\r'))
    {
        open(WriteOnly | Unbuffered);
    }

    bool isMatching() const { return m_isMatching; }
    bool isCompleteMatch()
    {
        return m_isMatching && m_file.read(4096).trimmed().isEmpty() && m_file.atEnd();
    }

protected:
    qint64 readData(char * /*data*/, qint64 /*maxCount*/) override { return -1; }

    qint64 writeData(const char *data, qint64 count) override
    {
        QByteArray expected = QByteArray::fromRawData(data, count);
        if (m_usesCrlf)
            expected.replace("\n", "\r\n");
        m_actual.resize(expected.size());
        m_isMatching = m_isMatching
                       && m_file.read(m_actual.data(), m_actual.size()) == m_actual.size()
                       && m_actual == expected;
        return count;
    }

private:
    QFile m_file;
    bool m_isMatching;
    bool m_usesCrlf;
    QByteArray m_actual;
};

bool matchesReferenceOutput(const QString &path, const RunConfig &config,
                            const ProgressReporter &progress)
{
    FileComparingDevice device(path);
    try {
        TextExporter{.lastCycle = config.cycleCount}.writeRun(config.makeInitialState(), device,
                                                              ProgressReporter([&](double) {
                                                                  progress.reportProgress(0, 1);
                                                                  return device.isMatching();
                                                              }));
    } catch (const CancelledException &) {
        if (device.isMatching())
            throw;
    }
    return device.isCompleteMatch();
}

} // namespace

std::optional<AnalysisReport> matchLongOutputs(const QList<ProgramOutput> &outputs,
                                               const std::shared_ptr<const AutomatonRuleSet> &rules,
                                               const ProgressReporter &progress)
{
    const auto getFileSize = [](const ProgramOutput &output) {
        return output.pastedText.isNull() ? QFileInfo(output.name).size() : 0;
    };
    const qint64 maxFileSize =
        outputs.isEmpty() ? 0 : getFileSize(std::ranges::max(outputs, {}, getFileSize));
    if (maxFileSize < minLongOutputByteCount || maxFileSize > limits::maxInputBytes)
        return std::nullopt;
    std::vector<std::shared_ptr<const AlignedTranscript>> truncatedRuns;
    for (const ProgramOutput &output : outputs) {
        const std::optional<RunParameters> runParameters = output.findRunParameters();
        if (!runParameters || getFileSize(output) == 0
            || !matchesReferenceOutput(
                output.name,
                {rules, runParameters->size, runParameters->cycleCount, runParameters->seed},
                progress))
            return std::nullopt;
        const qint64 retainedCycleCount = std::min<qint64>(
            runParameters->cycleCount,
            std::max<qint64>(1, maxRetainedCellCount
                                    / (qint64{runParameters->size} * runParameters->size + 100)));
        truncatedRuns.push_back(makeReferenceTranscript(
            rules,
            {runParameters->size, static_cast<int>(retainedCycleCount), runParameters->seed}));
    }
    AnalysisReport report = analyzeTranscripts(truncatedRuns, rules, progress);
    // A rule may first fire in a later cycle, which only an analysis of the complete output can
    // detect.
    if (!report.untestedRules.isEmpty())
        return std::nullopt;
    report.summary.clear();
    report.warnings += QCoreApplication::translate(
        "meadow::StreamingCompare",
        "All of this long output was checked, but only its first cycles are kept to be shown.");
    return report;
}

} // namespace meadow
