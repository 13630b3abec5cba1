#include "model/core/spelling_suggestion.h"

#include "model/core/string_utils.h"

#include <QCoreApplication>

#include <algorithm>
#include <numeric>
#include <vector>

namespace meadow {

namespace {

/// Returns the Levenshtein distance.
qsizetype computeEditDistance(const QString &from, const QString &to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype index = 1; index <= to.size(); ++index) {
            const qsizetype substitutionCost = diagonal + (character == to[index - 1] ? 0 : 1);
            diagonal = std::exchange(
                row[index], std::min({substitutionCost, row[index] + 1, row[index - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QString findClosestMatch(const QString &word, const QStringList &candidates)
{
    const QString normalizedWord = word.left(64).toLower();
    const auto computeDistance = [&](const QString &candidate) {
        return computeEditDistance(normalizedWord, candidate.toLower());
    };
    const auto closestMatch = std::ranges::min_element(candidates, {}, computeDistance);
    return closestMatch != candidates.end()
                   && computeDistance(*closestMatch)
                          <= std::min<qsizetype>(normalizedWord.size() / 2, 3)
               ? *closestMatch
               : QString();
}

QString formatSuggestion(const QString &word, const QStringList &candidates)
{
    if (const QString closestMatch = findClosestMatch(word, candidates); !closestMatch.isEmpty())
        return QCoreApplication::translate("meadow::SpellingSuggestion", "Did you mean \"%1\"?")
            .arg(closestMatch);
    return QCoreApplication::translate("meadow::SpellingSuggestion", "The choices are: %1")
        .arg(candidates.join(u", "_s));
}

} // namespace meadow
