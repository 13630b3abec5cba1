#include "model/io/archive_reader.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/io/file_utils.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <system_error>

namespace meadow {

namespace {

constexpr qint64 archiveChunkSize = 1 << 16;

QString decodeDosName(const QByteArray &bytes)
{
    // Qt lacks the IBM850 code page when built without ICU.
    QStringDecoder decoder("IBM850");
    return decoder.isValid() ? QString(decoder(bytes)) : QString::fromLatin1(bytes);
}

} // namespace

QString ArchiveReader::getBaseName(const QString &name)
{
    static const QRegularExpression suffixPattern(
        uR"(^(.+?)\.(zip|jar|7z|rar|tar|tgz|tbz2?|txz|zipx|cab|lzh|cpio|(tar\.)?(gz|bz2|xz|zst|lz|lz4))$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return suffixPattern.match(name).captured(1);
}

bool ArchiveReader::isCompressedFile(const QString &name)
{
    static const QRegularExpression suffixPattern(uR"((?<!\.tar)\.(gz|bz2|xz|zst|lz|lz4)$)"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
    return name.contains(suffixPattern);
}

ArchiveReader::ArchiveReader(const QString &path, bool isCompressedFile)
    : m_reader(archive_read_new(), archive_read_free)
{
    // Avoids libarchive's "all formats" and "all filters" functions: the mtree format can refer to
    // local files, and some filters run external programs.
    for (const auto enableSupport :
         {archive_read_support_format_zip, archive_read_support_format_tar,
          archive_read_support_format_7zip, archive_read_support_format_rar,
          archive_read_support_format_rar5, archive_read_support_format_cab,
          archive_read_support_format_lha, archive_read_support_format_cpio,
          archive_read_support_filter_lzip, archive_read_support_filter_lz4,
          archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
          archive_read_support_filter_xz, archive_read_support_filter_zstd})
        enableSupport(m_reader.get());
    if (isCompressedFile)
        archive_read_support_format_raw(m_reader.get());
    if (archive_read_open_filename(m_reader.get(), QFile::encodeName(path).constData(),
                                   archiveChunkSize)
        != ARCHIVE_OK)
        throwReadError();
}

void ArchiveReader::throwReadError() const
{
    throw UserError(tr("The archive cannot be read: %1.")
                        .arg(QString::fromUtf8(archive_error_string(m_reader.get())).trimmed()));
}

bool ArchiveReader::readNextEntry()
{
#ifdef Q_OS_LINUX
    // libarchive converts names to the locale's encoding, and returns null if a character is not
    // representable.
    static auto *const utf8Locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const auto localeGuard =
        qScopeGuard([previousLocale = uselocale(utf8Locale)] { uselocale(previousLocale); });
#endif
    archive_entry *entry = nullptr;
    do {
        const int status = archive_read_next_header(m_reader.get(), &entry);
        if (status == ARCHIVE_EOF)
            return false;
        if (status < ARCHIVE_WARN)
            throwReadError();
        if (++m_entryCount > limits::maxArchiveEntryCount)
            throw UserError(tr("The archive has more than the limit of %L1 entries.")
                                .arg(limits::maxArchiveEntryCount));
    } while (
        (archive_entry_filetype(entry) != AE_IFREG && archive_entry_filetype(entry) != AE_IFDIR)
        || archive_entry_hardlink(entry));
    const QByteArray bytes = archive_entry_pathname(entry);
    if (bytes.isEmpty())
        throwReadError();
    // A zip that does not use UTF-8 uses a DOS code page. Distinct names must stay distinct, even
    // if the code page is not IBM850 and accented letters are decoded incorrectly.
    m_entryName = bytes.isValidUtf8() ? QString::fromUtf8(bytes) : decodeDosName(bytes);
    m_entryName.replace(u'\\', u'/');
    if (archive_entry_filetype(entry) == AE_IFDIR && !m_entryName.endsWith(u'/'))
        m_entryName += u'/';
    m_isExecutable = (archive_entry_perm(entry) & 0100) != 0;
    return true;
}

void ArchiveReader::extractEntry(const QString &path, qint64 &byteBudget,
                                 const ProgressReporter &progress)
{
    QFile file(path);
    const auto checkWrite = [](bool isWritten) {
        if (!isWritten)
            throw std::system_error(errno, std::generic_category());
    };
    checkWrite(file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered));
    QByteArray block(archiveChunkSize, Qt::Uninitialized);
    byteBudget -= limits::minAccountedFileBytes;
    while (true) {
        progress.reportProgress(0, 1);
        const qint64 byteCount = archive_read_data(m_reader.get(), block.data(), archiveChunkSize);
        byteBudget -= std::max<qint64>(byteCount, 0);
        if (byteCount < 0 || byteBudget < 0)
            file.remove();
        if (byteCount < 0)
            throwReadError();
        if (byteBudget < 0)
            throw UserError(tr("The submission unpacks to more than the limit of %1 MB.")
                                .arg(limits::maxSubmissionBytes >> 20));
        if (byteCount == 0)
            break;
        checkWrite(writeAll(file, {block.constData(), byteCount}));
    }
    if (m_isExecutable)
        file.setPermissions(file.permissions() | QFile::ExeOwner);
}

} // namespace meadow
