#include "app/cli/output_guard.h"

#include "model/core/user_error.h"

#include <QCoreApplication>
#include <QDir>

namespace meadow::cli {

namespace {

class OutputGuardMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::cli::OutputGuardMessages)
};

} // namespace

void checkOutputPath(const QString &option, const QString &path, const QStringList &inputPaths,
                     const std::function<bool(const QByteArray &)> &isExpectedFormat)
{
    const QFileInfo targetInfo(path);
    const QString displayPath = QDir::toNativeSeparators(path);
    if (path.isEmpty() || path.startsWith(u"--") || (targetInfo.exists() && !targetInfo.isFile()))
        throw UserError(OutputGuardMessages::tr("%1 needs the name of a file to write, not \"%2\".")
                            .arg(option, displayPath));
    if (!targetInfo.dir().exists())
        throw UserError(
            OutputGuardMessages::tr("%1 cannot write %2, because its folder does not exist.")
                .arg(option, displayPath));
    if (!targetInfo.exists())
        return;
    if (std::ranges::any_of(inputPaths, [&](const QString &inputPath) {
            return QFileInfo::exists(inputPath) && QFileInfo(inputPath) == targetInfo;
        }))
        throw UserError(OutputGuardMessages::tr("%1 would overwrite %2, which is an input.")
                            .arg(option, displayPath));
    if (QFile file(path);
        targetInfo.size() > 0
        && (!file.open(QIODevice::ReadOnly) || !isExpectedFormat(file.read(1 << 24))))
        throw UserError(
            OutputGuardMessages::tr(
                "%1 would overwrite %2, which it did not write. Name another file, or delete that one.")
                .arg(option, displayPath));
}

} // namespace meadow::cli
