#pragma once

#include <QString>
#include <QStringList>

#include <optional>

namespace meadow {

using Qt::Literals::StringLiterals::operator""_s;

QString capitalizeText(const QString &text);

/// Returns the shortest decimal string that round-trips to `value`, locale-independent and without
/// an exponent.
QString formatExactDecimal(double value);

/// Parses a decimal integer as Java does. Throws a UserError that names `valueName` and the range
/// if `text` is invalid or out of range.
qint64 parseInteger(const QString &text, const QString &valueName, qint64 minValue,
                    qint64 maxValue);

/// Parses a double in Java's output format, including "Infinity" and "NaN".
std::optional<double> parseJavaDouble(QStringView text);

/// Joins the first 8 of `items` with commas, and appends an ellipsis if there are more.
QString joinFirstItems(const QStringList &items);

} // namespace meadow
