#include "model/analysis/trace/child_class_check.h"

#include <map>

namespace meadow {

std::vector<ChildClassMismatch> findChildClassMismatches(const Trace &trace)
{
    // A trace may restart its world without a marker, and an unrelated creature is then
    // misidentified as a child.
    constexpr int minSignificantBirthCount = 3;

    std::map<std::pair<qint64, qint64>, const TraceRecord *>
        pendingBirths;                                   // Keyed by the child's cell.
    std::map<int, ChildClassMismatch> mismatchesByClass; // Keyed by the parent's class.
    std::map<int, int> matchCountsByClass;
    for (const TraceRecord &tic : trace.records) {
        if (const auto entry = pendingBirths.extract({tic.x, tic.y});
            entry && entry.mapped()->otherEnergy == tic.energyBefore) {
            const TraceRecord *birth = entry.mapped();
            if (birth->classNameIndex == tic.classNameIndex)
                ++matchCountsByClass[birth->classNameIndex];
            else
                ++mismatchesByClass
                      .try_emplace(birth->classNameIndex,
                                   ChildClassMismatch{birth, tic.classNameIndex})
                      .first->second.birthCount;
        }
        if (!tic.direction)
            continue;
        const Position offset = getDirectionOffset(*tic.direction);
        const std::pair target(qint64{tic.x} + offset.column, qint64{tic.y} - offset.row);
        if (tic.action == ActionType::Replicate)
            pendingBirths[target] = &tic;
        else
            pendingBirths.erase(target);
    }
    std::vector<ChildClassMismatch> mismatches;
    for (const auto &[parentClassIndex, mismatch] : mismatchesByClass) {
        if (mismatch.birthCount >= minSignificantBirthCount
            && mismatch.birthCount > matchCountsByClass[parentClassIndex])
            mismatches.push_back(mismatch);
    }
    return mismatches;
}

} // namespace meadow
