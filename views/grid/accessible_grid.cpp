#include "views/grid/accessible_grid.h"

#include "views/grid/grid_view.h"

#include <QAccessibleWidget>

namespace meadow {

namespace {

class AccessibleCell final : public QAccessibleInterface, public QAccessibleTableCellInterface
{
public:
    AccessibleCell(GridView &view, Position position)
        : m_view(view)
        , m_position(position)
    {
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableCellInterface
                   ? static_cast<QAccessibleTableCellInterface *>(this)
                   : nullptr;
    }

    bool isValid() const override
    {
        return m_view.getLayers().state && m_position.isInside(m_view.getLayers().state->getSize());
    }
    QObject *object() const override { return nullptr; }
    QAccessibleInterface *parent() const override
    {
        return QAccessible::queryAccessibleInterface(&m_view);
    }
    QAccessibleInterface *child(int) const override { return nullptr; }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text, const QString &) override {}

    QString text(QAccessible::Text type) const override
    {
        if (isValid() && type == QAccessible::Name)
            return m_view.describeCell(m_position);
        const GridLayers &layers = m_view.getLayers();
        return isValid() && type == QAccessible::Description && layers.explainCell
                   ? layers.explainCell(m_position).formatLines().join(u' ')
                   : QString();
    }

    QRect rect() const override
    {
        return m_view.getGridGeometry()
            .getCellRect(m_position)
            .toAlignedRect()
            .translated(m_view.mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State flags;
        flags.selectable = flags.focusable = true;
        flags.selected = isSelected();
        flags.focused = isSelected() && m_view.hasFocus();
        return flags;
    }

    bool isSelected() const override { return m_view.getLayers().selectedPosition == m_position; }
    QList<QAccessibleInterface *> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface *> rowHeaderCells() const override { return {}; }
    int columnIndex() const override { return m_position.column; }
    int rowIndex() const override { return m_position.row; }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QAccessibleInterface *table() const override { return parent(); }

private:
    GridView &m_view;
    Position m_position;
};

class AccessibleGrid final : public QAccessibleWidget, public QAccessibleTableInterface
{
    Q_DISABLE_COPY_MOVE(AccessibleGrid)

public:
    explicit AccessibleGrid(GridView &view)
        : QAccessibleWidget(&view, QAccessible::Table)
        , m_view(view)
    {
    }

    ~AccessibleGrid() override
    {
        std::ranges::for_each(m_cellIds, QAccessible::deleteAccessibleInterface);
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface *>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    int childCount() const override { return rowCount() * rowCount(); }
    QAccessibleInterface *child(int index) const override
    {
        return rowCount() > 0 ? getCellInterface(Position::fromIndex(index, rowCount())) : nullptr;
    }
    QAccessibleInterface *focusChild() const override
    {
        return getCellInterface(m_view.getLayers().selectedPosition);
    }
    QAccessibleInterface *childAt(int x, int y) const override
    {
        return getCellInterface(
            m_view.getGridGeometry().findPosition(m_view.mapFromGlobal(QPoint(x, y))));
    }

    int indexOfChild(const QAccessibleInterface *other) const override
    {
        const auto *cell = dynamic_cast<const AccessibleCell *>(other);
        return cell ? Position{cell->rowIndex(), cell->columnIndex()}.toIndex(rowCount()) : -1;
    }

    QString text(QAccessible::Text type) const override
    {
        return type == QAccessible::Description ? m_view.getLayers().caption
                                                : QAccessibleWidget::text(type);
    }

    int rowCount() const override
    {
        return m_view.getLayers().state ? m_view.getLayers().state->getSize() : 0;
    }
    int columnCount() const override { return rowCount(); }
    QAccessibleInterface *cellAt(int row, int column) const override
    {
        return getCellInterface(Position{row, column});
    }
    int selectedCellCount() const override { return focusChild() ? 1 : 0; }
    QList<QAccessibleInterface *> selectedCells() const override
    {
        return QList<QAccessibleInterface *>(selectedCellCount(), focusChild());
    }

    // The grid has no headers and does not support row or column selection.
    QAccessibleInterface *caption() const override { return nullptr; }
    QAccessibleInterface *summary() const override { return nullptr; }
    QString columnDescription(int) const override { return {}; }
    QString rowDescription(int) const override { return {}; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int) const override { return false; }
    bool isRowSelected(int) const override { return false; }
    bool selectRow(int) override { return false; }
    bool selectColumn(int) override { return false; }
    bool unselectRow(int) override { return false; }
    bool unselectColumn(int) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent *) override {}

private:
    QAccessibleInterface *getCellInterface(std::optional<Position> position) const
    {
        if (!position || !position->isInside(rowCount()))
            return nullptr;
        QAccessible::Id &id = m_cellIds[{position->row, position->column}];
        if (id == 0)
            id = QAccessible::registerAccessibleInterface(new AccessibleCell(m_view, *position));
        return QAccessible::accessibleInterface(id);
    }

    GridView &m_view;
    mutable QHash<std::pair<int, int>, QAccessible::Id>
        m_cellIds; ///< Accessible ids by (row, column), created on demand.
};

QAccessibleInterface *createAccessibleInterface(const QString & /*className*/, QObject *object)
{
    auto *view = qobject_cast<GridView *>(object);
    return view ? new AccessibleGrid(*view) : nullptr;
}

} // namespace

void installGridAccessibility()
{
    QAccessible::installFactory(createAccessibleInterface);
}

void notifySelectionChanged(GridView &view, bool hasSizeChanged)
{
    const GridLayers &layers = view.getLayers();
    if (!QAccessible::isActive())
        return;
    if (hasSizeChanged) {
        QAccessibleTableModelChangeEvent resetEvent(&view,
                                                    QAccessibleTableModelChangeEvent::ModelReset);
        QAccessible::updateAccessibility(&resetEvent);
    }
    if (layers.state && layers.selectedPosition && view.hasFocus()) {
        for (const QAccessible::Event type : {QAccessible::Focus, QAccessible::NameChanged}) {
            QAccessibleEvent event(&view, type);
            event.setChild(layers.selectedPosition->toIndex(layers.state->getSize()));
            QAccessible::updateAccessibility(&event);
        }
    }
}

} // namespace meadow
