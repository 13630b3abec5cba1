#include "model/conditions/comparison_phrases.h"

#include "model/core/string_utils.h"

#include <algorithm>
#include <cmath>

namespace meadow {

namespace {

/// Returns the element of `texts` for `comparisonOperator`. `texts` is in the order of
/// ComparisonOperator.
QString selectByOperator(ComparisonOperator comparisonOperator, const QStringList &texts)
{
    return texts.at(static_cast<int>(comparisonOperator));
}

QString joinPhrases(const QStringList &phrases, const QString &lastTemplate)
{
    const QString innerTemplate = ComparisonPhrases::tr("%1, %2", "a list of nouns");
    QString text = phrases.value(0);
    for (qsizetype index = 1; index < phrases.size(); ++index)
        text = (index + 1 < phrases.size() ? innerTemplate : lastTemplate)
                   .arg(text, phrases.at(index));
    return text;
}

} // namespace

bool isMassNoun(const CellType &cellType)
{
    static const QStringList invariantNouns =
        u"bison cod deer elk fish moose reindeer salmon sheep shrimp squid trout"_s.split(u' ');
    return cellType.isLiving() && cellType.pluralName.isEmpty()
           && !invariantNouns.contains(cellType.name);
}

CellType ComparisonPhrases::findCountedType(const Term &term) const
{
    const auto it = std::ranges::find_if(m_cellTypes, [&](const CellType &cellType) {
        return term.countedName == cellType.getSymbolString() || term.countedName == cellType.name;
    });
    return it == m_cellTypes.end() ? CellType{term.countedName} : *it;
}

QString ComparisonPhrases::formatAmount(const CellType &cellType, int count)
{
    const QString name = cellType.getDisplayName();
    if (isMassNoun(cellType))
        return (count == 1 ? tr("%1 square of %2") : tr("%1 squares of %2"))
            .arg(QString::number(count), name);
    // Animal counts have a separate translation, because Chinese uses different measure words for
    // animals and cells.
    if (!cellType.isLiving() || cellType.name.endsWith(u"cell"))
        return cellType.formatCount(count);
    return tr("%1 %2", "a count of animals: 3 foxes")
        .arg(QString::number(count), count == 1 ? name : cellType.getDisplayPlural());
}

QString ComparisonPhrases::formatAbsentName(const CellType &cellType)
{
    return isMassNoun(cellType) ? cellType.getDisplayName() : cellType.getDisplayPlural();
}

QString ComparisonPhrases::formatAbsence(const CellType &cellType)
{
    return (isMassNoun(cellType) ? tr("there is no %1 nearby") : tr("there are no %1 nearby"))
        .arg(formatAbsentName(cellType));
}

QString ComparisonPhrases::formatNewborn(const CellType &cellType)
{
    return (isMassNoun(cellType) ? tr("new %1") : tr("a new %1")).arg(cellType.getDisplayName());
}

QString ComparisonPhrases::joinWithAnd(const QStringList &phrases)
{
    return joinPhrases(phrases, tr("%1 and %2", "a list of nouns"));
}

QString ComparisonPhrases::joinWithOr(const QStringList &phrases)
{
    return joinPhrases(phrases, tr("%1 or %2", "a list of alternatives"));
}

QString ComparisonPhrases::formatBound(const ComparisonShape &shape)
{
    const bool isCount = shape.type == ComparisonShape::Type::CountThreshold;
    return selectByOperator(shape.comparison.comparisonOperator,
                            {isCount ? tr("fewer than %1") : tr("less than %1"), tr("at most %1"),
                             tr("exactly %1"), tr("any number other than %1"), tr("at least %1"),
                             tr("more than %1")})
        .arg(formatExactDecimal(shape.getNumber()));
}

QString ComparisonPhrases::formatCountablePlural(const CellType &cellType)
{
    return isMassNoun(cellType) ? tr("squares of %1").arg(cellType.getDisplayName())
                                : cellType.getDisplayPlural();
}

QString ComparisonPhrases::formatCountSum(const LinearExpression &expression) const
{
    QStringList names;
    for (const Term &term : expression)
        names += formatCountablePlural(findCountedType(term));
    //: %1 is a list of species, such as "badgers and foxes".
    return names.size() == 1 ? names.first() : tr("%1 combined").arg(joinWithAnd(names));
}

QString ComparisonPhrases::formatRatio(const ComparisonShape &shape,
                                       ComparisonOperator comparisonOperator) const
{
    const QString left = formatCountSum(shape.comparison.left);
    const QString right = formatCountSum(shape.comparison.right);
    if (shape.getNumber() == 1)
        return selectByOperator(comparisonOperator,
                                {tr("fewer %1 than %2"), tr("at most as many %1 as %2"),
                                 tr("exactly as many %1 as %2"),
                                 tr("either more or fewer %1 than %2"),
                                 tr("at least as many %1 as %2"), tr("more %1 than %2")})
            .arg(left, right);
    if (shape.getNumber() == 2)
        return selectByOperator(
                   comparisonOperator,
                   {tr("fewer than twice as many %1 as %2"), tr("at most twice as many %1 as %2"),
                    tr("exactly twice as many %1 as %2"),
                    tr("either more or fewer than twice as many %1 as %2"),
                    tr("at least twice as many %1 as %2"), tr("more than twice as many %1 as %2")})
            .arg(left, right);
    return selectByOperator(comparisonOperator,
                            {tr("fewer than %3 times as many %1 as %2"),
                             tr("at most %3 times as many %1 as %2"),
                             tr("exactly %3 times as many %1 as %2"),
                             tr("either more or fewer than %3 times as many %1 as %2"),
                             tr("at least %3 times as many %1 as %2"),
                             tr("more than %3 times as many %1 as %2")})
        .arg(left, right, formatExactDecimal(shape.getNumber()));
}

QString ComparisonPhrases::formatVariable(const Term &term) const
{
    switch (term.variable) {
    case Term::Variable::One:
        break;
    case Term::Variable::Count:
        return tr("the number of %1 nearby").arg(formatCountablePlural(findCountedType(term)));
    case Term::Variable::Age:
        return tr("its age");
    case Term::Variable::Energy:
        return tr("its energy");
    case Term::Variable::Random:
        return tr("the random number");
    }
    return {};
}

QString ComparisonPhrases::formatTerm(const Term &term) const
{
    if (term.variable == Term::Variable::One)
        return formatExactDecimal(term.factor);
    return term.factor == 1
               ? formatVariable(term)
               //: %1 is a factor, and %2 is such as "its age".
               : tr("%1 times %2").arg(formatExactDecimal(term.factor), formatVariable(term));
}

QString ComparisonPhrases::formatExpression(const LinearExpression &expression) const
{
    QString text = formatTerm(expression.front());
    for (Term term : std::span(expression).subspan(1)) {
        const QString messageTemplate = term.factor < 0 ? tr("%1 minus %2") : tr("%1 plus %2");
        term.factor = std::abs(term.factor);
        text = messageTemplate.arg(text, formatTerm(term));
    }
    return text;
}

QString ComparisonPhrases::formatRelation(const QString &left,
                                          ComparisonOperator comparisonOperator,
                                          const QString &right)
{
    return selectByOperator(comparisonOperator,
                            {tr("%1 is less than %2"), tr("%1 is at most %2"),
                             tr("%1 is exactly %2"), tr("%1 is different from %2"),
                             tr("%1 is at least %2"), tr("%1 is more than %2")})
        .arg(left, right);
}

} // namespace meadow
