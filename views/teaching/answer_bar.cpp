#include "views/teaching/answer_bar.h"

#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "views/common/action_factory.h"
#include "views/common/flow_layout.h"
#include "views/common/svg_icons.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace meadow {

AnswerBar::AnswerBar(QWidget *parent)
    : QWidget(parent)
{
    (new QHBoxLayout(this))->setContentsMargins({});
}

void AnswerBar::populateChoices(const QuestionType::QuizLayout &quizLayout)
{
    delete std::exchange(m_choicesWidget, new QWidget);
    m_choicesWidget->setLayout(new FlowLayout);
    layout()->addWidget(m_choicesWidget);
    m_answerGroup = new QActionGroup(m_choicesWidget);
    m_directionGroup = new QActionGroup(m_choicesWidget);
    addCellTypeChoices(quizLayout.cellTypes);
    addActionChoices(quizLayout.actions);

    m_choicesWidget->show();
}

QAction *AnswerBar::addChoice(QActionGroup *group, const QString &text,
                              const QList<QKeySequence> &shortcuts, int value)
{
    QAction *action = group->addAction(makeAction(group, text, shortcuts));
    action->setData(value);
    QToolButton *button = makeRaisedButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize(QSize(1, 1) * fontMetrics().height());
    m_choicesWidget->layout()->addWidget(button);
    return action;
}

void AnswerBar::addCellTypeChoices(const QList<CellType> &cellTypes)
{
    for (int index = 0; index < cellTypes.size(); ++index) {
        const CellType &cellType = cellTypes.at(index);
        QList<QKeySequence> shortcuts{Qt::Key_1 + index};
        const auto hasSameSymbol = [&](const CellType &other) {
            return other.getSymbolString().toUpper() == cellType.getSymbolString().toUpper();
        };
        if (!QChar::isDigit(cellType.symbol)
            && std::ranges::count_if(cellTypes, hasSameSymbol) == 1)
            shortcuts += QKeySequence(cellType.getSymbolString().toUpper().front().unicode());
        //: An answer and its shortcut key: "Fox (1)".
        const QString text =
            tr("%2 (%1)").arg(QString::number(index + 1),
                              capitalizeText(cellType.getDisplayName()).replace(u'&', u"&&"_s));
        QAction *action = addChoice(m_answerGroup, text, shortcuts, index);
        action->setIcon(makeCellTypeIcon(cellType));
        connect(action, &QAction::triggered, this, [this, index] { emit cellTypeSelected(index); });
    }
}

void AnswerBar::addActionChoices(const QList<ActionType> &actionTypes)
{
    if (actionTypes.isEmpty())
        return;
    for (const ActionType actionType : actionTypes)
        addChoice(m_answerGroup, getKeyword(actionType),
                  {QKeySequence(getKeyword(actionType).front().unicode())},
                  static_cast<int>(actionType))
            ->setCheckable(true);
    const std::array shortcuts{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    for (int directionIndex = 0; directionIndex < std::ssize(shortcuts); ++directionIndex) {
        QAction *action = addChoice(m_directionGroup, u"↑↓←→"_s.at(directionIndex),
                                    {shortcuts.at(directionIndex)}, directionIndex);
        action->setCheckable(true);
    }
    m_directionGroup->setEnabled(false);
    m_energyEdit = new QLineEdit;
    m_energyEdit->setObjectName("energy");
    m_energyEdit->setPlaceholderText(tr("energy after"));
    m_energyEdit->setAccessibleName(m_energyEdit->placeholderText());
    m_energyEdit->setMaximumWidth(
        fontMetrics().horizontalAdvance(m_energyEdit->placeholderText() + u"00"_s));
    m_choicesWidget->layout()->addWidget(m_energyEdit);
    connect(m_directionGroup, &QActionGroup::triggered, m_energyEdit,
            qOverload<>(&QWidget::setFocus));
    connect(m_answerGroup, &QActionGroup::triggered, this, [this](const QAction *selectedAction) {
        const auto actionType = static_cast<ActionType>(selectedAction->data().toInt());
        m_directionGroup->setEnabled(isDirectional(actionType));
        m_energyEdit->setEnabled(actionType != ActionType::Die);
        if (actionType == ActionType::Stay)
            m_energyEdit->setFocus();
    });
}

std::optional<ActionPrediction> AnswerBar::getActionPrediction() const
{
    if (!m_answerGroup || !m_answerGroup->checkedAction())
        return std::nullopt;
    ActionPrediction prediction{
        static_cast<ActionType>(m_answerGroup->checkedAction()->data().toInt())};
    if (isDirectional(prediction.action) && !m_directionGroup->checkedAction())
        throw UserError(tr("Choose the direction too, with an arrow key."));
    if (isDirectional(prediction.action))
        prediction.direction =
            static_cast<Direction>(m_directionGroup->checkedAction()->data().toInt());
    bool isNumber = false;
    prediction.energy = m_energyEdit->text().replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber && prediction.action != ActionType::Die)
        throw UserError(tr("Type the energy that the creature has afterwards too."));
    return prediction;
}

} // namespace meadow
