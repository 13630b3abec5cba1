#include "model/simulation/lesson.h"

#include "model/simulation/rule_set.h"

#include <algorithm>
#include <set>

namespace meadow {

namespace {

/// Each undo stack entry has its own EditSchedule. An edit with more than this number of placements
/// is shared between entries instead of copied.
constexpr size_t maxCopiedPlacementCount = 2000;

template <typename Transform>
std::shared_ptr<EditSchedule> transformEdits(const EditSchedule &edits, Transform transform)
{
    auto copy = std::make_shared<EditSchedule>(edits);
    for (auto &[cycle, edit] : copy->byCycle) {
        edit = edit.flattenLayers();
        std::ranges::for_each(edit.placements, transform);
    }
    return copy;
}

} // namespace

Lesson Lesson::withConfig(const RunConfig &newConfig) const
{
    if (!newConfig.rules->hasSameEngine(*config.rules))
        return {newConfig};
    Lesson lesson{newConfig, bookmarks, invalidRuleText};
    for (Bookmark &bookmark : lesson.bookmarks)
        bookmark.position = remapPosition(bookmark.position, config.size, newConfig.size,
                                          newConfig.rules->getCoordinateSystem());
    return lesson;
}

Lesson Lesson::withRules(const std::shared_ptr<const RuleSet> &rules) const
{
    QMap<char, char> newSymbols;
    for (const CellType &oldType : config.rules->getCellTypes()) {
        const auto newType =
            std::ranges::find(rules->getCellTypes(), oldType.name, &CellType::name);
        if (newType != rules->getCellTypes().end() && newType->symbol != oldType.symbol)
            newSymbols.insert(oldType.symbol, newType->symbol);
    }

    Lesson lesson = *this;
    lesson.config.rules = rules;
    lesson.invalidRuleText.clear();
    if (!rules->hasSameEngine(*config.rules))
        return {{rules, config.size, config.cycleCount, config.seed}};
    if (newSymbols.isEmpty())
        return lesson;
    const auto remapSymbol = [&](Placement &placement) {
        placement.symbol = newSymbols.value(placement.symbol, placement.symbol);
    };
    if (config.initialState) {
        auto initialState = std::make_shared<InitialState>(*config.initialState);
        std::ranges::for_each(initialState->placements, remapSymbol);
        lesson.config.initialState = initialState;
    }
    if (config.edits)
        lesson.config.edits = transformEdits(*config.edits, remapSymbol);
    lesson.config.densities.clear();
    for (const auto &[symbol, fraction] : config.densities.asKeyValueRange())
        lesson.config.densities.insert(newSymbols.value(symbol, symbol), fraction);
    return lesson;
}

Lesson Lesson::withEdit(int cycle, const GridEdit &edit) const
{
    const EditSchedule emptyEdits{config.size};
    const EditSchedule &oldEdits = config.edits ? *config.edits : emptyEdits;
    const auto remapPlacement = [&](Placement &placement) {
        placement.position = remapPosition(placement.position, oldEdits.size, config.size,
                                           config.rules->getCoordinateSystem());
    };
    const auto edits = oldEdits.size == config.size ? std::make_shared<EditSchedule>(oldEdits)
                                                    : transformEdits(oldEdits, remapPlacement);
    edits->size = config.size;
    edits->byCycle.erase(edits->byCycle.upper_bound(cycle), edits->byCycle.end());

    GridEdit &mergedEdit = edits->byCycle[cycle];
    if (edit.clearsGrid)
        mergedEdit = {true};
    std::set<std::pair<int, int>> overwrittenPositions;
    for (const Placement &placement : edit.placements)
        overwrittenPositions.emplace(placement.position.row, placement.position.column);
    std::erase_if(mergedEdit.placements, [&](const Placement &existing) {
        return overwrittenPositions.contains({existing.position.row, existing.position.column});
    });
    mergedEdit.placements.insert(mergedEdit.placements.end(), edit.placements.begin(),
                                 edit.placements.end());
    if (mergedEdit.placements.size() > maxCopiedPlacementCount)
        mergedEdit = {.base = std::make_shared<GridEdit>(std::move(mergedEdit))};

    Lesson lesson = *this;
    lesson.config.edits = edits;
    return lesson;
}

} // namespace meadow
