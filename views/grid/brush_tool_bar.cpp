#include "views/grid/brush_tool_bar.h"

#include "model/core/string_utils.h"
#include "views/common/svg_icons.h"
#include "views/common/widget_factory.h"

#include <QAction>
#include <QActionGroup>
#include <QDoubleSpinBox>

namespace meadow {

BrushToolBar::BrushToolBar(const PlaybackController &player, QWidget *parent)
    : QToolBar(parent)
    , m_brushGroup(new QActionGroup(this))
    , m_attributeLabel(makePlainLabel())
    , m_attributeSpinBox(new QDoubleSpinBox)
{
    setIconSize({26, 26});
    m_attributeLabel->setContentsMargins(8, 0, 4, 0);
    m_attributeLabel->setBuddy(m_attributeSpinBox);
    m_attributeSpinBox->setObjectName("amount");
    m_attributeSpinBox->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 9);
    m_attributeActions = {addWidget(m_attributeLabel), addWidget(m_attributeSpinBox)};
    connect(&player, &PlaybackController::configChanged, this,
            [this, &player] { populateBrushes(*player.getConfig().rules); });
}

void BrushToolBar::populateBrushes(const RuleSet &rules)
{
    if (&rules == m_rules.get())
        return;
    const QString selectedName = m_rules ? m_rules->getCellTypes().at(m_typeIndex).name : QString();
    m_rules = rules.shared_from_this();
    qDeleteAll(m_brushGroup->actions());
    for (int index = 0; index < rules.getCellTypes().size(); ++index) {
        const CellType &cellType = rules.getCellTypes().at(index);
        auto *brushAction = new QAction(cellType.isEmpty() ? makeThemedIcon(u"erase"_s)
                                                           : makeCellTypeIcon(cellType),
                                        capitalizeText(cellType.getDisplayName()), m_brushGroup);
        brushAction->setCheckable(true);
        insertAction(m_attributeActions.first(), brushAction);
        connect(brushAction, &QAction::triggered, this, [this, index] { selectCellType(index); });
    }
    const auto it = std::ranges::find(rules.getCellTypes(), selectedName, &CellType::name);
    selectCellType(
        it == rules.getCellTypes().end() ? 0 : static_cast<int>(it - rules.getCellTypes().begin()));
}

void BrushToolBar::selectCellType(int typeIndex)
{
    m_typeIndex = typeIndex;
    m_brushGroup->actions().at(typeIndex)->setChecked(true);
    const std::optional<RuleSet::AttributeRange> range = m_rules->getAttributeRange(typeIndex);
    for (QAction *action : std::as_const(m_attributeActions))
        action->setEnabled(range.has_value());
    if (range) {
        m_attributeLabel->setText(range->name);
        m_attributeSpinBox->setDecimals(range->isInteger ? 0 : 2);
        m_attributeSpinBox->setSingleStep(range->isInteger ? 1 : 0.1);
        m_attributeSpinBox->setRange(range->minimum, range->maximum);
        m_attributeSpinBox->setValue(range->defaultValue);
    }
    emit brushChanged();
}

Placement BrushToolBar::makePlacement(Position position) const
{
    return {position, m_rules->getCellTypes().at(m_typeIndex).symbol,
            m_rules->getAttributeRange(m_typeIndex) ? std::optional(m_attributeSpinBox->value())
                                                    : std::nullopt};
}

CellValue BrushToolBar::getBrushCell() const
{
    return {m_typeIndex, m_rules->getCellTypes().at(m_typeIndex).color};
}

} // namespace meadow
