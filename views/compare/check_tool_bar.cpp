#include "views/compare/check_tool_bar.h"

#include "model/checking/lab_project.h"
#include "model/core/string_utils.h"
#include "views/common/action_factory.h"
#include "views/common/file_dialogs.h"
#include "views/common/widget_factory.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QWidgetAction>

namespace meadow {

CheckToolBar::CheckToolBar(CheckSession &checkSession, QWidget *parent)
    : QToolBar(parent)
    , m_directoryEdit(new QLineEdit)
    , m_buildCommandEdit(new QLineEdit(u"javac *.java"_s))
    , m_runCommandEdit(new QLineEdit(u"java Simulation"_s))
    , m_inputEdit(new QLineEdit)
    , m_classPathEdit(new QLineEdit)
    , m_checkAction(makeAction(this, tr("Check"), {Qt::Key_F5}))
{
    setMovable(false);
    m_directoryEdit->setObjectName("folder");
    m_buildCommandEdit->setObjectName("build");
    m_runCommandEdit->setObjectName("command");
    m_buildCommandEdit->setPlaceholderText(tr("nothing to build"));
    m_runCommandEdit->setToolTip(tr(
        "It gets the size, the cycles and the seed as arguments, or in place of {size}, {cycles} and {seed}."));

    addLabeledField(*this, tr("Folder"), m_directoryEdit);
    addAction(tr("Choose…"), this, &CheckToolBar::showProgramDialog);
    m_commandFieldActions = addLabeledField(*this, tr("Build"), m_buildCommandEdit);
    m_commandFieldActions += addLabeledField(*this, tr("Command"), m_runCommandEdit);
    QLabel *labLabel = makePlainLabel(
        tr("This is a HugLife lab. Its creatures are compiled and tested in a copy."));
    labLabel->setContentsMargins(8, 0, 8, 0);
    m_labLabelAction = addWidget(labLabel);
    addWidget(createOptionsButton());
    addSeparator();
    auto *checkButton = new QPushButton(m_checkAction->text());
    checkButton->setToolTip(m_checkAction->shortcut().toString(QKeySequence::NativeText));
    checkButton->addAction(m_checkAction);
    connect(checkButton, &QPushButton::clicked, m_checkAction, &QAction::trigger);
    addWidget(checkButton);
    QAction *stopAction = addAction(tr("Stop"), &checkSession, &CheckSession::stopCheck);
    auto *rerunCheckBox = new QCheckBox(tr("Again when files change"));
    rerunCheckBox->setChecked(true);
    addWidget(rerunCheckBox);

    const auto updateStopAction = [stopAction, &checkSession] {
        stopAction->setEnabled(checkSession.isRunning());
    };
    connect(&checkSession, &CheckSession::started, this, updateStopAction);
    connect(&checkSession, &CheckSession::finished, this, updateStopAction);
    connect(&checkSession, &CheckSession::stopped, this, updateStopAction);
    connect(rerunCheckBox, &QCheckBox::toggled, &checkSession, &CheckSession::setAutoRerunEnabled);
    connect(m_checkAction, &QAction::triggered, this, &CheckToolBar::checkRequested);
    connect(m_directoryEdit, &QLineEdit::textChanged, this, &CheckToolBar::detectLab);
    // Clears the previous verdict, which does not apply to the new directory.
    connect(m_directoryEdit, &QLineEdit::textChanged, &checkSession, &CheckSession::stopCheck);
    for (QLineEdit *field : {m_directoryEdit, m_buildCommandEdit, m_runCommandEdit})
        connect(field, &QLineEdit::returnPressed, m_checkAction, &QAction::trigger);
    updateStopAction();
    updateFieldVisibility(false);
}

QWidget *CheckToolBar::createOptionsButton()
{
    m_inputEdit->setObjectName("input");
    m_inputEdit->setPlaceholderText(tr("as in {world} {cycles}\\n"));
    m_classPathEdit->setObjectName("classPath");
    m_classPathEdit->setPlaceholderText(tr("jar files of course libraries"));
    m_classPathEdit->setMinimumWidth(fontMetrics().averageCharWidth() * 40);
    auto *form = new QWidget;
    auto *formLayout = new QFormLayout(form);
    formLayout->addRow(tr("Standard &input"), m_inputEdit);
    formLayout->addRow(tr("Class &path"), m_classPathEdit);
    auto *button = new QPushButton(tr("Options"));
    auto *menu = new QMenu(button);
    auto *action = new QWidgetAction(menu);
    action->setDefaultWidget(form);
    menu->addAction(action);
    button->setMenu(menu);
    return button;
}

CheckSession::Request CheckToolBar::getRequest() const
{
    const QString input = m_inputEdit->text();
    return {QDir::fromNativeSeparators(m_directoryEdit->text()),
            {.buildCommand = m_buildCommandEdit->text(),
             .runCommand = m_runCommandEdit->text(),
             .input = input.isEmpty() ? std::nullopt : std::optional(input),
             .classPath = m_classPathEdit->text()}};
}

void CheckToolBar::setRequest(const CheckSession::Request &request)
{
    m_directoryEdit->setText(QDir::toNativeSeparators(request.directory));
    m_buildCommandEdit->setText(request.assignment.buildCommand);
    m_runCommandEdit->setText(request.assignment.runCommand);
    m_inputEdit->setText(request.assignment.input.value_or(QString()));
    m_classPathEdit->setText(request.assignment.classPath);
}

void CheckToolBar::showProgramDialog()
{
    showDirectoryDialog(window(), tr("Choose the Folder of Your Program"),
                        [this](const QString &directory) {
                            m_directoryEdit->setText(QDir::toNativeSeparators(directory));
                        });
}

void CheckToolBar::detectLab()
{
    m_labDetectionTask.startTask(
        [directory = getRequest().directory](const ProgressReporter &) {
            return isLabDirectory(directory);
        },
        [this](bool isLab) {
            updateFieldVisibility(isLab);
            emit programDetected(isLab);
        });
}

void CheckToolBar::updateFieldVisibility(bool isLab)
{
    for (QAction *action : std::as_const(m_commandFieldActions))
        action->setVisible(!isLab);
    m_labLabelAction->setVisible(isLab);
}

} // namespace meadow
