#pragma once

#include "app/controllers/file_controller.h"
#include "app/document.h"

class QWidget;

namespace meadow {

class ActionRegistry;
class ExperimentWindow;

/// Opens the Experiment window, and opens a run selected there in the workbench.
class ExperimentController : public QObject
{
    Q_OBJECT

public:
    ExperimentController(const ActionRegistry &actions, Document &document,
                         FileController &fileController, QWidget *window);

private:
    void showExperimentWindow();
    void openRun(const RunConfig &config, int cycle);

    Document &m_document;
    FileController &m_fileController;
    QWidget *m_window;
    ExperimentWindow *m_experimentWindow = nullptr;
};

} // namespace meadow
