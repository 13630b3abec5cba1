#include "views/editor/number_drag_controller.h"

#include "model/core/string_utils.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QMouseEvent>

namespace meadow {

NumberDragController::NumberDragController(RuleTableModel &model, QAbstractItemView &view)
    : QObject(&view)
    , m_model(model)
    , m_view(view)
    , m_delegate(new ConditionDelegate(model, view))
{
    view.setItemDelegateForColumn(RuleTableModel::ConditionColumn, m_delegate);
    view.viewport()->setMouseTracking(true);
    view.viewport()->installEventFilter(this);
    view.installEventFilter(this);
    // After an undo during a drag, the drag's row and condition are stale.
    connect(&model, &QAbstractItemModel::modelReset, this, [this] { m_drag.reset(); });
}

bool NumberDragController::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride)
        return handleKey(*static_cast<QKeyEvent *>(event));
    if (watched == &m_view)
        return false;
    if (event->type() == QEvent::MouseMove)
        return handleMouseMove(*static_cast<QMouseEvent *>(event));
    // The view receives presses and releases too, so that they still select and edit a cell.
    if (event->type() == QEvent::MouseButtonPress)
        beginDrag(*static_cast<QMouseEvent *>(event));
    else if (event->type() == QEvent::MouseButtonRelease)
        m_drag.reset();
    return false;
}

void NumberDragController::beginDrag(const QMouseEvent &event)
{
    const int numberIndex = m_delegate->findNumberIndex(event.pos());
    if (event.button() != Qt::LeftButton || numberIndex < 0)
        return;
    const int row = m_view.indexAt(event.pos()).row();
    m_delegate->setCurrentNumberIndex(numberIndex);
    m_drag = {row, event.pos().x(), getConditionIndex(row).data(Qt::EditRole).toString(),
              m_model.listNumbers(row).at(numberIndex)};
    ++m_dragCount;
}

bool NumberDragController::handleMouseMove(const QMouseEvent &event)
{
    if (m_drag && event.buttons().testFlag(Qt::LeftButton)) {
        applyDragSteps(*m_drag, (event.pos().x() - m_drag->startX) / pixelsPerStep);
        return true;
    }
    m_view.viewport()->setCursor(m_delegate->findNumberIndex(event.pos()) < 0 ? Qt::ArrowCursor
                                                                              : Qt::SizeHorCursor);
    return false;
}

bool NumberDragController::handleKey(QKeyEvent &event)
{
    const int key = event.key();
    const bool cancelsDrag = m_drag && key == Qt::Key_Escape;
    const bool isAltArrow = (event.modifiers() & ~Qt::KeypadModifier) == Qt::AltModifier
                            && key >= Qt::Key_Left && key <= Qt::Key_Down;
    // Requires focus on `m_view`, because an open cell editor propagates its unhandled key events
    // to the view.
    if (!cancelsDrag && !(isAltArrow && m_view.hasFocus()))
        return false;
    event.accept();
    if (event.type() == QEvent::ShortcutOverride)
        return true;
    if (m_drag) {
        if (cancelsDrag) {
            applyDragSteps(*m_drag, 0);
            m_drag.reset();
        }
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        stepCurrentNumber(key == Qt::Key_Up ? 1 : -1);
    } else {
        m_delegate->setCurrentNumberIndex(
            m_delegate->getCurrentNumberIndex(m_view.currentIndex().row())
            + (key == Qt::Key_Right ? 1 : -1));
    }
    return true;
}

void NumberDragController::stepCurrentNumber(int stepCount)
{
    const QModelIndex index = getConditionIndex(m_view.currentIndex().row());
    const int numberIndex = m_delegate->getCurrentNumberIndex(index.row());
    if (numberIndex >= 0)
        m_model.setValue(index,
                         stepConditionNumber(index.data(Qt::EditRole).toString(),
                                             m_model.listNumbers(index.row()).at(numberIndex),
                                             stepCount),
                         u"keys %1"_s.arg(numberIndex));
}

QModelIndex NumberDragController::getConditionIndex(int row) const
{
    return m_model.index(row, RuleTableModel::ConditionColumn);
}

void NumberDragController::applyDragSteps(const Drag &drag, int stepCount)
{
    m_model.setValue(getConditionIndex(drag.row),
                     stepConditionNumber(drag.startCondition, drag.number, stepCount),
                     u"drag %1"_s.arg(m_dragCount));
}

} // namespace meadow
