#include "model/simulation/rule_set.h"

#include "model/core/string_utils.h"

#include <algorithm>

namespace meadow {

RuleSet::RuleSet(Metadata metadata, QList<CellType> cellTypes)
    : m_metadata(std::move(metadata))
    , m_cellTypes(std::move(cellTypes))
{
    for (int index = 0; index < m_cellTypes.size(); ++index) {
        if (m_cellTypes.at(index).isLiving())
            m_livingTypeIndices += index;
        else if (m_cellTypes.at(index).isEmpty())
            m_emptyTypeIndex = index;
    }
}

QString RuleSet::getDisplayTitle() const
{
    const QString title = translateRuleText(m_metadata.title);
    return m_metadata.isModified ? tr("Changed rules: %1").arg(title) : title;
}

QString RuleSet::formatCreatureName(int typeIndex, qint64 creatureId) const
{
    //: A creature's type name and id: "plip 12".
    return tr("%1 %2").arg(m_cellTypes.at(typeIndex).getDisplayName(), QString::number(creatureId));
}

QString RuleSet::getClassName(int typeIndex) const
{
    return capitalizeText(m_cellTypes.at(typeIndex).name);
}

QString RuleSet::describeCell(const CellAppearance &appearance) const
{
    const QString name =
        capitalizeText(m_cellTypes.at(appearance.value.typeIndex).getDisplayName());
    //: A cell type name and its age or energy: "Fox, age 2".
    return appearance.attributeText.isEmpty()
               ? name
               : tr("%1, %2").arg(name, describeAttribute(appearance.attributeText));
}

int RuleSet::findTypeIndex(char symbol) const
{
    const auto it = std::ranges::find(m_cellTypes, symbol, &CellType::symbol);
    return it == m_cellTypes.end() ? -1 : static_cast<int>(it - m_cellTypes.begin());
}

} // namespace meadow
