#pragma once

#include "model/io/buffered_writer.h"
#include "model/io/file_format.h"
#include "model/io/line_reader.h"
#include "model/simulation/simulation_state.h"

/// Reads and writes world files in the format that the rule set requires.
namespace meadow {

struct WorldParseResult
{
    InitialState world;
    QStringList warnings; ///< Warnings about skipped input and assumed values, with file name and
                          ///< line number.
};

/// A subset of a world format that the assignment's original program can load.
struct LabWorldFormat
{
    void (*writeWorld)(BufferedWriter &out, const InitialState &world, const RuleSet &rules);
    /// Returns one warning for each category of data that writeWorld omits from `world`.
    QStringList (*listExportWarnings)(const InitialState &world, const RuleSet &rules);
};

/// Describes the world files of one engine.
struct WorldFormat
{
    QStringView defaultBaseName;
    FileFormatId fileFormat = FileFormatId::TextWorld;
    /// If true, a file with the suffix of `fileFormat` is never read in another format.
    bool reservesSuffix = false;
    WorldParseResult (*readWorld)(LineReader &input, const RuleSet &rules,
                                  std::optional<int> size) = nullptr;
    void (*writeWorld)(BufferedWriter &out, const SimulationState &state) = nullptr;
    const LabWorldFormat *labFormat = nullptr; ///< Null if the engine has no lab format.

    QString getDefaultFileName() const;
    /// Returns false if the suffix of `path` is reserved by another format.
    bool acceptsPath(const QString &path) const;
};

const WorldFormat &getWorldFormat(const RuleSet &rules);

/// Centers `pattern`, of `rowCount` by `columnCount` cells, in a world of `size`. Throws UserError
/// naming `fileName` if it does not fit.
InitialState centerWorld(InitialState pattern, int rowCount, int columnCount, int size,
                         const QString &fileName);

/// Reads a world from `input`. `size` overrides the size of a creature list; a grid or a Life
/// pattern is centered in a world of `size`. Throws UserError with the file name and line number.
WorldParseResult readWorld(LineReader &input, const RuleSet &rules, std::optional<int> size = {});
WorldParseResult readWorldFile(const QString &path, const RuleSet &rules,
                               std::optional<int> size = {}, const ProgressReporter &progress = {});

/// Writes `state`, including ages and energies, so that readWorld() restores it.
void writeWorld(QIODevice &device, const SimulationState &state);

} // namespace meadow
