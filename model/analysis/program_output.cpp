#include "model/analysis/program_output.h"

#include "model/analysis/criteria.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/formats/pattern_reader.h"
#include "model/formats/trace_reader.h"
#include "model/io/file_format.h"

namespace meadow {

QString formatRunName(const RunParameters &runParameters)
{
    //: %1 is the size, cycle count and seed. Used instead of a file name: "First seen in run 5 3
    //: 1".
    return QCoreApplication::translate("meadow::ProgramOutput", "run %1")
        .arg(runParameters.toString());
}

bool isStudentOutput(const QString &path)
{
    if (hasFormatSuffix(path, FileFormatId::Lesson) || hasFormatSuffix(path, FileFormatId::Rules)
        || isPatternFile(path))
        return false;
    try {
        const QString head = LineReader(path, limits::maxInputBytes).peekText();
        return RunParameters::fromFileName(path) || isTraceText(head)
               || head.count(u"cycle", Qt::CaseInsensitive) > 1;
    } catch (const UserError &) {
        return false;
    }
}

std::optional<RunParameters> ProgramOutput::findRunParameters() const
{
    if (initialState || cycleCount)
        return std::nullopt;
    return runParameters ? runParameters : RunParameters::fromFileName(name);
}

Finding makeTextFinding(Finding::Type type, const TextDiagnostic &diagnostic,
                        const QString &fileName)
{
    return {.id = diagnostic.id,
            .arguments = diagnostic.getArguments(),
            .type = type,
            .count = diagnostic.count,
            .fileName = fileName,
            .lineNumber = diagnostic.line,
            .criterion = type == Finding::Type::Format ? criteria::format : criteria::completion};
}

Finding makeFailureFinding(const ProgramFailure &failure, const QString &fileName)
{
    return {.id = failure.id,
            .arguments = failure.arguments,
            .type = Finding::Type::Failure,
            .fileName = fileName,
            .criterion = criteria::completion,
            .isInconclusive = failure.isInconclusive,
            .errorExcerpt = failure.excerpt};
}

} // namespace meadow
