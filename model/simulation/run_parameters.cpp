#include "model/simulation/run_parameters.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/simulation/run_config.h"

#include <QRegularExpression>

namespace meadow {

RunParameters RunParameters::parseArguments(const QStringList &arguments)
{
    if (arguments.size() != 3)
        throw UserError(tr("A run is three numbers: its size, its cycles and its seed; not \"%1\".")
                            .arg(arguments.join(u' ')));
    return {static_cast<int>(parseInteger(arguments[0], tr("The size"), 1, limits::maxGridSize)),
            static_cast<int>(parseInteger(arguments[1], tr("The number of cycles"), 0,
                                          limits::maxCliCycleCount)),
            RunConfig::parseSeed(arguments[2])};
}

QList<RunParameters> RunParameters::parseArgumentList(const QStringList &arguments)
{
    QList<RunParameters> runs;
    for (qsizetype first = 0; first < arguments.size(); first += 3)
        runs += parseArguments(arguments.mid(first, 3));
    return runs;
}

std::optional<RunParameters> RunParameters::fromFileName(const QString &name)
{
    // The pattern rejects leading zeros, which usually indicate a date.
    static const QRegularExpression suffixPattern(
        uR"((?<!\d)([1-9]\d*)_(0|[1-9]\d*)_(0|-?[1-9]\d*)\.txt$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    try {
        return parseArguments(suffixPattern.match(name).capturedTexts().mid(1));
    } catch (const UserError &) {
        return std::nullopt;
    }
}

QString RunParameters::toString() const
{
    return u"%1 %2 %3"_s.arg(size).arg(cycleCount).arg(seed);
}

} // namespace meadow
