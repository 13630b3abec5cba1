#pragma once

#include "app/action_registry.h"
#include "app/document.h"

#include <QMainWindow>

namespace meadow {

class CompareController;
class InterfaceScale;
class FileController;
class RunConfigToolBar;
class Workbench;

/// Connects the document to the views and the menus. The document must outlive the window.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Document &document, QWidget *parent = nullptr);
    ~MainWindow() override;

    FileController &getFileController() const { return *m_fileController; }
    CompareController &getCompareController() const { return *m_compareController; }
    void showWarning(const QString &message);
    /// Shows a dismissible message with a button for each bundled lesson.
    void showLessonHint();
    void exitPresentationMode();

signals:
    /// `languageCode` is empty for the system language.
    void languageChangeRequested(const QString &languageCode);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectDocument();
    void connectViewActions(InterfaceScale &scale);
    void populateLanguageMenu();
    void populateExamplesMenu();
    void changeConfig(const RunConfig &config);
    void confirmAndOpenRun(const ViewState &viewState);
    void updateTitle();

    Document &m_document;
    RunConfigToolBar *m_configToolBar;
    Workbench *m_workbench;
    ActionRegistry m_actions;
    FileController *m_fileController;
    CompareController *m_compareController;
    QList<QAction *> m_lessonActions;
    bool m_isCloseConfirmed = false;
};

} // namespace meadow
