#pragma once

#include "model/session/rule_edit_session.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace meadow {

/// Edits the rules of a RuleEditSession in a form tab and a text tab, with the diagnostics below
/// them.
class RuleEditor : public QWidget
{
    Q_OBJECT

public:
    /// `toggleAction` shows and hides the editor.
    RuleEditor(RuleEditSession &session, QAction *toggleAction, QWidget *parent = nullptr);

protected:
    void changeEvent(QEvent *event) override;

private:
    void updateText();
    void updateDiagnostics();
    QString formatDiagnosticMessage(const RuleEditSession::Diagnostic &diagnostic) const;
    void highlightDiagnostics();

    RuleEditSession &m_session;
    QTabWidget *m_tabWidget;
    QPlainTextEdit *m_textEdit;
    QLabel *m_statusLabel;
};

} // namespace meadow
