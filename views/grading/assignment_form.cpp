#include "views/grading/assignment_form.h"

#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "views/common/file_dialogs.h"
#include "views/common/svg_icons.h"
#include "views/controls/rule_set_combo_box.h"

#include <QCheckBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace meadow {

AssignmentForm::AssignmentForm(QWidget *parent)
    : QWidget(parent)
    , m_formLayout(new QFormLayout(this))
    , m_sourceEdit(addField(tr("&Submissions"), "source", tr("a folder or a zip")))
    , m_rulesComboBox(new RuleSetComboBox(tr("The handout that most have done")))
    , m_methodComboBox(new QComboBox)
    , m_timeoutSpinBox(new QDoubleSpinBox)
    , m_sandboxCheckBox(new QCheckBox(tr("In a sandbo&x")))
{
    m_formLayout->setContentsMargins({});
    m_formLayout->setRowWrapPolicy(QFormLayout::WrapAllRows);
    m_formLayout->setVerticalSpacing(3);
    auto *buttonLayout = new QHBoxLayout;
    auto *archiveButton = new QPushButton(tr("Choose a &Zip…"));
    auto *directoryButton = new QPushButton(tr("Choose a &Folder…"));
    buttonLayout->addWidget(archiveButton);
    buttonLayout->addWidget(directoryButton);
    m_formLayout->addRow(buttonLayout);
    const auto applySourcePath = [this](const QString &path) { setSource(path); };
    connect(archiveButton, &QPushButton::clicked, this, [=, this] {
        showOpenFileDialog(window(), tr("Choose the Submissions"), {FileFormatId::AnyArchive},
                           applySourcePath);
    });
    connect(directoryButton, &QPushButton::clicked, this, [=, this] {
        showDirectoryDialog(window(), tr("Choose the Submissions"), applySourcePath);
    });

    m_rulesComboBox->setObjectName("classRules");
    m_formLayout->addRow(tr("&Rules"), m_rulesComboBox);
    m_runsEdit =
        addField(tr("R&uns that were set"), "runs", tr("the suite, or as in 30 30 1, 20 15 7"));
    m_suiteKeyEdit = addField(tr("The suite's private &key"), "key", tr("none"));
    m_methodComboBox->setObjectName("method");
    m_methodComboBox->addItems({tr("The output that was handed in"),
                                tr("The programs, built and run"),
                                tr("The creatures, run in a HugLife lab")});
    m_formLayout->addRow(tr("What to &judge"), m_methodComboBox);
    m_buildCommandEdit = addField(tr("&Build with"), "build", tr("nothing to build"));
    m_buildCommandEdit->setText(u"javac -encoding ISO-8859-1 *.java"_s);
    m_runCommandEdit = addField(tr("Run w&ith"), "command", {});
    m_runCommandEdit->setText(u"java Simulation"_s);
    m_labDirectoryEdit = addDirectoryField(tr("&Lab"), "lab", tr("the folder that holds huglife"));
    m_starterDirectoryEdit = addDirectoryField(tr("Files to &add to each"), "starter", tr("none"));
    m_toolDirectoryEdit = addDirectoryField(tr("&Tools outside /usr"), "tools", tr("none"));
    m_classPathEdit = addField(tr("Class &path"), "classPath", tr("none"));
    m_timeoutSpinBox->setRange(0.1, 3600);
    m_timeoutSpinBox->setDecimals(1);
    m_timeoutSpinBox->setValue(ResourceLimits().timeoutSeconds);
    m_formLayout->addRow(tr("S&econds for each run"), m_timeoutSpinBox);
    m_sandboxCheckBox->setChecked(true);
    m_sandboxCheckBox->setToolTip(
        tr("Without it, students' programs can read, change and send all that you can."));
    m_formLayout->addRow(m_sandboxCheckBox);

    connect(m_methodComboBox, &QComboBox::currentIndexChanged, this,
            &AssignmentForm::updateRowVisibility);
    connect(m_rulesComboBox, &QComboBox::currentIndexChanged, this,
            &AssignmentForm::updateRowVisibility);
    connect(m_rulesComboBox, &QComboBox::activated, this,
            [this] { m_hasUserSelectedRules = true; });
    connect(m_runsEdit, &QLineEdit::textChanged, this, &AssignmentForm::updateRowVisibility);
    updateRowVisibility();
}

