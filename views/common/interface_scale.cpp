#include "views/common/interface_scale.h"

#include "views/common/text_utils.h"

#include <QApplication>
#include <QHeaderView>
#include <QPointer>
#include <QToolBar>
#include <QToolButton>

namespace meadow {

namespace {

constexpr double scaleStep = 1.125;

/// Returns whether `widget` sets its own font size. QWidget::font() also reports a size that is
/// inherited from the parent as resolved, and setting that size would end the inheritance.
bool hasOwnFontSize(const QWidget &widget)
{
    const auto hasResolvedSize = [](const QWidget &candidate) {
        return (candidate.font().resolveMask() & QFont::SizeResolved) != 0;
    };
    const QWidget *parent = widget.parentWidget();
    const bool isInherited = parent && hasResolvedSize(*parent)
                             && parent->font().pointSizeF() == widget.font().pointSizeF();
    return widget.testAttribute(Qt::WA_SetFont) && hasResolvedSize(widget) && !isInherited;
}

/// Multiplies the explicit pixel sizes of `widget` by `ratio`, because they do not scale with the
/// application font.
void rescaleWidget(QWidget &widget, double ratio)
{
    const auto scalePixels = [ratio](int pixels) {
        return pixels < QWIDGETSIZE_MAX ? qRound(pixels * ratio) : pixels;
    };
    if (!widget.isWindow() && widget.testAttribute(Qt::WA_Resized)
        && !widget.inherits("QDockWidget")) {
        const QSize minSize = widget.minimumSize();
        widget.setMaximumSize(scalePixels(widget.maximumWidth()),
                              scalePixels(widget.maximumHeight()));
        widget.setMinimumSize(minSize * ratio);
    }
    if (auto *toolBar = qobject_cast<QToolBar *>(&widget)) {
        toolBar->setIconSize(toolBar->iconSize() * ratio);
    } else if (auto *button = qobject_cast<QToolButton *>(&widget);
               button && !qobject_cast<QToolBar *>(widget.parent())) {
        button->setIconSize(button->iconSize() * ratio);
    } else if (auto *header = qobject_cast<QHeaderView *>(&widget);
               header && header->orientation() == Qt::Vertical) {
        header->setDefaultSectionSize(scalePixels(header->defaultSectionSize()));
    } else if (header) {
        for (int section = 0; section < header->count(); ++section)
            header->resizeSection(section, scalePixels(header->sectionSize(section)));
    }
}

void setApplicationPointSize(double pointSize)
{
    QFont font = QApplication::font();
    font.setPointSizeF(pointSize);
    QApplication::setFont(font);
}

} // namespace

InterfaceScale::InterfaceScale(QObject *parent)
    : QObject(parent)
    , m_originalPointSize(QApplication::font().pointSizeF())
{
}

InterfaceScale::~InterfaceScale()
{
    if (m_factor != 1)
        setApplicationPointSize(m_originalPointSize);
}

void InterfaceScale::setFactor(double factor)
{
    factor = factor > 0 ? std::clamp(factor, 0.7, std::max(3.3, 1.5 * m_defaultFactor)) : 1;
    const double ratio = factor / std::exchange(m_factor, factor);
    if (ratio == 1)
        return;
    // Reads all fonts before it sets any, because setFont() propagates to the children.
    QList<std::pair<QPointer<QWidget>, QFont>> scaledFonts;
    for (QWidget *widget : QApplication::allWidgets()) {
        if (hasOwnFontSize(*widget))
            scaledFonts += {widget, makeScaledFont(widget->font(), ratio)};
        rescaleWidget(*widget, ratio);
    }
    for (const auto &[widget, font] : std::as_const(scaledFonts)) {
        if (widget)
            widget->setFont(font);
    }
    setApplicationPointSize(m_originalPointSize * factor);
}

double InterfaceScale::computeFactor(double pointSize) const
{
    return pointSize / m_originalPointSize;
}

void InterfaceScale::increaseFactor()
{
    setFactor(m_factor * scaleStep);
}

void InterfaceScale::decreaseFactor()
{
    setFactor(m_factor / scaleStep);
}

} // namespace meadow
