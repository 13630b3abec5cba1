#pragma once

#include "app/document.h"

namespace meadow {

class ActionRegistry;
class GradingWindow;
class CompareWindow;
class FileController;
class MessageBar;

/// Opens the Compare and Class windows from the workbench, and opens their results in the
/// workbench.
class CompareController : public QObject
{
    Q_OBJECT

public:
    CompareController(const ActionRegistry &actions, Document &document,
                      FileController &fileController, MessageBar &messageBar, QWidget *window);

    /// Opens `paths` in the Compare window and returns that window. If `rules` is null, it defaults
    /// to the document's rule set.
    QWidget &compareFiles(const QStringList &paths,
                          const std::shared_ptr<const RuleSet> &rules = {});

    bool hasUnsavedGrades() const;
    /// Calls `continuation` immediately if no grades are unsaved; otherwise after the user saves or
    /// discards them.
    void confirmUnsavedGrades(const std::function<void()> &continuation);

signals:
    void diagnosisOpened();

private:
    CompareWindow &showCompareWindow();
    void showGradingWindow();
    void saveTracer(const QString &directory);

    Document &m_document;
    FileController &m_fileController;
    MessageBar &m_messageBar;
    QWidget *m_window;
    CompareWindow *m_compareWindow = nullptr;
    GradingWindow *m_gradingWindow = nullptr;
    /// True if the document's rule set was diagnosed from a student's output, so it must not be
    /// used as the reference.
    bool m_isDiagnosisOpen = false;
};

} // namespace meadow