QLineEdit *AssignmentForm::addField(const QString &label, const char *name,
                                    const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    m_formLayout->addRow(label, field);
    connect(field, &QLineEdit::returnPressed, this, &AssignmentForm::submitted);
    return field;
}

QLineEdit *AssignmentForm::addDirectoryField(const QString &label, const char *name,
                                             const QString &placeholder)
{
    QLineEdit *field = addField(label, name, placeholder);
    QAction *browseAction =
        field->addAction(makeThemedIcon(u"folder"_s), QLineEdit::TrailingPosition);
    browseAction->setText(tr("Choose a Folder"));
    connect(browseAction, &QAction::triggered, this, [this, field, browseAction] {
        showDirectoryDialog(window(), browseAction->text(), [field](const QString &path) {
            field->setText(QDir::toNativeSeparators(path));
        });
    });
    return field;
}

void AssignmentForm::setSource(const QString &path)
{
    m_sourceEdit->setText(QDir::toNativeSeparators(path));
}

void AssignmentForm::syncWorkbenchRules(const std::shared_ptr<const RuleSet> &rules)
{
    if (std::exchange(m_workbenchRules, rules) == rules)
        return;
    m_rulesComboBox->selectWorkbenchRules(rules);
    m_hasUserSelectedRules = false;
}

void AssignmentForm::selectExecutionMethod(bool isHugLife)
{
    m_methodComboBox->setCurrentIndex(isHugLife ? Lab : Programs);
    (isHugLife ? m_labDirectoryEdit : m_runCommandEdit)->setFocus();
}

void AssignmentForm::updateRowVisibility()
{
    const int method = m_methodComboBox->currentIndex();
    const Assignment assignment{m_rulesComboBox->getRules()};
    const bool hasRuns = method != Lab && (!assignment.rules || assignment.takesRuns());
    const QList<std::pair<QWidget *, bool>> rowVisibilities{
        {m_runsEdit, hasRuns},
        {m_suiteKeyEdit, hasRuns && m_runsEdit->text().isEmpty()},
        {m_buildCommandEdit, method == Programs},
        {m_runCommandEdit, method == Programs},
        {m_starterDirectoryEdit, method == Programs},
        {m_labDirectoryEdit, method == Lab},
        {m_toolDirectoryEdit, method != Outputs},
        {m_classPathEdit, method != Outputs},
        {m_timeoutSpinBox, method != Outputs},
        {m_sandboxCheckBox, method != Outputs}};
    for (const auto &[field, isRowVisible] : rowVisibilities)
        m_formLayout->setRowVisible(field, isRowVisible);
}

GradingRequest AssignmentForm::getRequest() const
{
    const auto getVisibleText = [](const QLineEdit *field) {
        return field->isHidden() ? QString() : field->text();
    };
    Assignment assignment{.rules = m_rulesComboBox->getRules(),
                          .areRulesTentative = !m_hasUserSelectedRules,
                          .suiteKey = getVisibleText(m_suiteKeyEdit),
                          .buildCommand = getVisibleText(m_buildCommandEdit).trimmed(),
                          .runCommand = getVisibleText(m_runCommandEdit).trimmed(),
                          .labPath = getVisibleText(m_labDirectoryEdit),
                          .starterDirectory = getVisibleText(m_starterDirectoryEdit),
                          .classPath = getVisibleText(m_classPathEdit),
                          .isSandboxed = m_sandboxCheckBox->isChecked()};
    if (m_sourceEdit->text().isEmpty())
        throw UserError(tr("Choose the folder or the zip that holds the submissions."));
    if (m_methodComboBox->currentIndex() != Outputs && !assignment.shouldRunPrograms())
        throw UserError(m_methodComboBox->currentIndex() == Lab
                            ? tr("Choose the lab's folder.")
                            : tr("Type the command that runs a program."));
    static const QRegularExpression separator(uR"([\s,;_]+)"_s);
    assignment.runs = RunParameters::parseArgumentList(
        getVisibleText(m_runsEdit).split(separator, Qt::SkipEmptyParts));
    if (!getVisibleText(m_toolDirectoryEdit).isEmpty())
        assignment.toolDirectories += m_toolDirectoryEdit->text();
    assignment.resourceLimits.timeoutSeconds = m_timeoutSpinBox->value();
    return {assignment, m_sourceEdit->text()};
}

} // namespace meadow
