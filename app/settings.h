#pragma once

#include "app/document.h"

class QMainWindow;
class QSettings;

namespace meadow {

class CheckToolBar;

/// Saves the window's geometry, its splitter states, and the state of every checkable action that
/// has an object name.
void saveLayout(QSettings &settings, const QMainWindow &window);
void restoreLayout(const QSettings &settings, QMainWindow &window);

/// Returns the stored language code; empty for the system language.
QString loadLanguageSetting();
void saveLanguageSetting(const QString &languageCode);

/// Records that the hint about the bundled lessons is shown. Returns false if that was already
/// recorded.
bool markLessonHintShown(QSettings &settings);

/// Saves the directory and the commands of the last check.
void saveCheckSettings(QSettings &settings, const CheckToolBar &toolBar);
void restoreCheckSettings(const QSettings &settings, CheckToolBar &toolBar);

/// Saves the current run, excluding the changes that the user chose not to save.
void saveLastRun(QSettings &settings, const Document &document);
/// Returns false if no run is stored or the stored run is corrupt.
bool restoreLastRun(const QSettings &settings, Document &document);

} // namespace meadow
