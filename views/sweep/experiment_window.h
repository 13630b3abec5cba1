#pragma once

#include "model/session/sweep_session.h"

#include <QMainWindow>

#include <array>

class QLabel;

class QProgressBar;
class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace meadow {

class FigureExportDialog;
class MessageBar;
class SweepAxisEditor;
class SweepResultsPane;

/// Runs the workbench's configuration for many seeds and ranges of values of up to two numeric
/// parameters.
class ExperimentWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit ExperimentWindow(QWidget *parent = nullptr);

    /// Sets the base configuration of the next sweep.
    void setConfig(const RunConfig &config);
    SweepResultsPane &getResultsPane() const { return *m_resultsPane; }

private:
    QLayout *createFormLayout();
    void applyBaseConfig(const RunConfig &config);
    QList<SweepAxis> listAxes() const;
    void updateForAxes();
    FigureExportDialog *openFigureExportDialog();
    void startOrCancelSweep();
    void startSweep();
    void updateControls();

    RunConfig m_config;

    MessageBar *m_messageBar;
    QLabel *m_configLabel;
    std::array<SweepAxisEditor *, SweepConfig::maxAxisCount> m_axisEditors;
    QSpinBox *m_seedCountSpinBox;
    QSpinBox *m_cycleCountSpinBox;
    QPushButton *m_runButton;
    QPushButton *m_exportButton;
    QPushButton *m_exportChartButton;
    QProgressBar *m_progressBar;
    QStackedWidget *m_pageStack;
    SweepResultsPane *m_resultsPane;
    SweepSession m_session{this};
};

} // namespace meadow
