#include "app/controllers/file_controller.h"

#include "app/action_registry.h"
#include "model/core/string_utils.h"
#include "model/formats/lesson_file.h"
#include "model/io/file_digest.h"
#include "views/common/file_dialogs.h"
#include "views/common/message_bar.h"
#include "views/common/message_box.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

namespace meadow {

namespace {

constexpr qsizetype maxRecentFileCount = 10;

QStringList getRecentFiles()
{
    return QSettings().value("recent").toStringList();
}

void addRecentFile(const QString &path)
{
    QStringList paths = getRecentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recent", paths.mid(0, maxRecentFileCount));
}

} // namespace

FileController::FileController(const ActionRegistry &actions, Document &document,
                               MessageBar &messageBar, QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_messageBar(messageBar)
    , m_window(window)
{
    connect(&m_readTask, &BackgroundTask::failed, &messageBar, &MessageBar::showWarning);
    connect(&m_writeTask, &BackgroundTask::failed, &messageBar, &MessageBar::showWarning);
    actions.connectAction(ActionId::Open, this, &FileController::showOpenDialog);
    actions.connectAction(ActionId::Save, this, [this] { saveDocument([] {}); });
    actions.connectAction(ActionId::SaveAs, this, [this] { saveDocumentAs([] {}); });
    connect(&actions.getMenu(ActionId::FileMenu), &QMenu::aboutToShow, this,
            [this, recentMenu = &actions.getMenu(ActionId::RecentFilesMenu)] {
                populateRecentMenu(*recentMenu);
            });
}

void FileController::populateRecentMenu(QMenu &menu)
{
    menu.clear();
    for (const QString &path : getRecentFiles()) {
        const QFileInfo fileInfo(path);
        //: %1 is a file name and %2 is its directory.
        QString text =
            tr("%1 (in %2)").arg(fileInfo.fileName(), QDir::toNativeSeparators(fileInfo.path()));
        menu.addAction(text.replace(u'&', u"&&"_s), this, [this, path] { loadFile(path); });
    }
    menu.setEnabled(!menu.isEmpty());
}

void FileController::confirmUnsavedChanges(const std::function<void()> &continuation)
{
    if (!m_document.isModified()) {
        continuation();
        return;
    }
    showMessageBox(
        m_window,
        {.icon = QMessageBox::Warning,
         .title = tr("Unsaved Changes"),
         .text = tr("Do you want to save your changes as a lesson?"),
         .informativeText = tr("If you do not, they will be lost."),
         .standardButtons = QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel},
        this, [this, continuation](QMessageBox::ButtonRole role) {
            if (role == QMessageBox::AcceptRole)
                saveDocument(continuation);
            else if (role == QMessageBox::DestructiveRole)
                continuation();
        });
}

void FileController::confirmAndOpenRun(const QString &commandName, const ViewState &viewState)
{
    const auto openRun = [this, commandName, viewState] {
        m_document.openRunUndoably(commandName, viewState);
    };
    if (m_document.wouldDiscardUserData(viewState.config))
        confirmUnsavedChanges(openRun);
    else
        openRun();
}

void FileController::showOpenDialog()
{
    showOpenFileDialog(m_window, tr("Open"), {FileFormatId::AnyDocument, FileFormatId::AnyFile},
                       [this](const QString &path) { loadFile(path); });
}

void FileController::loadFile(const QString &path)
{
    m_readTask.startTask(
        [path,
         currentConfig = m_document.getPlayer().getConfig()](const ProgressReporter &progress) {
            return loadDocument(path, currentConfig, progress);
        },
        [this, path](const LoadResult &loadResult) {
            confirmUnsavedChanges(
                [this, loadResult, path, savedLesson = m_document.getSavedLesson()] {
                    // Reloads `path` if the user has just saved, since the save may have
                    // overwritten that file.
                    if (m_document.getSavedLesson() == savedLesson)
                        applyLoadResult(loadResult, path);
                    else
                        loadFile(path);
                });
        });
}

void FileController::applyLoadResult(const LoadResult &loadResult, const QString &path)
{
    const bool isBundled = path.startsWith(u':');
    const QString absolutePath = QFileInfo(path).absoluteFilePath();
    m_document.setFileDigest(absolutePath, loadResult.fileDigest);
    m_document.openLesson(loadResult.lesson,
                          loadResult.isLessonFile && !isBundled ? absolutePath : QString());
    if (!isBundled)
        addRecentFile(absolutePath);
    if (!loadResult.lesson.invalidRuleText.isEmpty())
        m_messageBar.showWarning(
            tr("This lesson has unfinished changes to its rules. Edit Rules shows them."));
    if (!loadResult.warnings.isEmpty())
        m_messageBar.showWarning(loadResult.warnings.mid(0, 5).join(u'\n'));
}

void FileController::saveDocument(const std::function<void()> &onSaved)
{
    const QString path = m_document.getPath();
    if (path.isEmpty()) {
        saveDocumentAs(onSaved);
        return;
    }
    // Skips the digest check while a write is in progress, since its digest is not yet known.
    if (m_writeTask.isRunning()) {
        writeDocument(path, onSaved);
        return;
    }
    m_digestTask.startTask(
        [path](const ProgressReporter &progress) { return computeFileDigest(path, progress); },
        [this, path, onSaved](const QByteArray &digest) {
            if (path != m_document.getPath())
                return;
            if (digest.isEmpty() || digest == m_document.getFileDigest(path))
                writeDocument(path, onSaved);
            else
                confirmOverwrite(path, onSaved);
        });
}

void FileController::confirmOverwrite(const QString &path, const std::function<void()> &onSaved)
{
    showMessageBox(
        m_window,
        {.icon = QMessageBox::Warning,
         .title = tr("The Lesson Has Changed on Disk"),
         .text =
             tr("Another program has changed %1 since it was opened here. Overwriting it loses those changes.")
                 .arg(QDir::toNativeSeparators(path)),
         .textFormat = Qt::PlainText,
         .standardButtons = QMessageBox::Cancel,
         .customButtons = {{tr("Save &As…"), QMessageBox::AcceptRole},
                           {tr("&Overwrite"), QMessageBox::DestructiveRole}},
         .defaultRole = QMessageBox::AcceptRole},
        this, [this, path, onSaved](QMessageBox::ButtonRole role) {
            if (role == QMessageBox::AcceptRole)
                saveDocumentAs(onSaved);
            else if (role == QMessageBox::DestructiveRole)
                writeDocument(path, onSaved);
        });
}

void FileController::saveDocumentAs(const std::function<void()> &onSaved)
{
    const QString suggestedPath =
        m_document.getPath().isEmpty()
            ? FileFormat::fromId(FileFormatId::Lesson).makeFileName(u"lesson"_s)
            : m_document.getPath();
    showSaveFileDialog(m_window, tr("Save Lesson"), suggestedPath, FileFormatId::Lesson,
                       [this, onSaved](const QString &path) { writeDocument(path, onSaved); });
}

void FileController::writeDocument(const QString &path, const std::function<void()> &onSaved)
{
    const Lesson lesson = m_document.getLesson();
    m_writeTask.startTask(
        [path, lesson](const ProgressReporter &) {
            saveLessonFile(path, lesson);
            return computeFileDigest(path);
        },
        [this, path, lesson, onSaved,
         previousSavedLesson = m_document.getSavedLesson()](const QByteArray &digest) {
            addRecentFile(path);
            m_document.setFileDigest(path, digest);
            // If another lesson was opened during the write, that lesson must not be marked as
            // saved to `path`.
            if (m_document.getSavedLesson() != previousSavedLesson)
                return;
            m_document.markSaved(path, lesson);
            m_messageBar.showInfo(
                tr("The lesson was saved as %1.").arg(QDir::toNativeSeparators(path)));
            if (!m_document.isModified())
                onSaved();
        });
}

} // namespace meadow
