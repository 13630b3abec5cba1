#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/formats/lesson_file.h"
#include "model/io/buffered_writer.h"
#include "model/io/file_utils.h"
#include "model/rule_file/rule_file.h"

namespace meadow {

namespace {

void writePlacements(BufferedWriter &out, const std::vector<Placement> &placements, int size,
                     CoordinateSystem coordinateSystem)
{
    out << "squares = '''\n";
    for (const Placement &placement : placements) {
        const auto [first, second] = toCoordinates(placement.position, size, coordinateSystem);
        out << placement.symbol << ' ' << first << ' ' << second;
        if (placement.attribute)
            out << ' ' << formatExactDecimal(*placement.attribute);
        out << '\n';
    }
    out << "'''\n";
}

} // namespace

void writeLesson(QIODevice &device, const Lesson &lesson)
{
    const RunConfig &config = lesson.config;
    const CoordinateSystem coordinateSystem = config.rules->getCoordinateSystem();
    const QString rulesText = formatRuleFile(*config.rules);
    BufferedWriter out(device);
    out << "# " << QCoreApplication::translate("meadow::LessonWriter", "A lesson for Meadow.")
        << "\nformat = " << lessonFormatVersion
        << "\nwritten_by = \"Meadow " MEADOW_VERSION "\"\nsize = " << config.size
        << "\ncycles = " << config.cycleCount << "\nseed = " << QString::number(config.seed)
        << "\nrules = "
        << formatTomlString(rulesText.endsWith(u'\n') ? rulesText : rulesText + u'\n') << '\n';

    if (!lesson.invalidRuleText.isEmpty())
        out << "unfinished_rules = " << formatTomlString(lesson.invalidRuleText) << '\n';
    for (const auto &[symbol, fraction] : config.densities.asKeyValueRange())
        out << "\n[[densities]]\nsymbol = " << formatTomlString(QChar::fromLatin1(symbol))
            << "\nshare = " << formatExactDecimal(fraction) << '\n';
    if (config.initialState) {
        out << "\n[start]\nname = " << formatTomlString(config.initialState->name)
            << "\nsize = " << config.initialState->size << '\n';
        writePlacements(out, config.initialState->placements, config.initialState->size,
                        coordinateSystem);
    }
    if (config.edits) {
        for (const auto &[cycle, layeredEdit] : config.edits->byCycle) {
            const GridEdit edit = layeredEdit.flattenLayers();
            out << "\n[[edits]]\ncycle = " << cycle
                << (edit.clearsGrid ? "\nclear = true\n" : "\n");
            writePlacements(out, edit.placements, config.edits->size, coordinateSystem);
        }
    }
    for (const Bookmark &bookmark : lesson.bookmarks) {
        out << "\n[[bookmarks]]\ncycle = " << bookmark.time.cycle;
        if (bookmark.time.tic != SimulationTime::completeCycle)
            out << "\ntic = " << bookmark.time.tic;
        const auto [first, second] =
            toCoordinates(bookmark.position, config.size, coordinateSystem);
        out << "\nsquare = [" << first << ", " << second
            << "]\nnote = " << formatTomlString(bookmark.note) << '\n';
    }
    out.flushBuffer();
}

void saveLessonFile(const QString &path, const Lesson &lesson)
{
    saveAtomically(path, [&](QIODevice &file) {
        writeLesson(file, lesson);
        if (file.pos() > limits::maxInputBytes) {
            throw UserError(
                QCoreApplication::translate(
                    "meadow::LessonWriter",
                    "This lesson is larger than the limit of %1 MB, and could not be opened again.")
                    .arg(limits::maxInputBytes >> 20));
        }
    });
}

} // namespace meadow
