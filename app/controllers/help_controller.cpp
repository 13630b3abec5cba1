#include "app/controllers/help_controller.h"

#include "app/action_registry.h"
#include "model/core/string_utils.h"
#include "views/common/window_utils.h"
#include "views/compare/compare_window.h"
#include "views/grading/grading_window.h"
#include "views/help/help_window.h"
#include "views/sweep/experiment_window.h"
#include "views/teaching/presentation_window.h"

#include <QAction>
#include <QApplication>
#include <QMessageBox>

namespace meadow {

namespace {

QString getHelpPagePath(const QWidget *window)
{
    if (qobject_cast<const CompareWindow *>(window))
        return u"docs/comparing.md"_s;
    if (qobject_cast<const GradingWindow *>(window))
        return u"docs/grading.md"_s;
    if (qobject_cast<const ExperimentWindow *>(window))
        return u"docs/experiments.md"_s;
    return qobject_cast<const PresentationWindow *>(window) ? u"docs/teaching.md"_s
                                                            : u"docs/workbench.md"_s;
}

} // namespace

HelpController::HelpController(const ActionRegistry &actions, QWidget *window)
    : QObject(window)
    , m_window(window)
{
    actions.connectAction(ActionId::ShowManual, this, [this] {
        if (!m_helpWindow || !m_helpWindow->isActiveWindow())
            showPage(getHelpPagePath(QApplication::activeWindow()));
    });
    actions.connectAction(ActionId::ShowTeacherGuide, this,
                          [this] { showPage(u"docs/teachers.md"_s); });
    actions.connectAction(ActionId::ShowStudentGuide, this,
                          [this] { showPage(u"docs/students.md"_s); });
    actions.connectAction(ActionId::About, this, &HelpController::showAboutDialog);
    actions.connectAction(ActionId::AboutQt, this, [window] { QMessageBox::aboutQt(window); });
    actions.getAction(ActionId::About)->setMenuRole(QAction::AboutRole);
    actions.getAction(ActionId::AboutQt)->setMenuRole(QAction::AboutQtRole);
}

void HelpController::showPage(const QString &path)
{
    if (!m_helpWindow)
        m_helpWindow = new HelpWindow(m_window);
    m_helpWindow->showPage(path);
    bringToFront(*m_helpWindow);
}

void HelpController::showAboutDialog()
{
    QMessageBox::about(
        m_window, tr("About Meadow"),
        tr("<h3>Meadow %1</h3>"
           "<p>A teaching workbench that shows why every cell changed.</p>"
           "<p>Foxes, rabbits and grass is Ryan Stansifer's assignment, after an example by Pohl "
           "and McDowell. HugLife is Josh Hug's.</p>"
           "<p>The Spanish and the Chinese are machine-translated.</p>"
           "<p>Meadow is free software under the GNU General Public License, version 3 or later.</p>")
            .arg(QStringLiteral(MEADOW_VERSION)));
}

} // namespace meadow
