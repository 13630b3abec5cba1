#pragma once

#include "model/simulation/rule_set.h"
#include "views/teaching/projector_window.h"

class QLabel;

namespace meadow {

class RuleOverviewView;

/// Shows the rules of all cell types as one slide.
class RuleOverviewWindow : public ProjectorWindow
{
    Q_OBJECT

public:
    explicit RuleOverviewWindow(QWidget *parent = nullptr);

    void setRules(const RuleSet &rules);
    void setSymbolMode(bool isSymbolMode) override;

private:
    QLabel *m_titleLabel;
    QLabel *m_introductionLabel;
    RuleOverviewView *m_view;
};

} // namespace meadow
