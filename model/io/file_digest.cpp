#include "model/io/file_digest.h"

#include "model/core/limits.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace meadow {

QByteArray computeFileDigest(const QString &path, const ProgressReporter &progress)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    QCryptographicHash hash(QCryptographicHash::Sha1);
    while (file.pos() < limits::maxInputBytes) {
        progress.reportProgress(0, 1);
        const QByteArray chunk = file.read(1 << 20);
        if (chunk.isEmpty())
            break;
        hash.addData(chunk);
    }
    return hash.result().toHex();
}

} // namespace meadow
