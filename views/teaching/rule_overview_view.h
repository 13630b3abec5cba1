#pragma once

#include "views/teaching/rule_overview_layout.h"

#include <QAbstractScrollArea>

namespace meadow {

/// Shows the rules of all cell types, at the largest size and most detail that fit the view.
/// Scrolls only if the shorthand does not fit at the size of the widget's font.
class RuleOverviewView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit RuleOverviewView(QWidget *parent = nullptr);

    const RuleOverview &getOverview() const { return m_overview; }
    void setRules(const RuleSet &rules);
    void setSymbolMode(bool isSymbolMode);
    /// Emphasizes the rules of `typeIndex`, and among them `ruleId`. Each may be -1.
    void setHighlight(int typeIndex, int ruleId);
    int getHighlightedRuleId() const { return m_highlightedRuleId; }

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void updateLayout();

    std::shared_ptr<const RuleSet> m_rules;
    RuleOverview m_overview;
    RuleOverviewLayout m_layout;
    QSize m_layoutSize;
    CellPainter m_cellPainter;
    int m_focusTypeIndex = -1;
    int m_highlightedRuleId = -1;
};

} // namespace meadow
