#include "model/formats/world_file.h"

#include "model/core/limits.h"
#include "model/formats/grid_reader.h"
#include "model/formats/huglife_world_format.h"
#include "model/formats/pattern_reader.h"
#include "model/formats/transcript_writer.h"

namespace meadow {

namespace {

WorldParseResult readCenteredGrid(LineReader &input, const RuleSet &rules, std::optional<int> size)
{
    WorldParseResult result = readGrid(input, rules);
    if (const int gridSize = result.world.size; size)
        result.world =
            centerWorld(std::move(result.world), gridSize, gridSize, *size, input.getName());
    return result;
}

constexpr WorldFormat automatonWorldFormat{
    .defaultBaseName = u"world",
    .fileFormat = FileFormatId::TextWorld,
    .reservesSuffix = false,
    .readWorld = readCenteredGrid,
    .writeWorld =
        [](BufferedWriter &out, const SimulationState &state) {
            TranscriptWriter(out, true, [] {}).writeGrid(state);
        },
    .labFormat = nullptr,
};

constexpr LabWorldFormat hugLifeLabFormat{writeLabWorld, listLabExportWarnings};

/// A HugLife world is stored as a list of creatures, because a grid cannot represent their queue
/// order.
constexpr WorldFormat hugLifeWorldFormat{
    .defaultBaseName = u"my",
    .fileFormat = FileFormatId::HugLifeWorld,
    .reservesSuffix = true,
    .readWorld = readHugLifeWorld,
    .writeWorld =
        [](BufferedWriter &out, const SimulationState &state) {
            writeHugLifeWorld(out, state.toInitialState(), state.getRules());
        },
    .labFormat = &hugLifeLabFormat,
};

/// Indexed by Engine.
constexpr std::array worldFormats{&automatonWorldFormat, &hugLifeWorldFormat};

} // namespace

QString WorldFormat::getDefaultFileName() const
{
    return FileFormat::fromId(fileFormat).makeFileName(defaultBaseName.toString());
}

bool WorldFormat::acceptsPath(const QString &path) const
{
    return std::ranges::none_of(worldFormats, [&](const WorldFormat *format) {
        return format != this && format->reservesSuffix
               && hasFormatSuffix(path, format->fileFormat);
    });
}

const WorldFormat &getWorldFormat(const RuleSet &rules)
{
    return *worldFormats.at(static_cast<size_t>(rules.getEngine()));
}

WorldParseResult readWorld(LineReader &input, const RuleSet &rules, std::optional<int> size)
{
    return isLifePattern(input) ? readPattern(input, rules, size)
                                : getWorldFormat(rules).readWorld(input, rules, size);
}

InitialState centerWorld(InitialState pattern, int rowCount, int columnCount, int size,
                         const QString &fileName)
{
    if (std::max(rowCount, columnCount) > size)
        throw UserError(formatDiagnostic(
            fileName, 0, 0,
            QCoreApplication::translate(
                "meadow::WorldFile",
                "The pattern has %1 rows and %2 columns, and does not fit a world of size %3.")
                .arg(rowCount)
                .arg(columnCount)
                .arg(size)));
    for (Placement &placement : pattern.placements)
        placement.position =
            placement.position + Position{(size - rowCount) / 2, (size - columnCount) / 2};
    pattern.size = size;
    return pattern;
}

WorldParseResult readWorldFile(const QString &path, const RuleSet &rules, std::optional<int> size,
                               const ProgressReporter &progress)
{
    LineReader input(path, limits::maxInputBytes, progress);
    return readWorld(input, rules, size);
}

void writeWorld(QIODevice &device, const SimulationState &state)
{
    BufferedWriter out(device);
    getWorldFormat(state.getRules()).writeWorld(out, state);
    out.flushBuffer();
}

} // namespace meadow
