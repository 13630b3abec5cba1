#pragma once

#include <QStringList>

namespace meadow {

/// Returns the entry of `candidates` with the smallest edit distance to `word`, or an empty string
/// if none is within min(`word`.size() / 2, 3).
QString findClosestMatch(const QString &word, const QStringList &candidates);

/// Returns a hint to append to an error message about the unknown `word`: the closest of
/// `candidates`, or all `candidates` if none is close.
QString formatSuggestion(const QString &word, const QStringList &candidates);

} // namespace meadow
