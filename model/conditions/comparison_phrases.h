#pragma once

#include "model/conditions/comparison_shape.h"
#include "model/core/cell_type.h"

#include <QStringList>

namespace meadow {

/// Returns whether the name of `cellType` is uncountable, as "grass" is.
bool isMassNoun(const CellType &cellType);

/// Formats the translated phrases and clauses for sentences about comparisons. No result is
/// capitalized or has a full stop.
class ComparisonPhrases
{
    Q_DECLARE_TR_FUNCTIONS(meadow::ComparisonPhrases)

public:
    explicit ComparisonPhrases(QList<CellType> cellTypes)
        : m_cellTypes(std::move(cellTypes))
    {
    }

    /// Returns the cell type that `term` counts, or a placeholder with the name in `term` if the
    /// type is unknown.
    CellType findCountedType(const Term &term) const;

    /// Returns `count` with the name of `cellType`, such as "1 fox", "3 foxes" or "3 squares of
    /// grass".
    static QString formatAmount(const CellType &cellType, int count);
    /// Returns the form of the name of `cellType` that follows "no", such as "foxes" or "grass".
    static QString formatAbsentName(const CellType &cellType);
    /// Returns a clause stating that no neighbor has `cellType`, such as "there is no grass
    /// nearby".
    static QString formatAbsence(const CellType &cellType);
    /// Returns the noun phrase for a new cell of `cellType`, such as "a new fox" or "new grass".
    static QString formatNewborn(const CellType &cellType);
    /// Returns `phrases` joined as a conjunction, such as "a, b and c".
    static QString joinWithAnd(const QStringList &phrases);
    /// Returns `phrases` joined as a disjunction, such as "a, b or c".
    static QString joinWithOr(const QStringList &phrases);

    /// Returns the bound of the threshold `shape`, such as "at least 3".
    static QString formatBound(const ComparisonShape &shape);
    /// Returns a phrase for the ratio `shape`, such as "more foxes than rabbits".
    /// `comparisonOperator` replaces the operator of `shape`.
    QString formatRatio(const ComparisonShape &shape, ComparisonOperator comparisonOperator) const;
    /// Returns `expression` as a noun phrase, such as "twice the number of rabbits plus its age".
    QString formatExpression(const LinearExpression &expression) const;
    /// Returns a clause for `comparisonOperator`, such as "`left` is at least `right`".
    static QString formatRelation(const QString &left, ComparisonOperator comparisonOperator,
                                  const QString &right);

private:
    static QString formatCountablePlural(const CellType &cellType);
    QString formatCountSum(const LinearExpression &expression) const;
    QString formatVariable(const Term &term) const;
    QString formatTerm(const Term &term) const;

    QList<CellType> m_cellTypes;
};

} // namespace meadow
