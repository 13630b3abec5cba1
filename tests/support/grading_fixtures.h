#pragma once

#include "tests/support/test_files.h"

#include <QMap>

namespace meadow::test {

/// Returns the fields of the CSV file at `path`, keyed by the row's first field and then by column
/// name.
QMap<QString, QMap<QString, QString>> readCsvTable(const QString &path);

/// Returns a zip archive with the names in `entries` stored verbatim, including names that zip
/// tools may reject.
QByteArray makeZipArchive(const QList<std::pair<QString, QByteArray>> &entries);

} // namespace meadow::test
