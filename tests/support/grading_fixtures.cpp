#include "tests/support/grading_fixtures.h"

#include <QRegularExpression>
#include <QTextStream>

#include <archive.h>
#include <archive_entry.h>

namespace meadow::test {

QMap<QString, QMap<QString, QString>> readCsvTable(const QString &path)
{
    static const QRegularExpression fieldPattern(R"re((?:"((?:[^"]|"")*)"|([^,\n]*))([,\n]))re");
    QList<QStringList> rows(1);
    for (const QRegularExpressionMatch &match :
         fieldPattern.globalMatch(QTextStream(readFile(path)).readAll())) {
        rows.last() += match.captured(1).replace("\"\"", "\"") + match.captured(2);
        if (match.captured(3) == "\n")
            rows.emplace_back();
    }
    QMap<QString, QMap<QString, QString>> table;
    for (const QStringList &row : rows.mid(1)) {
        for (qsizetype column = 0; column < row.size(); ++column)
            table[row.first()][rows.first().value(column)] = row.at(column);
    }
    return table;
}

QByteArray makeZipArchive(const QList<std::pair<QString, QByteArray>> &entries)
{
    const TestDirectory testDirectory;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                         archive_write_free);
    archive_write_set_format_zip(writer.get());
    archive_write_set_options(writer.get(), "compression-level=1");
    archive_write_open_filename(writer.get(), qPrintable(testDirectory.filePath("made.zip")));
    for (const auto &[name, contents] : entries) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname_utf8(entry.get(), name.toUtf8().constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), contents.constData(), contents.size());
    }
    archive_write_close(writer.get());
    return readFile(testDirectory.filePath("made.zip"));
}

} // namespace meadow::test
