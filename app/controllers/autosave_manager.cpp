#include "app/controllers/autosave_manager.h"

#include "model/builtin/builtin_registry.h"
#include "model/core/string_utils.h"
#include "model/formats/lesson_file.h"
#include "model/io/file_format.h"
#include "model/io/file_utils.h"
#include "views/common/message_box.h"

#include <QDateTime>
#include <QDir>
#include <QTextDocument>
#include <QUuid>

#include <exception>

namespace meadow {

namespace {

QString makeLessonFileName(const QString &stem)
{
    return FileFormat::fromId(FileFormatId::Lesson).makeFileName(stem);
}

/// Returns the path of the sidecar file that stores the original lesson's path.
QString getOriginSidecarPath(const QString &autosavePath)
{
    return autosavePath + u".origin"_s;
}

/// Returns the path of the sidecar file that stores the original lesson file's digest.
QString getDigestPath(const QString &autosavePath)
{
    return autosavePath + u".digest"_s;
}

QByteArray readSidecarFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString readOriginalPath(const QString &autosavePath)
{
    return QString::fromUtf8(readSidecarFile(getOriginSidecarPath(autosavePath)));
}

void removeAutosave(const QString &autosavePath)
{
    QFile::remove(autosavePath);
    QFile::remove(getOriginSidecarPath(autosavePath));
    QFile::remove(getDigestPath(autosavePath));
}

} // namespace

AutosaveManager::AutosaveManager(Document &document, const QString &directory, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_path(
          QDir(directory).filePath(makeLessonFileName(QUuid::createUuid().toString(QUuid::Id128))))
    , m_lock(m_path + u".lock"_s)
{
    m_delayTimer.setSingleShot(true);
    m_delayTimer.setInterval(std::chrono::milliseconds(500));
    connect(&m_delayTimer, &QTimer::timeout, this, &AutosaveManager::updateAutosave);
    connect(&document, &Document::changed, this, [this] {
        if (!m_delayTimer.isActive())
            m_delayTimer.start();
    });
    connect(&m_readTask, &BackgroundTask::failed, this, &AutosaveManager::failed);
    connect(m_writeTask.get(), &BackgroundTask::failed, this, [this](const QString &message) {
        emit failed(tr("Unsaved work could not be recovered after a crash. %1").arg(message));
    });
}

AutosaveManager::~AutosaveManager()
{
    // Stops the task first, so that no autosave file is written after the removal.
    m_writeTask.reset();
    if (std::uncaught_exceptions() > 0)
        return;
    removeAutosave(m_path);
    if (!m_recoveredPath.isEmpty())
        removeAutosave(m_recoveredPath);
}

void AutosaveManager::updateAutosave()
{
    const bool isModified = m_document.isModified();
    if (isModified && !m_lock.isLocked()) {
        QDir().mkpath(QFileInfo(m_path).path());
        m_lock.tryLock();
    }
    m_writeTask->startTask(
        [path = m_path, lesson = m_document.getLesson(), originalPath = m_document.getPath(),
         digest = m_document.getFileDigest(m_document.getPath()), recoveredPath = m_recoveredPath,
         isModified](const ProgressReporter &) {
            if (isModified) {
                saveLessonFile(path, lesson);
                saveAtomically(getOriginSidecarPath(path), originalPath.toUtf8());
                saveAtomically(getDigestPath(path), digest);
            } else {
                removeAutosave(path);
            }
            // Removes `recoveredPath` last, so that an autosave file exists at all times.
            if (!recoveredPath.isEmpty())
                removeAutosave(recoveredPath);
        },
        [] {});
}

void AutosaveManager::showRecoveryDialog(QWidget *window)
{
    for (const QFileInfo &file : QFileInfo(m_path).dir().entryInfoList({makeLessonFileName(u"*"_s)},
                                                                       QDir::Files, QDir::Time)) {
        const auto lockFile = std::make_shared<QLockFile>(file.filePath() + u".lock"_s);
        lockFile->setStaleLockTime(0);
        if (!lockFile->tryLock())
            continue;

        const QString originalPath = QDir::toNativeSeparators(readOriginalPath(file.filePath()));
        showMessageBox(
            window,
            {.icon = QMessageBox::Question,
             .title = tr("Recover Unsaved Work"),
             .text = tr("Meadow ended with unsaved work on %1. Do you want it back?")
                         .arg(QLocale().toString(file.lastModified(), QLocale::ShortFormat)),
             .informativeText = originalPath.isEmpty()
                                    ? QString()
                                    : Qt::convertFromPlainText(originalPath, Qt::WhiteSpaceNormal),
             .standardButtons = QMessageBox::Discard,
             .customButtons = {{tr("&Recover"), QMessageBox::AcceptRole},
                               {tr("Ask &Later"), QMessageBox::RejectRole}},
             .defaultRole = QMessageBox::AcceptRole},
            this, [this, path = file.filePath(), lockFile](QMessageBox::ButtonRole role) {
                if (role == QMessageBox::AcceptRole)
                    recoverAutosave(path, lockFile);
                else if (role == QMessageBox::DestructiveRole)
                    removeAutosave(path);
            });
        return;
    }
}

void AutosaveManager::recoverAutosave(const QString &path,
                                      const std::shared_ptr<QLockFile> &lockFile)
{
    m_readTask.startTask(
        [path](const ProgressReporter &progress) {
            return readLessonFile(path, builtin::findRuleSet, progress);
        },
        [this, path, lockFile](const Lesson &lesson) {
            m_document.setFileDigest(readOriginalPath(path), readSidecarFile(getDigestPath(path)));
            m_document.openLesson(lesson, readOriginalPath(path));
            m_document.markUnsaved();
            m_recoveredPath = path;
            m_recoveredLock = lockFile;
            updateAutosave();
        });
}

} // namespace meadow
