#include "model/analysis/trace/trace_name_resolver.h"

#include "model/core/string_utils.h"

#include <cmath>

namespace meadow {

namespace {

/// Maps a misspelled class to the species whose name its creatures report, if no other class maps
/// to that species.
void resolveMisspelledClasses(const Trace &trace, const HugLifeRuleSet &rules,
                              const std::vector<int> &typeIndexByName,
                              std::vector<int> &typeIndexByClass)
{
    std::vector<bool> hasClass(rules.getCellTypes().size());
    for (const TraceRecord &tic : trace.records) {
        if (const int typeIndex = typeIndexByClass[tic.classNameIndex]; typeIndex >= 0)
            hasClass[typeIndex] = true;
    }
    for (const TraceRecord &tic : trace.records) {
        const int nameTypeIndex = typeIndexByName[tic.nameIndex];
        if (typeIndexByClass[tic.classNameIndex] < 0 && nameTypeIndex >= 0
            && rules.isCreature(nameTypeIndex) && !hasClass[nameTypeIndex])
            typeIndexByClass[tic.classNameIndex] = nameTypeIndex;
    }
}

} // namespace

TraceNameResolver::TraceNameResolver(const Trace &trace, const HugLifeRuleSet &rules)
    : m_typeIndexByClass(trace.stringTable.size(), -1)
    , m_typeIndexByName(trace.stringTable.size(), -1)
    , m_isAmbiguousName(trace.stringTable.size())
    , m_isWrongName(trace.stringTable.size())
{
    std::vector<int> typeIndexByClass(trace.stringTable.size(), -1);
    for (int nameIndex = 0; nameIndex < trace.stringTable.size(); ++nameIndex) {
        for (int typeIndex = 0; typeIndex < rules.getCellTypes().size(); ++typeIndex) {
            if (trace.stringTable.at(nameIndex) == rules.getCellTypes().at(typeIndex).name)
                m_typeIndexByName[nameIndex] = typeIndex;
            if (rules.isCreature(typeIndex)
                && trace.stringTable.at(nameIndex).compare(rules.getClassName(typeIndex),
                                                           Qt::CaseInsensitive)
                       == 0)
                typeIndexByClass[nameIndex] = typeIndex;
        }
    }
    resolveMisspelledClasses(trace, rules, m_typeIndexByName, typeIndexByClass);
    for (int nameIndex = 0; nameIndex < trace.stringTable.size(); ++nameIndex) {
        const int typeIndex = typeIndexByClass[nameIndex];
        if (typeIndex >= 0 && isStudentCreature(rules, typeIndex))
            m_typeIndexByClass[nameIndex] = typeIndex;
    }
    // A probe uses the rule set's name for each neighbor, regardless of the name that the
    // neighbor's class reports.
    for (const TraceRecord &tic : trace.probe ? std::span<const TraceRecord>() : trace.records) {
        const int classTypeIndex = typeIndexByClass[tic.classNameIndex];
        int &nameTypeIndex = m_typeIndexByName[tic.nameIndex];
        if (nameTypeIndex < 0) {
            nameTypeIndex = classTypeIndex;
            m_isWrongName[tic.nameIndex] = classTypeIndex >= 0;
        } else if (nameTypeIndex != classTypeIndex) {
            m_isAmbiguousName[tic.nameIndex] = true;
        }
    }
    for (int nameIndex = 0; nameIndex < trace.stringTable.size(); ++nameIndex)
        m_nameHashes.push_back(
            hashName(m_typeIndexByName[nameIndex] < 0
                         ? u'?' + trace.stringTable.at(nameIndex)
                         : rules.getCellTypes().at(m_typeIndexByName[nameIndex]).name));
}

NeighborNames TraceNameResolver::getNeighborNames(const TraceRecord &tic) const
{
    NeighborNames nameHashes{};
    std::ranges::transform(tic.neighbors, nameHashes.begin(),
                           [this](int nameIndex) { return m_nameHashes[nameIndex]; });
    return nameHashes;
}

std::array<int, 4> TraceNameResolver::getNeighborTypeIndices(const TraceRecord &tic) const
{
    std::array<int, 4> typeIndices{};
    std::ranges::transform(tic.neighbors, typeIndices.begin(),
                           [this](int nameIndex) { return m_typeIndexByName[nameIndex]; });
    return typeIndices;
}

bool TraceNameResolver::isAmbiguous(const TraceRecord &tic) const
{
    return std::ranges::any_of(tic.neighbors,
                               [this](int nameIndex) { return m_isAmbiguousName[nameIndex]; });
}

} // namespace meadow
