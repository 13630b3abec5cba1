#include "views/teaching/walkthrough_window.h"

#include "views/common/message_bar.h"
#include "views/common/widget_factory.h"
#include "views/teaching/walkthrough_style.h"

#include <QBoxLayout>
#include <QLabel>

namespace meadow {

using Step = Walkthrough::Step;

WalkthroughWindow::WalkthroughWindow(QWidget *parent)
    : PresentationWindow(parent)
    , m_walkthrough(new Walkthrough(this))
{
    setWindowTitle(tr("Cell by Cell"));
    for (int stepIndex = 0; stepIndex < static_cast<int>(Step::Done); ++stepIndex) {
        QLabel *label = makePlainLabel();
        label->setAlignment(Qt::AlignCenter);
        label->setMargin(4);
        label->setAutoFillBackground(true);
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        getHeaderLayout().addWidget(label, 1);
        m_stepLabels += label;
    }
    addControl(tr("Back"), {Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Backspace},
               [this] { m_walkthrough->stepBackward(); });
    addControl(tr("Next"), {Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Space},
               [this] { m_walkthrough->stepForward(); });
    m_finishDecisionAction = addControl({}, {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Down},
                                        [this] { m_walkthrough->finishDecision(); });
    addControl(tr("Finish the Cycle"), {Qt::Key_End}, [this] { m_walkthrough->finishCycle(); });

    m_skipUnchangedAction = addControl({}, {Qt::Key_S}, [this] {
        m_walkthrough->setSkippingUnchanged(m_skipUnchangedAction->isChecked());
    });
    m_inPlaceUpdateAction = addControl(tr("Show the In-Place Mistake"), {Qt::Key_I}, [this] {
        m_walkthrough->setShowingInPlaceUpdate(m_inPlaceUpdateAction->isChecked());
    });
    m_skipUnchangedAction->setCheckable(true);
    m_inPlaceUpdateAction->setCheckable(true);
    connect(m_walkthrough, &Walkthrough::changed, this, &WalkthroughWindow::updateFrame);
    connect(m_walkthrough, &Walkthrough::failed, &getMessageBar(), &MessageBar::showWarning);
}

void WalkthroughWindow::updateFrame()
{
    const Walkthrough::Frame &frame = m_walkthrough->getFrame();
    const RuleSet &rules = frame.transition->getRules();
    const WalkthroughStyle engineStyle = WalkthroughStyle::fromEngine(rules.getEngine());
    getMessageBar().hide();
    m_finishDecisionAction->setText(engineStyle.finishDecisionText);
    m_skipUnchangedAction->setText(engineStyle.skipUnchangedText);
    m_inPlaceUpdateAction->setVisible(frame.hasInPlaceUpdate);
    updateStepLabels(engineStyle.writeStepText);
    const QList<GridLayers> layersList = engineStyle.makeLayers(frame, m_walkthrough->getCycle());
    // Two grids are largest with the explanation beside them; three grids need the full window
    // width.
    if (layersList.size() > 2)
        setExplanationPlacement(Qt::Vertical, 8);
    else
        setExplanationPlacement(Qt::Horizontal, 6);
    setGridLayers(layersList, frame.position);
    DecisionExplanation explanation = frame.explanation;
    if (frame.step == Step::Done)
        explanation.introduction = engineStyle.cycleCompleteText;
    QList<DecisionExplanation> completeDecisions;
    if (frame.position) {
        completeDecisions = {
            frame.transition->explainRuleResult(*frame.position).decisions.value(0)};
        // The note on the in-place update appears only at the last step.
        if (frame.step == Step::Write)
            completeDecisions.first().notes = explanation.notes;
    }
    setExplanation(frame.title, {explanation}, rules.getCellTypes(), completeDecisions);
}

void WalkthroughWindow::updateStepLabels(const QString &writeStepText)
{
    const Walkthrough::Frame &frame = m_walkthrough->getFrame();
    const QStringList stepNames{tr("1. Look at the neighbours"), tr("2. Count them"),
                                tr("3. Try each rule in turn"), writeStepText};
    for (int stepIndex = 0; stepIndex < m_stepLabels.size(); ++stepIndex) {
        const bool isCurrent = stepIndex == static_cast<int>(frame.step);
        QLabel *label = m_stepLabels.at(stepIndex);
        QFont labelFont;
        labelFont.setBold(isCurrent);
        label->setFont(labelFont);
        label->setText(stepNames.at(stepIndex));
        getHeaderLayout().setStretchFactor(
            label, fontMetrics().horizontalAdvance(stepNames.at(stepIndex)));
        label->setObjectName(isCurrent ? "currentStep" : "");
        label->setBackgroundRole(isCurrent ? QPalette::Highlight : QPalette::Base);
        label->setForegroundRole(isCurrent ? QPalette::HighlightedText : QPalette::Text);
    }
}

} // namespace meadow
