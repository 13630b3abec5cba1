#pragma once

#include "app/document.h"

namespace meadow {

class ActionRegistry;
class MessageBar;

/// Handles the actions that change the entire grid: clear, resize and paste.
class EditController : public QObject
{
    Q_OBJECT

public:
    EditController(const ActionRegistry &actions, Document &document, MessageBar &messageBar,
                   QWidget *window);

private:
    void showResizeDialog();
    void resizeGrid(int size);
    void pasteGrid();
    /// Restarts the run at cycle 0 with `config`, as an undo command labeled `commandName`.
    void restartRun(const QString &commandName, const RunConfig &config);

    Document &m_document;
    MessageBar &m_messageBar;
    QWidget *m_window;
    BackgroundTask m_editTask{this};
};

} // namespace meadow
