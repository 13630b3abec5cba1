#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace meadow {

/// A non-modal message bar that spans the window. Hidden while there is no message.
class MessageBar : public QFrame
{
    Q_OBJECT

public:
    explicit MessageBar(QWidget *parent = nullptr);

    /// Shows `message` and hides it after a timeout.
    void showInfo(const QString &message);
    /// Shows `message` until it is closed or replaced.
    void showWarning(const QString &message);

    /// Shows `message` with a button for each of `actions`, until one is triggered or the message
    /// is
    /// closed or replaced.
    void showHint(const QString &message, const QList<QAction *> &actions);

    QString getText() const;
    /// Shows the unhandled failures of background tasks that are descendants of `ancestor`.
    void monitorTaskFailures(QObject &ancestor) { ancestor.installEventFilter(this); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    enum class Severity { Info, Hint, Warning };

    void showMessage(const QString &message, Severity severity);

    Severity m_severity = Severity::Info;
    QLabel *m_label;
    QList<QWidget *> m_hintButtons;
    QTimer m_hideTimer;
};

} // namespace meadow
