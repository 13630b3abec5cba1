#pragma once

#include <QString>

namespace meadow {

/// Extracts the text of an LMS page for a typed submission, one entry per displayed line. Omits the
/// page title, `h1` elements and blank lines, which the LMS editor does not preserve reliably.
QStringList extractTextLines(const QString &html);

} // namespace meadow
