#pragma once

#include "model/builtin/huglife_edition.h"
#include "model/formats/trace_reader.h"
#include "model/huglife/huglife_rule_set.h"

namespace meadow {

/// Maps the class and creature names of one trace to type indices. A creature with a wrong name
/// still resolves to its species.
class TraceNameResolver
{
public:
    TraceNameResolver(const Trace &trace, const HugLifeRuleSet &rules);

    /// Returns the type index for the class name `nameIndex`, or -1 if that class is not checked.
    int resolveClass(int nameIndex) const { return m_typeIndexByClass[nameIndex]; }
    /// Returns the cell type index for `nameIndex`, or -1 if the name is unknown.
    int resolveName(int nameIndex) const { return m_typeIndexByName[nameIndex]; }
    NeighborNames getNeighborNames(const TraceRecord &tic) const;
    /// Returns resolveName() of each neighbor, by direction.
    std::array<int, 4> getNeighborTypeIndices(const TraceRecord &tic) const;
    /// Returns whether a neighbor has a name that two cell types use.
    bool isAmbiguous(const TraceRecord &tic) const;
    bool hasMisnamedNeighbor(const TraceRecord &tic) const
    {
        return std::ranges::any_of(tic.neighbors,
                                   [this](int nameIndex) { return m_isWrongName[nameIndex]; });
    }

private:
    std::vector<int> m_typeIndexByClass;
    std::vector<int> m_typeIndexByName;
    std::vector<NameHash> m_nameHashes;
    std::vector<bool> m_isAmbiguousName;
    std::vector<bool> m_isWrongName;
};

} // namespace meadow
