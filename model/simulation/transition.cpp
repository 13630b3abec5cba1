#include "model/simulation/transition.h"

#include "model/core/string_utils.h"

#include <algorithm>

namespace meadow {

Transition::Transition(std::shared_ptr<const SimulationState> previousState,
                       std::shared_ptr<const SimulationState> currentState, bool isEndOfCycle)
    : m_previousState(std::move(previousState))
    , m_currentState(std::move(currentState))
    , m_isCycleComplete(isEndOfCycle)
{
    const std::optional<GridEdit> edit =
        isEndOfCycle ? m_currentState->findEdit(m_currentState->getCycle()) : std::nullopt;
    if (!edit)
        return;
    m_isCleared = edit->clearsGrid;
    for (const Placement &placement : edit->placements) {
        if (placement.position.isInside(m_currentState->getSize())
            && !m_currentState->isEdge(placement.position))
            m_editedIndices.insert(placement.position.toIndex(m_currentState->getSize()));
    }
}

bool Transition::isEdited(Position position) const
{
    return (m_isCleared && !m_currentState->isEdge(position))
           || (!m_editedIndices.empty()
               && m_editedIndices.contains(position.toIndex(m_currentState->getSize())));
}

CellExplanation Transition::explainCell(Position position) const
{
    CellExplanation explanation = explainRuleResult(position);
    if (isEdited(position)) {
        explanation.firstDecisionTitle.clear();
        explanation.title =
            tr("%1 was painted by hand").arg(m_currentState->formatCellPosition(position));
        const QString introduction =
            explanation.decisions.isEmpty()
                ? tr("Painted: %1. No rule did this.")
                : tr("Painted: %1. No rule did this. What the rules had made of the square follows.");
        explanation.decisions.prepend({.introduction = introduction.arg(getRules().describeCell(
                                           m_currentState->getAppearance(position)))});
    }
    return explanation;
}

void Transition::writeComments(const CommentSink &sink) const
{
    writeRuleComments(sink);
    if (m_isCleared)
        sink("the world was then cleared by hand");
    for (const int index : m_editedIndices) {
        const Position position = Position::fromIndex(index, m_currentState->getSize());
        const QString cellText = getRules()
                                     .getCellTypes()
                                     .at(m_currentState->getCell(position).typeIndex)
                                     .getSymbolString()
                                 + m_currentState->formatAttribute(position);
        sink(u"at %1 %2 was then painted by hand"_s
                 .arg(m_currentState->formatCellPosition(position), cellText)
                 .toStdString());
    }
}

} // namespace meadow
