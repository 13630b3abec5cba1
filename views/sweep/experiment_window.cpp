#include "views/sweep/experiment_window.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "views/common/action_factory.h"
#include "views/common/message_bar.h"
#include "views/common/widget_factory.h"
#include "views/common/window_utils.h"
#include "views/sweep/sweep_axis_editor.h"
#include "views/sweep/sweep_export_dialog.h"
#include "views/sweep/sweep_results_pane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>

namespace meadow {

ExperimentWindow::ExperimentWindow(QWidget *parent)
    : QMainWindow(parent)
    , m_messageBar(new MessageBar)
    , m_configLabel(makeSummaryLabel())
    , m_axisEditors{new SweepAxisEditor(tr("Nothing but the seed"), this),
                    new SweepAxisEditor(tr("No second parameter"), this)}
    , m_seedCountSpinBox(
          makeSpinBox("seeds", 1, limits::maxSweepSeedCount, SweepConfig().seedCount))
    , m_cycleCountSpinBox(makeSpinBox("length", 1, limits::maxGuiCycleCount, 200))
    , m_runButton(new QPushButton)
    , m_exportButton(new QPushButton(tr("&Export CSV…")))
    , m_exportChartButton(new QPushButton(tr("Export C&hart…")))
    , m_progressBar(makeTaskProgressBar())
    , m_pageStack(new QStackedWidget)
    , m_resultsPane(new SweepResultsPane)
{
    setWindowTitle(tr("Experiment"));
    m_messageBar->monitorTaskFailures(*this);
    addAction(tr("Close"), QKeySequence::Close, this, &QWidget::close);
    addAction(tr("Run"), Qt::Key_F5, m_runButton, &QPushButton::click);
    addAction(tr("Export a Picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, m_exportChartButton,
              &QPushButton::click);
    addAction(tr("Print"), QKeySequence::Print, this, [this] {
        if (m_session.getResults())
            openFigureExportDialog()->showPrintDialog();
    });
    QLabel *placeholderLabel = makePlainLabel(tr(
        "One run cannot say whether a species survives. Run many seeds of the workbench's world,\nand see how the answer changes with the size or with a number in the rules."));
    placeholderLabel->setAlignment(Qt::AlignCenter);
    m_pageStack->addWidget(placeholderLabel);
    m_pageStack->addWidget(m_resultsPane);

    auto *contentWidget = new QWidget;
    auto *columnLayout = new QVBoxLayout(contentWidget);
    // Reserve the progress bar's height so that the form does not shift when the bar appears.
    m_configLabel->setMinimumHeight(m_progressBar->sizeHint().height());
    columnLayout->addWidget(makeWidgetRow({m_configLabel, m_progressBar}));
    columnLayout->addLayout(createFormLayout());
    columnLayout->addWidget(m_messageBar);
    columnLayout->addWidget(m_pageStack, 1);
    setCentralWidget(contentWidget);

    for (const SweepAxisEditor *editor : m_axisEditors) {
        connect(editor, &SweepAxisEditor::changed, this, &ExperimentWindow::updateForAxes);
        connectEnterKey(editor->getValuesEdit(), [this] { startSweep(); });
    }
    for (QSpinBox *spinBox : {m_seedCountSpinBox, m_cycleCountSpinBox})
        connectEnterKey(*spinBox, [this] { startSweep(); });
    connect(m_exportChartButton, &QPushButton::clicked, this,
            &ExperimentWindow::openFigureExportDialog);
    connect(m_runButton, &QPushButton::clicked, this, &ExperimentWindow::startOrCancelSweep);
    connect(m_exportButton, &QPushButton::clicked, this, [this] {
        (new SweepExportDialog(m_session.getResults(), this))->openWithAutoDelete(*m_messageBar);
    });
    connect(&m_session, &SweepSession::progressChanged, m_progressBar, &QProgressBar::setValue);
    connect(&m_session, &SweepSession::failed, m_messageBar, &MessageBar::showWarning);
    connect(&m_session, &SweepSession::runningChanged, this, &ExperimentWindow::updateControls);
    connect(&m_session, &SweepSession::resultsChanged, this, [this] {
        m_pageStack->setCurrentWidget(m_resultsPane);
        m_resultsPane->setResults(m_session.getResults());
    });
    updateControls();
    resizeWithinScreen(*this, {1280, 720});
}

QLayout *ExperimentWindow::createFormLayout()
{
    auto *formLayout = new QGridLayout;
    const auto addField = [formLayout](int row, int column, const QString &text, QWidget &field,
                                       const char *name) {
        auto *label = new QLabel(text);
        label->setBuddy(&field);
        field.setObjectName(name);
        formLayout->addWidget(label, row, column, Qt::AlignRight);
        formLayout->addWidget(&field, row, column + 1);
    };
    addField(0, 0, tr("&Vary"), m_axisEditors[0]->getParameterComboBox(), "parameter");
    addField(0, 2, tr("&over"), m_axisEditors[0]->getValuesEdit(), "values");
    //: Continues "Vary ... over ..." with a second parameter.
    addField(1, 0, tr("&and"), m_axisEditors[1]->getParameterComboBox(), "secondParameter");
    addField(1, 2, tr("over"), m_axisEditors[1]->getValuesEdit(), "secondValues");
    addField(0, 4, tr("&Seeds"), *m_seedCountSpinBox, "seeds");
    addField(1, 4, tr("C&ycles"), *m_cycleCountSpinBox, "length");
    formLayout->addWidget(m_runButton, 1, 6);
    formLayout->setColumnStretch(3, 1);
    formLayout->setColumnStretch(7, 1);
    formLayout->addWidget(m_exportChartButton, 0, 8);
    formLayout->addWidget(m_exportButton, 1, 8);
    return formLayout;
}

void ExperimentWindow::setConfig(const RunConfig &config)
{
    if (!m_session.containsRun(config)) {
        applyBaseConfig(config);
        return;
    }
    // Opening one of the sweep's runs in the workbench must not change the sweep's base
    // configuration.
    if (const RunConfig &baseConfig = m_session.getResults()->getSweepConfig().config;
        !baseConfig.hasSameTrajectory(m_config))
        applyBaseConfig(baseConfig);
}

void ExperimentWindow::applyBaseConfig(const RunConfig &config)
{
    const bool hasSameRules = std::exchange(m_config, config).rules == config.rules;
    m_config.seed = 1;
    const QList<SweepParameter> parameters = SweepParameter::listParameters(m_config);
    for (SweepAxisEditor *editor : m_axisEditors)
        editor->setParameters(parameters, hasSameRules);
    m_cycleCountSpinBox->setValue(std::max(config.cycleCount, m_cycleCountSpinBox->value()));
}

QList<SweepAxis> ExperimentWindow::listAxes() const
{
    QList<SweepAxis> axes;
    for (const SweepAxisEditor *editor : m_axisEditors) {
        if (const std::optional<SweepAxis> axis = editor->getAxis())
            axes += *axis;
    }
    return axes;
}

void ExperimentWindow::updateForAxes()
{
    m_axisEditors[1]->setEnabled(m_axisEditors[0]->getAxis().has_value());
    m_configLabel->setText(SweepResultsPane::formatConfigSummary(m_config, listAxes()));
}

FigureExportDialog *ExperimentWindow::openFigureExportDialog()
{
    auto *dialog = new FigureExportDialog(m_resultsPane->listFigures(), this);
    dialog->openWithAutoDelete(*m_messageBar);
    return dialog;
}

void ExperimentWindow::startOrCancelSweep()
{
    if (!m_session.isRunning()) {
        startSweep();
        return;
    }
    m_session.cancelSweep();
    m_messageBar->showInfo(tr("The experiment was cancelled."));
}

void ExperimentWindow::startSweep()
{
    m_messageBar->hide();
    m_seedCountSpinBox->interpretText();
    m_cycleCountSpinBox->interpretText();
    SweepConfig sweepConfig{m_config, m_seedCountSpinBox->value(), listAxes()};
    sweepConfig.config.cycleCount = m_cycleCountSpinBox->value();
    QStringList valueTexts;
    for (qsizetype axisIndex = 0; axisIndex < sweepConfig.axes.size(); ++axisIndex)
        valueTexts += m_axisEditors.at(axisIndex)->getValuesEdit().text();
    m_session.startSweep(sweepConfig, valueTexts);
}

void ExperimentWindow::updateControls()
{
    m_runButton->setText(m_session.isRunning() ? tr("&Cancel") : tr("&Run"));
    m_progressBar->setValue(0);
    m_progressBar->setVisible(m_session.isRunning());
    for (QPushButton *button : {m_exportButton, m_exportChartButton})
        button->setEnabled(m_session.getResults() != nullptr);
}

} // namespace meadow
