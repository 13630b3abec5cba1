#include "views/compare/compare_tool_bar.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "views/common/file_dialogs.h"
#include "views/common/svg_icons.h"
#include "views/common/widget_factory.h"
#include "views/controls/rule_set_combo_box.h"

#include <QAction>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>

namespace meadow {

CompareToolBar::CompareToolBar(ComparisonSession &session, const QList<QAction *> &inputActions,
                               QWidget *parent)
    : QToolBar(parent)
    , m_session(session)
    , m_fileBox(new QComboBox)
    , m_runEdit(new QLineEdit)
    , m_rulesBox(new RuleSetComboBox(tr("Detect the assignment")))
{
    setMovable(false);
    m_fileBox->setObjectName("files");
    m_fileBox->setAccessibleName(tr("File"));
    m_rulesBox->setObjectName("referenceRules");
    m_runEdit->setObjectName("run");
    m_runEdit->setPlaceholderText(tr("size cycles seed"));
    m_runEdit->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 25);
    m_runEdit->setToolTip(tr(
        "The size, the cycles and the seed. For an output with only its first and last grids, just the cycles."));
    m_chooseWorldAction =
        m_runEdit->addAction(makeThemedIcon(u"folder"_s), QLineEdit::TrailingPosition);
    m_chooseWorldAction->setText(tr("Choose the World That the Output Starts From"));
    m_fileBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_fileBox->setMinimumContentsLength(20);
    m_rulesBox->setMinimumContentsLength(32);

    addActions(inputActions);
    addSeparator();
    m_fileBoxAction = addWidget(m_fileBox);
    m_runFieldActions = addLabeledField(*this, tr("Run"), m_runEdit);
    addLabeledField(*this, tr("Rules"), m_rulesBox);

    connect(m_fileBox, &QComboBox::activated, this,
            [this](int fileIndex) { m_session.showFile(fileIndex); });
    connect(m_rulesBox, &QComboBox::activated, this, [this] {
        m_selectedRules = m_rulesBox->getRules();
        emit rulesSelected();
    });
    connect(m_chooseWorldAction, &QAction::triggered, this, [this] {
        showOpenFileDialog(window(), m_chooseWorldAction->text(), {FileFormatId::AnyFile},
                           [this](const QString &path) { m_session.loadInitialState(path); });
    });
    connect(m_runEdit, &QLineEdit::editingFinished, this, &CompareToolBar::commitRun);
    connect(&session, &ComparisonSession::reportChanged, this, &CompareToolBar::updateControls);
    connect(&session, &ComparisonSession::fileShown, this, &CompareToolBar::updateControls);
    updateControls();
}

void CompareToolBar::setRules(const std::shared_ptr<const RuleSet> &rules)
{
    m_selectedRules = rules;
    updateRulesBox();
}

void CompareToolBar::setWorkbenchRules(const std::shared_ptr<const RuleSet> &rules)
{
    m_rulesBox->selectWorkbenchRules(rules);
    m_selectedRules = m_rulesBox->getRules();
}

void CompareToolBar::setRunEditable(bool isEditable, bool acceptsWorld)
{
    m_runEdit->setReadOnly(!isEditable);
    m_chooseWorldAction->setVisible(isEditable && acceptsWorld);
}

void CompareToolBar::updateControls()
{
    const AnalysisReport *report = m_session.getReport();
    const bool hasRuns = report && !report->runs.empty();
    m_fileBox->clear();
    for (const ProgramOutput &output : m_session.getOutputs())
        m_fileBox->addItem(QFileInfo(output.name).fileName());
    const std::optional<RunParameters> &diagnosedRun = m_session.getDiagnosedRun();
    if (diagnosedRun)
        m_fileBox->addItem(tr("Diagnosed rules"));
    m_fileBox->setCurrentIndex(m_session.getFileIndex());
    m_fileBoxAction->setVisible(hasRuns);

    const ProgramOutput currentOutput =
        m_session.getOutputs().value(m_session.getFileIndex(), {.runParameters = diagnosedRun});
    const std::optional<RunParameters> run = currentOutput.runParameters
                                                 ? currentOutput.runParameters
                                                 : RunParameters::fromFileName(currentOutput.name);
    if (currentOutput.cycleCount)
        m_runEdit->setText(QString::number(*currentOutput.cycleCount));
    else
        m_runEdit->setText(run ? run->toString() : QString());
    for (QAction *action : std::as_const(m_runFieldActions))
        action->setVisible(hasRuns);

    updateRulesBox();
}

void CompareToolBar::setProgramIsLab(bool isLab)
{
    m_programEngine = isLab ? Engine::HugLife : Engine::Automaton;
    updateRulesBox();
}

void CompareToolBar::updateRulesBox()
{
    const AnalysisReport *report = m_session.getReport();
    std::optional<Engine> workEngine = m_programEngine;
    if (report)
        workEngine = report->reference->getEngine();
    // `adaptedRules` is null for a lab whose edition is not known yet.
    const std::shared_ptr<const RuleSet> adaptedRules =
        workEngine ? Assignment{m_selectedRules}.adaptToEngine(*workEngine).rules : nullptr;
    const bool isDetected = workEngine && (!m_selectedRules || adaptedRules != m_selectedRules);
    const std::shared_ptr<const RuleSet> rules = report ? report->reference : adaptedRules;
    QString text = tr("Detect the assignment");
    if (isDetected)
        text = rules ? tr("Detected: %1").arg(rules->getDisplayTitle())
                     : tr("HugLife, in the lab's own edition");
    m_rulesBox->setItemText(0, text);
    m_rulesBox->selectRules(isDetected ? nullptr : m_selectedRules);
}

void CompareToolBar::commitRun()
{
    if (!m_runEdit->isModified())
        return;
    m_runEdit->setModified(false);
    // Skips leading command words, so that a complete command line can be pasted.
    QStringList tokens = m_runEdit->text().simplified().split(u' ', Qt::SkipEmptyParts);
    while (tokens.size() > 3 && tokens.first().front().isLetter())
        tokens.removeFirst();
    try {
        if (tokens.size() == 1 && m_chooseWorldAction->isVisible())
            m_session.setCycleCount(static_cast<int>(parseInteger(
                tokens.first(), tr("The number of cycles"), 0, limits::maxGuiCycleCount)));
        else
            emit runSelected(tokens.isEmpty()
                                 ? std::nullopt
                                 : std::optional(RunParameters::parseArguments(tokens)));
    } catch (const UserError &error) {
        updateControls();
        emit inputRejected(error.getMessage());
    }
}

} // namespace meadow
