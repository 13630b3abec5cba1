#include "app/main_window_manager.h"

#include "app/settings.h"
#include "model/core/translations.h"
#include "views/common/message_box.h"
#include "views/grading/grading_window.h"
#include "views/sweep/experiment_window.h"

#include <QSettings>

namespace meadow {

MainWindowManager::MainWindowManager(Document &document)
    : m_document(document)
{
    makeWindow();
}

void MainWindowManager::makeWindow()
{
    installTranslations(loadLanguageSetting());
    m_window = std::make_unique<MainWindow>(m_document);
    restoreLayout(QSettings(), *m_window);
    // Queued, since the slot may destroy the menu that emits the signal.
    connect(m_window.get(), &MainWindow::languageChangeRequested, this,
            &MainWindowManager::confirmLanguageChange, Qt::QueuedConnection);
}

void MainWindowManager::showLessonHintOnce() const
{
    if (QSettings settings; markLessonHintShown(settings))
        m_window->showLessonHint();
}

void MainWindowManager::confirmLanguageChange(const QString &languageCode)
{
    if (languageCode == loadLanguageSetting())
        return;
    if (!m_window->findChild<GradingWindow *>() && !m_window->findChild<ExperimentWindow *>()) {
        changeLanguage(languageCode);
        return;
    }
    showMessageBox(
        m_window.get(),
        {.icon = QMessageBox::Question,
         .title = tr("Change the Language"),
         .text = tr(
             "This closes the Class and Experiment windows. Results there that you have not saved will be gone."),
         .standardButtons = QMessageBox::Ok | QMessageBox::Cancel,
         .defaultRole = QMessageBox::RejectRole},
        this, [this, languageCode](QMessageBox::ButtonRole role) {
            if (role == QMessageBox::AcceptRole)
                changeLanguage(languageCode);
        });
}

void MainWindowManager::changeLanguage(const QString &languageCode)
{
    m_window->exitPresentationMode();
    QSettings settings;
    saveLayout(settings, *m_window);
    saveLanguageSetting(languageCode);
    m_window.reset();
    makeWindow();
    m_document.emitAllSignals();
    m_window->show();
}

} // namespace meadow
