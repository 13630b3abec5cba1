#include "views/inspector/explanation_pane.h"

#include "model/core/string_utils.h"
#include "views/common/action_factory.h"
#include "views/common/widget_factory.h"

#include <QAction>
#include <QLayout>

namespace meadow {

ExplanationPane::ExplanationPane(const PlaybackController &player, CellSelection &selection,
                                 QWidget *parent)
    : QWidget(parent)
    , m_player(player)
    , m_selection(selection)
    , m_titleLabel(makeHeadingLabel())
    , m_view(new ExplanationView)
    , m_followAction(makeAction(this, tr("F&ollow This Creature"), {}, u"follow"_s))
{
    m_titleLabel->setObjectName("whyTitle");
    m_followAction->setCheckable(true);
    m_followAction->setIconVisibleInMenu(false);
    m_followAction->setIconText(tr("Follow"));
    m_followAction->setVisible(false);
    QToolButton *button = makeActionButton(m_followAction);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({14, 14});
    setUpPaneLayout(this, m_titleLabel, m_view)->addWidget(button);

    connect(m_followAction, &QAction::triggered, this, [this](bool isChecked) {
        m_selection.trackCreature(isChecked ? m_selection.findTrackableCreature() : std::nullopt);
    });
    connect(&selection, &CellSelection::trackedCreatureChanged, this,
            &ExplanationPane::updateFollowAction);
    connect(&player, &PlaybackController::transitionChanged, this,
            &ExplanationPane::updateExplanation);
    connect(&selection, &CellSelection::changed, this, &ExplanationPane::updateExplanation);
}

void ExplanationPane::setPresenting(bool isPresenting)
{
    m_isPresenting = isPresenting;
    m_titleLabel->setWordWrap(isPresenting);
    m_view->setFittedToSize(isPresenting);
    showExplanation();
}

void ExplanationPane::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    if (m_isPresenting && !m_explanation.firstDecisionTitle.isEmpty())
        showExplanation();
}

void ExplanationPane::updateExplanation()
{
    const Transition &transition = *m_player.getTransition();
    m_explanation = transition.explainCell(m_selection.getPosition());
    m_cellTypes = transition.getRules().getCellTypes();
    updateFollowAction();
    showExplanation();
}

void ExplanationPane::showExplanation()
{
    m_titleLabel->setText(m_explanation.title);
    m_view->setDecisions(m_explanation.decisions, m_cellTypes);
    if (!m_isPresenting || m_explanation.firstDecisionTitle.isEmpty())
        return;
    // The view's height depends on the line count of the wrapped title.
    layout()->activate();
    if (!m_view->areAllDecisionsVisible()) {
        m_titleLabel->setText(m_explanation.firstDecisionTitle);
        m_view->setDecisions(m_explanation.decisions.first(1), m_cellTypes);
    }
}

void ExplanationPane::updateFollowAction()
{
    m_followAction->setVisible(m_player.getTransition()->getRules().hasTics());
    m_followAction->setChecked(m_selection.getTrackedCreature().has_value());
    m_followAction->setEnabled(m_selection.getTrackedCreature()
                               || m_selection.findTrackableCreature());
}

} // namespace meadow
