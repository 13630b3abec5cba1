#pragma once

#include <QStringList>

#include <functional>

namespace meadow::cli {

/// Throws UserError unless `option` may write to `path`: the path must not be in `inputPaths`, its
/// directory must exist, and an existing file must be empty or satisfy `isExpectedFormat`, which
/// receives the file's first bytes. Call this before any other work, since an omitted option value
/// makes the next argument the path.
void checkOutputPath(const QString &option, const QString &path, const QStringList &inputPaths,
                     const std::function<bool(const QByteArray &)> &isExpectedFormat);

} // namespace meadow::cli
