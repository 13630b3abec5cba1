#include "views/teaching/rule_overview_view.h"

#include "views/common/projector_text.h"

#include <QEvent>
#include <QScrollBar>

namespace meadow {

RuleOverviewView::RuleOverviewView(QWidget *parent)
    : QAbstractScrollArea(parent)
    , m_cellPainter(palette())
{
    setAccessibleName(tr("Rule Overview"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
}

void RuleOverviewView::setRules(const RuleSet &rules)
{
    if (m_rules.get() == &rules)
        return;
    m_rules = rules.shared_from_this();
    m_overview = RuleOverview::fromRules(rules);
    setAccessibleDescription(m_overview.formatLines().join(u'\n'));
    updateLayout();
}

void RuleOverviewView::setSymbolMode(bool isSymbolMode)
{
    m_cellPainter.setSymbolMode(isSymbolMode);
    viewport()->update();
}

void RuleOverviewView::setHighlight(int typeIndex, int ruleId)
{
    m_highlightedRuleId = ruleId;
    if (std::exchange(m_focusTypeIndex, typeIndex) != typeIndex)
        updateLayout();
    viewport()->update();
}

void RuleOverviewView::updateLayout()
{
    QSize availableSize = maximumViewportSize();
    m_layout = RuleOverviewLayout::fitToSize(m_overview, font(), availableSize, m_focusTypeIndex);
    if (m_layout.getHeight() > availableSize.height()) {
        availableSize.rwidth() -= verticalScrollBar()->sizeHint().width() + 2;
        m_layout =
            RuleOverviewLayout::fitToSize(m_overview, font(), availableSize, m_focusTypeIndex);
    }
    verticalScrollBar()->setRange(0, std::max(0, m_layout.getHeight() - availableSize.height()));
    verticalScrollBar()->setPageStep(availableSize.height() - fontMetrics().height());
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    verticalScrollBar()->setValue(m_layout.getCardRect(m_focusTypeIndex).top());
    viewport()->update();
}

void RuleOverviewView::changeEvent(QEvent *event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_cellPainter.setPalette(palette());
    else if (event->type() == QEvent::FontChange)
        updateLayout();
}

void RuleOverviewView::resizeEvent(QResizeEvent * /*event*/)
{
    // Ignores the resize event caused by the scroll bar appearing, because updateLayout() already
    // accounts for the scroll bar.
    if (std::exchange(m_layoutSize, size()) != size())
        updateLayout();
}

void RuleOverviewView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.translate(0, -verticalScrollBar()->value());
    m_cellPainter.setMinTextSize(getMinTextSize(*this));
    m_layout.paintCards(painter, m_cellPainter, m_focusTypeIndex, m_highlightedRuleId);
}

} // namespace meadow
