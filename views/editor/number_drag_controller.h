#pragma once

#include "views/editor/condition_delegate.h"

#include <optional>

class QKeyEvent;
class QMouseEvent;

namespace meadow {

/// Changes a number of a condition in the rule table by a horizontal drag, or by Alt and the arrow
/// keys. One drag, or one sequence of key presses on one number, is one undo step.
class NumberDragController : public QObject
{
    Q_OBJECT

public:
    static constexpr int pixelsPerStep = 14;

    /// Installs a ConditionDelegate on `view`, which becomes the parent.
    NumberDragController(RuleTableModel &model, QAbstractItemView &view);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Drag
    {
        int row = 0;
        int startX = 0;
        QString startCondition;
        ConditionNumber number;
    };

    void beginDrag(const QMouseEvent &event);
    /// handleMouseMove() and handleKey() return true if they consume `event`.
    bool handleMouseMove(const QMouseEvent &event);
    bool handleKey(QKeyEvent &event);
    void stepCurrentNumber(int stepCount);
    QModelIndex getConditionIndex(int row) const;
    void applyDragSteps(const Drag &drag, int stepCount);

    RuleTableModel &m_model;
    QAbstractItemView &m_view;
    ConditionDelegate *m_delegate;
    std::optional<Drag> m_drag;
    int m_dragCount = 0; ///< Distinguishes the undo steps of consecutive drags.
};

} // namespace meadow
