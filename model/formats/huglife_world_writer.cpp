#include "model/core/string_utils.h"
#include "model/formats/huglife_world_format.h"

#include <algorithm>

namespace meadow {

namespace {

class HugLifeWorldWriter
{
    Q_DECLARE_TR_FUNCTIONS(meadow::HugLifeWorldWriter)

public:
    HugLifeWorldWriter(const InitialState &world, const RuleSet &rules)
        : m_world(world)
        , m_rules(rules)
    {
    }

    void writePlacements(BufferedWriter &out, bool isLabFormat) const
    {
        if (!isLabFormat)
            out << m_world.size << '\n';
        for (const Placement &placement : m_world.placements) {
            if (isLabFormat && (!getCellType(placement).isLiving() || isOutsideLabWorld(placement)))
                continue;
            out << getCellType(placement).name << ' ' << placement.position.column << ' '
                << getYCoordinate(placement);
            if (!isLabFormat && hasNonDefaultEnergy(placement))
                out << ' ' << formatExactDecimal(placement.attribute.value_or(1));
            out << '\n';
        }
    }

    QStringList listLabWarnings() const
    {
        const auto countPlacements = [this](auto predicate) {
            return static_cast<int>(std::ranges::count_if(m_world.placements, predicate));
        };
        QStringList warnings;
        if (m_world.size != labWorldSize)
            warnings +=
                tr("The size %1 is dropped: the lab's world is 15 by 15.").arg(m_world.size);
        if (const int lostCount = countPlacements([this](const Placement &placement) {
                return getCellType(placement).isLiving() && isOutsideLabWorld(placement);
            }))
            warnings += tr("Dropped, as beyond x or y = 14: %Ln creature(s).", nullptr, lostCount);
        if (const int lostCount = countPlacements(
                [this](const Placement &placement) { return !getCellType(placement).isLiving(); }))
            warnings += tr("Dropped, as the lab reads none: %Ln wall(s).", nullptr, lostCount);
        if (const int lostCount = countPlacements([this](const Placement &placement) {
                return hasNonDefaultEnergy(placement) && !isOutsideLabWorld(placement);
            }))
            warnings += tr("The energy of %Ln creature(s) goes back to 1.", nullptr, lostCount);
        return warnings;
    }

private:
    const CellType &getCellType(const Placement &placement) const
    {
        return m_rules.getCellTypes().at(m_rules.findTypeIndex(placement.symbol));
    }
    int getYCoordinate(const Placement &placement) const
    {
        return convertRowIndex(placement.position.row, m_world.size, CoordinateSystem::XYUpward);
    }
    bool isOutsideLabWorld(const Placement &placement) const
    {
        return std::max(placement.position.column, getYCoordinate(placement)) >= labWorldSize;
    }
    static bool hasNonDefaultEnergy(const Placement &placement)
    {
        return placement.attribute.value_or(1) != 1;
    }

    const InitialState &m_world;
    const RuleSet &m_rules;
};

} // namespace

void writeHugLifeWorld(BufferedWriter &out, const InitialState &world, const RuleSet &rules)
{
    HugLifeWorldWriter(world, rules).writePlacements(out, false);
}

void writeLabWorld(BufferedWriter &out, const InitialState &world, const RuleSet &rules)
{
    HugLifeWorldWriter(world, rules).writePlacements(out, true);
}

QStringList listLabExportWarnings(const InitialState &world, const RuleSet &rules)
{
    return HugLifeWorldWriter(world, rules).listLabWarnings();
}

} // namespace meadow
