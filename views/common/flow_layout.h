#pragma once

#include <QLayout>

namespace meadow {

/// Lays out its items from left to right, and wraps to a new row when the width is exceeded.
class FlowLayout final : public QLayout
{
public:
    explicit FlowLayout(QWidget *parent = nullptr);
    ~FlowLayout() override;

    void addItem(QLayoutItem *item) override { m_items += item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    /// Returns the size of a single row.
    QSize sizeHint() const override;
    QSize minimumSize() const override { return {0, sizeHint().height()}; }
    void setGeometry(const QRect &rect) override;

private:
    /// Returns the geometry of each item, relative to the layout. A hidden item has a null
    /// rectangle.
    QList<QRect> computeItemRects(int width) const;
    QSize computeBoundingSize(int width) const;

    QList<QLayoutItem *> m_items;
};

} // namespace meadow
