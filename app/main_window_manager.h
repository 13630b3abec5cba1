#pragma once

#include "app/main_window.h"

#include <memory>

namespace meadow {

/// Owns the main window. On a language change, it recreates the window with the same document,
/// since most UI strings are set only at construction.
class MainWindowManager : public QObject
{
    Q_OBJECT

public:
    /// Creates the window in the stored language. `document` must outlive this object.
    explicit MainWindowManager(Document &document);

    MainWindow &getWindow() const { return *m_window; }
    void showWarning(const QString &message) const { m_window->showWarning(message); }

    /// Calls MainWindow::showLessonHint(), unless the settings record that it was already shown.
    void showLessonHintOnce() const;

private:
    void makeWindow();
    void confirmLanguageChange(const QString &languageCode);
    void changeLanguage(const QString &languageCode);

    Document &m_document;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace meadow
