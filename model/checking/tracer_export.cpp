#include "model/checking/tracer_export.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/formats/huglife_world_format.h"
#include "model/huglife/builtin_creatures.h"
#include "model/io/file_utils.h"

#include <QBuffer>
#include <QDir>

namespace meadow {

namespace {

class TracerExportMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::TracerExportMessages)
};

/// The world is dense enough that some creatures have no empty neighbor, and Plips are adjacent to
/// Cloruses at every energy.
QString makeDenseWorld()
{
    const RunConfig config{makeHugLifeRules(),        labWorldSize, 0, 1, nullptr,
                           {{'p', 0.45}, {'c', 0.25}}};
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    BufferedWriter out(buffer);
    writeLabWorld(out, config.makeInitialState()->toInitialState(), *config.rules);
    out.flushBuffer();
    return QString::fromUtf8(buffer.data());
}

} // namespace

QString exportTracerFiles(const QString &directory)
{
    QString instructions =
        TracerExportMessages::tr(
            "To check your Plip and your Clorus:\n"
            "\n"
            "1. Put Tracer.java and crowded.world into the lab's huglife folder. Change nothing else.\n"
            "2. In the folder above it, which holds huglife and creatures, run:\n"
            "       %1\n"
            "       %2\n"
            "3. Open huglife.trace in Meadow's Compare window, or run:\n"
            "       %3\n")
            .arg(u"javac huglife/Tracer.java creatures/Plip.java creatures/Clorus.java"_s,
                 u"java huglife.Tracer"_s, u"meadow-cli compare huglife.trace"_s);
    const QDir targetDirectory(directory);
    const QList<std::pair<QString, QString>> files{
        {targetDirectory.filePath(u"Tracer.java"_s),
         LineReader(u":/tracer/Tracer.java"_s, limits::maxInputBytes).readAll()},
        {targetDirectory.filePath(u"crowded.world"_s), makeDenseWorld()}};
    for (const auto &[path, text] : files) {
        if (QFile::exists(path) && LineReader(path, limits::maxInputBytes).readAll() != text)
            throw UserError(TracerExportMessages::tr(
                                "%1 exists already, with other contents. Move it away first.")
                                .arg(QDir::toNativeSeparators(path)));
    }
    createDirectory(directory);
    for (const auto &[path, text] : files) {
        if (!QFile::exists(path))
            saveAtomically(path, text.toUtf8());
    }
    // An existing README may be in another language.
    if (const QString path = targetDirectory.filePath(u"Tracer-README.txt"_s); !QFile::exists(path))
        saveAtomically(path, instructions.toUtf8());
    return instructions;
}

} // namespace meadow
