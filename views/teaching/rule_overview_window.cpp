#include "views/teaching/rule_overview_window.h"

#include "views/common/widget_factory.h"
#include "views/teaching/rule_overview_view.h"

#include <QAction>

namespace meadow {

RuleOverviewWindow::RuleOverviewWindow(QWidget *parent)
    : ProjectorWindow(parent)
    , m_titleLabel(makeHeadingLabel())
    , m_introductionLabel(makePlainLabel())
    , m_view(new RuleOverviewView)
{
    setWindowTitle(tr("Rule Overview"));
    m_titleLabel->setObjectName("overviewTitle");
    setUpPaneLayout(centralWidget(), m_titleLabel, m_view)->addWidget(m_introductionLabel);
    centralWidget()->layout()->setContentsMargins(9, 9, 9, 9);
    centralWidget()->layout()->setSpacing(6);
    setFocusProxy(m_view);
    // F8, which opens this window, also closes it.
    addAction(QString(), Qt::Key_F8, this, &QWidget::close);
}

void RuleOverviewWindow::setRules(const RuleSet &rules)
{
    m_view->setRules(rules);
    m_titleLabel->setText(m_view->getOverview().title);
    m_introductionLabel->setText(m_view->getOverview().introduction);
}

void RuleOverviewWindow::setSymbolMode(bool isSymbolMode)
{
    m_view->setSymbolMode(isSymbolMode);
}

} // namespace meadow
