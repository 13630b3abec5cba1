#include "model/analysis/transcript/root_error_list.h"

#include "model/simulation/simulation_state.h"

#include <algorithm>
#include <tuple>

namespace meadow {

RootErrorList::RootErrorList(std::vector<Entry> entries)
    : m_entries(std::move(entries))
{
}

std::span<const RootErrorList::Entry> RootErrorList::getGridErrors(int gridIndex) const
{
    const auto range = std::ranges::equal_range(m_entries, gridIndex, {}, &Entry::gridIndex);
    return {range.begin(), range.end()};
}

bool RootErrorList::containsPosition(std::span<const Entry> gridErrors, Position position)
{
    return std::ranges::binary_search(
        gridErrors, std::pair(position.row, position.column), {},
        [](const Entry &entry) { return std::pair(entry.position.row, entry.position.column); });
}

const RootErrorList::Entry *RootErrorList::findAdjacentError(int gridIndex, Position position,
                                                             bool isForward) const
{
    const auto range = std::ranges::equal_range(
        m_entries, std::tuple(gridIndex, position.row, position.column), {},
        [](const Entry &entry) {
            return std::tuple(entry.gridIndex, entry.position.row, entry.position.column);
        });
    if (isForward)
        return range.end() == m_entries.end() ? nullptr : &*range.end();
    return range.begin() == m_entries.begin() ? nullptr : &*std::prev(range.begin());
}

std::optional<int> RootErrorList::findNextCycle(int firstCycle) const
{
    const auto it = std::ranges::lower_bound(m_entries, firstCycle, {}, &Entry::gridIndex);
    return it == m_entries.end() ? std::nullopt : std::optional(it->gridIndex);
}

void RootErrorList::applyToState(SimulationState &state) const
{
    for (const Entry &entry : getGridErrors(state.getCycle()))
        state.overwriteCell(entry.position, entry.actualTypeIndex, entry.age);
}

} // namespace meadow
