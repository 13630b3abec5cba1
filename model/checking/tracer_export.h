#pragma once

#include <QString>

namespace meadow {

/// Writes the Java tracer, a dense test world and instructions to `directory`, creating it if
/// necessary. Never overwrites a file with different contents. Returns the instructions. Throws
/// UserError.
QString exportTracerFiles(const QString &directory);

} // namespace meadow
