#pragma once

#include "app/document.h"
#include "model/builtin/document_loader.h"

class QMenu;

namespace meadow {

class ActionRegistry;
class MessageBar;

/// Opens and saves files, and prompts before unsaved changes are discarded.
class FileController : public QObject
{
    Q_OBJECT

public:
    FileController(const ActionRegistry &actions, Document &document, MessageBar &messageBar,
                   QWidget *window);

    /// Calls `continuation` immediately if the document is unmodified; otherwise after the user
    /// saves or discards the changes.
    void confirmUnsavedChanges(const std::function<void()> &continuation);
    /// Calls Document::openRunUndoably(), after confirming any unsaved changes that it would drop.
    void confirmAndOpenRun(const QString &commandName, const ViewState &viewState);

    /// Loads a lesson, a rule file or a world file. Prompts about unsaved changes only after the
    /// file has been read.
    void loadFile(const QString &path);
    void applyLoadResult(const LoadResult &loadResult, const QString &path);

private:
    void showOpenDialog();
    void saveDocument(const std::function<void()> &onSaved);
    void confirmOverwrite(const QString &path, const std::function<void()> &onSaved);
    void saveDocumentAs(const std::function<void()> &onSaved);
    void writeDocument(const QString &path, const std::function<void()> &onSaved);
    void populateRecentMenu(QMenu &menu);

    Document &m_document;
    MessageBar &m_messageBar;
    QWidget *m_window;
    BackgroundTask m_readTask{this};
    BackgroundTask m_digestTask{this};
    BackgroundTask m_writeTask{this};
};

} // namespace meadow
