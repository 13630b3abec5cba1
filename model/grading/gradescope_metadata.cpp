#include "model/grading/gradescope_metadata.h"

#include "model/core/limits.h"
#include "model/io/line_reader.h"

#include <yaml-cpp/yaml.h>

namespace meadow {

namespace {

QString readScalar(const YAML::Node &map, const char *key)
{
    const YAML::Node value = map[key];
    return value && value.IsScalar() ? QString::fromStdString(value.Scalar()) : QString();
}

} // namespace

QHash<QString, QList<Submitter>> readGradescopeMetadata(const QString &path, const QString &name)
{
    QHash<QString, QList<Submitter>> submitters;
    try {
        const YAML::Node root =
            YAML::Load(LineReader(path, limits::maxInputBytes).readAll().toStdString());
        for (const auto &submission : root) {
            const QString directory = QString::fromStdString(submission.first.as<std::string>());
            for (const YAML::Node &submitter : submission.second[":submitters"]) {
                const QString id = readScalar(submitter, ":sid");
                submitters[directory] += {readScalar(submitter, ":name"),
                                          id.isEmpty() ? readScalar(submitter, ":email") : id};
            }
        }
    } catch (const YAML::Exception &error) {
        throw UserError(
            formatDiagnostic(name, error.mark.line + 1, 0, QString::fromStdString(error.msg)));
    }
    return submitters;
}

} // namespace meadow
