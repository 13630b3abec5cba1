#pragma once

#include "model/session/comparison_session.h"
#include "views/grid/grid_view.h"
#include "views/inspector/explanation_view.h"

class QLabel;

namespace meadow {

/// Displays the reference and student grids side by side, or one tic of a trace, above an
/// explanation of the expected result.
class GridDiffPane : public QWidget
{
    Q_OBJECT

public:
    explicit GridDiffPane(ComparisonSession &session, QWidget *parent = nullptr);

    void showTicExample(const TicExample &example);

private:
    void updateGrids();
    void updateExplanation(const Transition &student, const Transition &reference);
    void clearViews();

    ComparisonSession &m_session;
    GridViewport *m_viewport;
    GridView *m_referenceView;
    GridView *m_studentView;
    QWidget *m_legend;
    QLabel *m_titleLabel;
    ExplanationView *m_explanationView;
};

} // namespace meadow
