#include "views/editor/editable_table.h"

#include "model/core/string_utils.h"
#include "views/common/action_factory.h"
#include "views/common/table_view_utils.h"
#include "views/common/widget_factory.h"
#include "views/editor/rule_field_delegate.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>

namespace meadow {

EditableTable::EditableTable(RuleDocumentTableModel *model, const QString &addText,
                             const QString &removeText, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
    , m_headingLabel(makeHeadingLabel())
    , m_tableView(makeRowTableView(model, {}))
    , m_removeAction(makeAction(this, removeText, {}, u"remove"_s))
    , m_moveUpAction(makeAction(this, tr("Move Up"), {Qt::CTRL | Qt::Key_Up}, u"up"_s))
    , m_moveDownAction(makeAction(this, tr("Move Down"), {Qt::CTRL | Qt::Key_Down}, u"down"_s))
{
    model->setParent(this);
    m_tableView->setItemDelegate(new RuleFieldDelegate(*model, this));
    m_tableView->setEditTriggers(QAbstractItemView::DoubleClicked
                                 | QAbstractItemView::EditKeyPressed
                                 | QAbstractItemView::AnyKeyPressed);
    m_tableView->installEventFilter(this);
    m_tableView->setToolTip(tr("Double-click a cell to change it."));
    m_tableView->setShowGrid(true);
    m_tableView->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    m_tableView->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);

    QAction *addAction = makeAction(this, addText, {}, u"add"_s);
    QHBoxLayout *headerLayout = setUpPaneLayout(this, m_headingLabel, m_tableView);
    headerLayout->setSpacing(0);
    for (QAction *action : {addAction, m_moveUpAction, m_moveDownAction, m_removeAction}) {
        // The species table and the rules table have the same shortcuts, so restrict each shortcut
        // to the table that has focus.
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        QWidget::addAction(action);
        QToolButton *button = makeActionButton(action);
        button->setIconSize({16, 16});
        button->setToolButtonStyle(action == addAction ? Qt::ToolButtonTextBesideIcon
                                                       : Qt::ToolButtonIconOnly);
        headerLayout->addWidget(button);
    }

    connect(addAction, &QAction::triggered, this, &EditableTable::insertRow);
    connect(m_moveUpAction, &QAction::triggered, this, [this] { moveCurrentRow(-1); });
    connect(m_moveDownAction, &QAction::triggered, this, [this] { moveCurrentRow(1); });
    connect(m_removeAction, &QAction::triggered, this,
            [this] { m_model->removeRow(m_currentRow); });
    connect(model, &QAbstractItemModel::modelReset, this, [this] { setCurrentRow(m_currentRow); });
    connect(m_tableView->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) {
                if (!current.isValid())
                    return;
                m_currentRow = current.row();
                updateActions();
                emit currentRowChanged(m_currentRow);
            });
    updateActions();
}

bool EditableTable::eventFilter(QObject * /*watched*/, QEvent *event)
{
    // Override the window's unmodified-key shortcuts so that typing starts an edit.
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *keyEvent = static_cast<QKeyEvent *>(event);
    if (!keyEvent->text().isEmpty() && keyEvent->text().front().isPrint()
        && !keyEvent->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        event->accept();
    return false;
}

void EditableTable::setHeading(const QString &text)
{
    m_headingLabel->setText(text);
    m_tableView->setAccessibleName(text);
}

void EditableTable::setCurrentRow(int row)
{
    m_currentRow = std::max(0, std::min(row, m_model->rowCount() - 1));
    selectTableRow(*m_tableView, m_model->index(m_currentRow, 0));
    updateActions();
}

void EditableTable::insertRow()
{
    m_tableView->setFocus();
    setCurrentRow(m_model->addRow(m_currentRow + 1));
    if (m_model->shouldEditNewRow() && m_tableView->currentIndex().isValid())
        m_tableView->edit(m_tableView->currentIndex());
}

void EditableTable::moveCurrentRow(int rowOffset)
{
    m_tableView->setFocus();
    const int targetRow = m_currentRow + rowOffset;
    m_model->moveRowDown(std::min(m_currentRow, targetRow));
    setCurrentRow(targetRow);
}

void EditableTable::updateActions()
{
    m_removeAction->setEnabled(m_model->rowCount() > 0);
    m_moveUpAction->setEnabled(m_currentRow > 0);
    m_moveDownAction->setEnabled(m_currentRow + 1 < m_model->rowCount());
}

} // namespace meadow
