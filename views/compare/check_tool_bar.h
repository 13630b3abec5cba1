#pragma once

#include "model/session/check_session.h"

#include <QToolBar>

class QLineEdit;

namespace meadow {

/// Tool bar with the directory and commands of the user's program, and the Check button.
class CheckToolBar : public QToolBar
{
    Q_OBJECT

public:
    explicit CheckToolBar(CheckSession &checkSession, QWidget *parent = nullptr);

    CheckSession::Request getRequest() const;
    void setRequest(const CheckSession::Request &request);

    void showProgramDialog();

signals:
    void checkRequested();
    void programDetected(bool isLab);

private:
    QWidget *createOptionsButton();
    void detectLab();
    void updateFieldVisibility(bool isLab);

    QLineEdit *m_directoryEdit;
    QLineEdit *m_buildCommandEdit;
    QLineEdit *m_runCommandEdit;
    QLineEdit *m_inputEdit;
    QLineEdit *m_classPathEdit;
    QList<QAction *> m_commandFieldActions;
    QAction *m_labLabelAction = nullptr;
    QAction *m_checkAction;
    BackgroundTask m_labDetectionTask{this};
};

} // namespace meadow
