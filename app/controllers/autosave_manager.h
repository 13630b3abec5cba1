#pragma once

#include "app/document.h"

#include <QLockFile>

namespace meadow {

/// Maintains an autosave file of unsaved changes, which remains after exit only if the process
/// crashes. Each process locks its autosave file, so an unlocked file is orphaned.
class AutosaveManager : public QObject
{
    Q_OBJECT

public:
    AutosaveManager(Document &document, const QString &directory, QObject *parent = nullptr);
    ~AutosaveManager() override;

    /// Prompts to recover the newest orphaned autosave file, if any.
    void showRecoveryDialog(QWidget *window);

signals:
    void failed(const QString &message);

private:
    void updateAutosave();
    void recoverAutosave(const QString &path, const std::shared_ptr<QLockFile> &lockFile);

    Document &m_document;
    QString m_path;
    QLockFile m_lock;
    /// The recovered autosave file. It is kept until m_path is written.
    QString m_recoveredPath;
    std::shared_ptr<QLockFile> m_recoveredLock;
    QTimer m_delayTimer;
    BackgroundTask m_readTask{this};
    std::unique_ptr<BackgroundTask> m_writeTask = std::make_unique<BackgroundTask>(this);
};

} // namespace meadow
