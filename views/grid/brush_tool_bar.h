#pragma once

#include "model/session/playback_controller.h"

#include <QToolBar>

class QActionGroup;
class QDoubleSpinBox;
class QLabel;

namespace meadow {

/// Selects the brush: a cell type and its age or energy.
class BrushToolBar : public QToolBar
{
    Q_OBJECT

public:
    explicit BrushToolBar(const PlaybackController &player, QWidget *parent = nullptr);

    /// Returns the placement that the current brush produces at `position`.
    Placement makePlacement(Position position) const;
    CellValue getBrushCell() const;

signals:
    void brushChanged();

private:
    void populateBrushes(const RuleSet &rules);
    void selectCellType(int typeIndex);

    std::shared_ptr<const RuleSet> m_rules;
    int m_typeIndex = 0;
    QActionGroup *m_brushGroup;
    QLabel *m_attributeLabel;
    QDoubleSpinBox *m_attributeSpinBox;
    QList<QAction *> m_attributeActions;
};

} // namespace meadow
