#pragma once

#include "model/session/walkthrough.h"
#include "views/teaching/presentation_window.h"

namespace meadow {

/// Shows the next cycle being computed one cell or one tic at a time, beside the previous state.
class WalkthroughWindow : public PresentationWindow
{
    Q_OBJECT

public:
    explicit WalkthroughWindow(QWidget *parent = nullptr);

    Walkthrough &getWalkthrough() const { return *m_walkthrough; }

protected:
    void selectCell(Position position) override { m_walkthrough->seekToCell(position); }

private:
    void updateFrame();
    void updateStepLabels(const QString &writeStepText);

    Walkthrough *m_walkthrough;
    QList<QLabel *> m_stepLabels;
    QAction *m_finishDecisionAction = nullptr;
    QAction *m_skipUnchangedAction = nullptr;
    QAction *m_inPlaceUpdateAction = nullptr;
};

} // namespace meadow
