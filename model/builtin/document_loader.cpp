#include "model/builtin/document_loader.h"

#include "model/builtin/builtin_registry.h"
#include "model/core/limits.h"
#include "model/formats/grid_reader.h"
#include "model/formats/lesson_file.h"
#include "model/io/file_digest.h"
#include "model/io/file_format.h"
#include "model/rule_file/rule_file.h"
#include "model/rule_file/rule_linter.h"

namespace meadow {

namespace {

class DocumentLoader
{
    Q_DECLARE_TR_FUNCTIONS(meadow::DocumentLoader)

public:
    using Reader = std::function<WorldParseResult(const RuleSet &)>;

    /// `path` is empty for pasted text.
    static LoadResult loadWorld(const Reader &readWithRules, const RunConfig &currentConfig,
                                const QString &path)
    {
        QList<std::shared_ptr<const RuleSet>> candidates{currentConfig.rules};
        for (const QString &name : builtin::getRuleSetNames())
            candidates += builtin::findRuleSet(name);
        candidates.removeIf(
            [&](const auto &rules) { return !getWorldFormat(*rules).acceptsPath(path); });

        // If all candidates fail, reports `firstError`, because it refers to the rule set that the
        // user intended.
        std::exception_ptr firstError;
        for (const auto &rules : std::as_const(candidates)) {
            try {
                auto [initialState, warnings] = readWithRules(*rules);
                if (firstError
                    && (initialState.placements.empty() || !warnings.isEmpty()
                        || usesOnlyCurrentSymbols(initialState, *currentConfig.rules)))
                    continue;
                if (rules != currentConfig.rules)
                    warnings.prepend(tr("This world runs under the rules \"%1\".")
                                         .arg(rules->getDisplayTitle()));
                const int size = initialState.size;
                return {{{rules, size, currentConfig.cycleCount, currentConfig.seed,
                          std::make_shared<InitialState>(std::move(initialState))}},
                        warnings};
            } catch (const UserError &) {
                firstError = firstError ? firstError : std::current_exception();
            }
        }
        std::rethrow_exception(firstError);
    }

    static LoadResult loadRules(const QString &path, const RunConfig &currentConfig)
    {
        const RuleFile file = RuleFile::readFile(path);
        const std::shared_ptr<const RuleSet> rules = file.buildRuleSet(builtin::findRuleSet);
        LoadResult result{{builtin::makeConfigForRules(rules, currentConfig)}};
        for (const RuleDiagnostic &warning :
             file.listWarnings(*rules) + lintSpecies(result.lesson.config, builtin::findRuleSet))
            result.warnings += file.formatWithLocation(warning);
        return result;
    }

    static QString getClipboardName() { return tr("Clipboard"); }

private:
    /// Returns whether `world` uses only symbols of `currentRules`. Such a world is assumed to
    /// target `currentRules`, so the parse error under `currentRules` is reported.
    static bool usesOnlyCurrentSymbols(const InitialState &world, const RuleSet &currentRules)
    {
        return std::ranges::all_of(world.placements, [&](const Placement &placement) {
            return currentRules.findTypeIndex(placement.symbol) >= 0;
        });
    }
};

} // namespace

LoadResult loadDocument(const QString &path, const RunConfig &currentConfig,
                        const ProgressReporter &progress)
{
    if (hasFormatSuffix(path, FileFormatId::Lesson)) {
        const QByteArray digest = computeFileDigest(path, progress);
        return {readLessonFile(path, builtin::findRuleSet, progress), {}, true, digest};
    }
    if (hasFormatSuffix(path, FileFormatId::Rules))
        return DocumentLoader::loadRules(path, currentConfig);
    return DocumentLoader::loadWorld(
        [&](const RuleSet &rules) { return readWorldFile(path, rules, {}, progress); },
        currentConfig, path);
}

LoadResult loadPastedWorld(const QString &text, const RunConfig &currentConfig)
{
    return DocumentLoader::loadWorld(
        [&](const RuleSet &rules) {
            LineReader input(DocumentLoader::getClipboardName(), text);
            // The Copy Cycle command produces a grid for every rule set, so text that starts with
            // "Cycle" is parsed as a grid.
            WorldParseResult result = text.trimmed().startsWith(u"Cycle") ? readGrid(input, rules)
                                                                          : readWorld(input, rules);
            result.world.name.clear();
            return result;
        },
        currentConfig, {});
}

} // namespace meadow
