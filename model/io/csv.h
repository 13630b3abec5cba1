#pragma once

#include <QString>

namespace meadow {

/// Escapes `text` as a CSV field that a spreadsheet displays literally and never evaluates as a
/// formula.
QString escapeCsvField(QString text);

} // namespace meadow
