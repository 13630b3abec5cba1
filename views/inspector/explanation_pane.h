#pragma once

#include "model/session/cell_selection.h"
#include "views/inspector/explanation_view.h"

class QLabel;

namespace meadow {

/// Shows the explanation of the selected cell's value.
class ExplanationPane : public QWidget
{
    Q_OBJECT

public:
    ExplanationPane(const PlaybackController &player, CellSelection &selection,
                    QWidget *parent = nullptr);

    QAction *getFollowAction() const { return m_followAction; }
    void setSymbolMode(bool isSymbolMode) { m_view->setSymbolMode(isSymbolMode); }

    void setPresenting(bool isPresenting);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void updateExplanation();
    /// Shows `m_explanation`. While presenting, omits its later decisions if they do not fit.
    void showExplanation();
    void updateFollowAction();

    const PlaybackController &m_player;
    CellSelection &m_selection;
    QLabel *m_titleLabel;
    ExplanationView *m_view;
    QAction *m_followAction;
    CellExplanation m_explanation;
    QList<CellType> m_cellTypes;
    bool m_isPresenting = false;
};

} // namespace meadow
