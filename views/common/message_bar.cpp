#include "views/common/message_bar.h"

#include "model/core/string_utils.h"
#include "model/core/task_failure_event.h"
#include "views/common/action_factory.h"
#include "views/common/theme_colors.h"
#include "views/common/widget_factory.h"

#include <QAction>
#include <QPainter>

namespace meadow {

MessageBar::MessageBar(QWidget *parent)
    : QFrame(parent)
    , m_label(makePlainLabel())
{
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QAction *closeAction = makeAction(this, tr("Close the Message"), {}, u"close"_s);
    auto *rowLayout = new QHBoxLayout(this);
    rowLayout->setContentsMargins(10, 2, 2, 2);
    rowLayout->addWidget(m_label, 1);
    rowLayout->addWidget(makeActionButton(closeAction));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    m_hideTimer.setSingleShot(true);
    m_hideTimer.setInterval(std::chrono::seconds(4));
    connect(&m_hideTimer, &QTimer::timeout, this, &QWidget::hide);
    connect(closeAction, &QAction::triggered, this, &QWidget::hide);
    hide();
}

void MessageBar::showInfo(const QString &message)
{
    showMessage(message, Severity::Info);
    m_hideTimer.start();
}

void MessageBar::showWarning(const QString &message)
{
    showMessage(message, Severity::Warning);
}

void MessageBar::showHint(const QString &message, const QList<QAction *> &actions)
{
    showMessage(message, Severity::Hint);
    auto *rowLayout = qobject_cast<QBoxLayout *>(layout());
    for (QAction *action : actions) {
        QToolButton *button = makeRaisedButton(action);
        connect(button, &QToolButton::clicked, this, &QWidget::hide);
        rowLayout->insertWidget(rowLayout->count() - 1, button);
        m_hintButtons += button;
    }
}

void MessageBar::showMessage(const QString &message, Severity severity)
{
    // Deletion is deferred, since the action of a button may have caused this message.
    for (QWidget *button : std::exchange(m_hintButtons, {})) {
        button->hide();
        button->deleteLater();
    }
    m_hideTimer.stop();
    m_severity = severity;
    m_label->setText(message);
    show();
    update();
}

QString MessageBar::getText() const
{
    return isHidden() ? QString() : m_label->text();
}

bool MessageBar::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != TaskFailureEvent::getEventType())
        return QFrame::eventFilter(watched, event);
    showWarning(static_cast<TaskFailureEvent *>(event)->getMessage());
    event->accept();
    return true;
}

void MessageBar::paintEvent(QPaintEvent * /*event*/)
{
    const ThemeColors colors(palette());
    const QColor severityColor = std::array{colors.success, colors.accent, colors.warning}.at(
        static_cast<size_t>(m_severity));
    QPainter painter(this);
    painter.fillRect(rect(), blendColors(colors.background, severityColor, 0.16));
    painter.fillRect(0, 0, 3, height(), severityColor);
}

} // namespace meadow
