#include "tests/support/sentence_interpreter.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace meadow::test {

namespace {

/// Half of the last decimal that a sentence prints, plus a margin for the subtraction's error.
constexpr double printedValueTolerance = 0.005 + 1e-9;

QRegularExpressionMatch matchWhole(const QString &pattern, const QString &text)
{
    static QHash<QString, QRegularExpression> compiledPatterns;
    if (!compiledPatterns.contains(pattern))
        compiledPatterns.insert(pattern,
                                QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
    return compiledPatterns[pattern].match(text);
}

[[noreturn]] void throwGrammarError(const QString &text)
{
    throw std::invalid_argument("Text outside the grammar: " + text.toStdString());
}

/// Returns `text` with each noun that agrees with its number replaced by its symbol: "1 fox"
/// becomes "1 X", "foxes" becomes "X", and "foxes and rabbits combined" becomes "X+R".
QString replaceNouns(QString text)
{
    static const QList<std::pair<QRegularExpression, QString>> replacements{
        {QRegularExpression(R"(\b1 fox\b)"), "1 X"},
        {QRegularExpression(R"(\b1 rabbit\b)"), "1 R"},
        {QRegularExpression(R"(\b1 square of grass)"), "1 G"},
        {QRegularExpression(R"((?<!\b1 )foxes)"), "X"},
        {QRegularExpression(R"((?<!\b1 )rabbits)"), "R"},
        {QRegularExpression(R"((?<!\b1 )squares of grass)"), "G"},
        {QRegularExpression(R"(\b(no|some) grass)"), R"(\1 G)"},
        {QRegularExpression("([XRG]) and ([XRG]) combined"), R"(\1+\2)"},
        {QRegularExpression("either more or fewer than"), "unequal to"},
        {QRegularExpression("either more or fewer"), "unequal"},
        {QRegularExpression(R"(\.$)"), ""}};
    text[0] = text[0].toLower();
    for (const auto &[pattern, replacement] : replacements)
        text.replace(pattern, replacement);
    return text;
}

bool evaluateRelation(double left, const QString &relation, double right)
{
    if (relation.startsWith("less") || relation.startsWith("fewer"))
        return left < right;
    if (relation.startsWith("more"))
        return left > right;
    if (relation == "at most")
        return left <= right;
    if (relation == "at least")
        return left >= right;
    if (relation == "exactly")
        return left == right;
    if (relation == "different from" || relation == "any number other than"
        || relation.startsWith("unequal"))
        return left != right;
    throwGrammarError(relation);
}

QRegularExpressionMatch matchRequirement(const QString &text)
{
    return matchWhole("(.+)(;|, and) this (rule|part of the rule) needs (.+)", text);
}

} // namespace

double SentenceInterpreter::evaluateQuantity(const QString &text) const
{
    if (const auto match = matchWhole(R"((.+) (plus|minus) (.+))", text); match.hasMatch())
        return evaluateQuantity(match.captured(1))
               + (match.captured(2) == "plus" ? 1 : -1) * evaluateQuantity(match.captured(3));
    if (const auto match = matchWhole(R"((\S+) times (.+))", text); match.hasMatch())
        return evaluateQuantity(match.captured(1)) * evaluateQuantity(match.captured(2));
    if (const auto match = matchWhole("the number of (.) nearby", text); match.hasMatch())
        return evaluateQuantity(match.captured(1));
    if (const auto match = matchWhole(R"((.)\+(.))", text); match.hasMatch())
        return evaluateQuantity(match.captured(1)) + evaluateQuantity(match.captured(2));
    const QHash<QString, double> values{{"X", foxCount},  {"R", rabbitCount},     {"G", grassCount},
                                        {"its age", age}, {"its energy", energy}, {"twice", 2}};
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber && !values.contains(text))
        throwGrammarError(text);
    return values.value(text, number);
}

bool SentenceInterpreter::evaluateRatio(const QString &text) const
{
    if (const auto match = matchWhole(R"((\w+) (\S+) than (\S+))", text); match.hasMatch())
        return evaluateRelation(evaluateQuantity(match.captured(2)), match.captured(1),
                                evaluateQuantity(match.captured(3)));
    const auto match =
        matchWhole(R"((.+?) (?:(twice|[\d.]+)(?: times)? )?as many (\S+) as (\S+))", text);
    if (!match.hasMatch())
        throwGrammarError(text);
    const double factor = match.captured(2).isEmpty() ? 1 : evaluateQuantity(match.captured(2));
    return evaluateRelation(evaluateQuantity(match.captured(3)), match.captured(1),
                            factor * evaluateQuantity(match.captured(4)));
}

bool SentenceInterpreter::evaluateRequirement(const QString &factClause,
                                              const QString &requirement) const
{
    const auto bound = matchWhole(R"((.+) (-?[\d.]+))", requirement);
    if (!bound.hasMatch())
        return evaluateRatio(requirement);
    const auto count = matchWhole(R"((?:only )?\d+ ([XRG]) (?:is|are) nearby)", factClause);
    return evaluateRelation(
        evaluateQuantity(count.hasMatch() ? count.captured(1) : factClause.section(" is ", 0, 0)),
        bound.captured(1), bound.captured(2).toDouble());
}

bool SentenceInterpreter::evaluateClause(const QString &clause) const
{
    const auto isPrintedValue = [this](const QString &quantity, const QString &value) {
        return std::abs(evaluateQuantity(quantity) - value.toDouble()) <= printedValueTolerance;
    };
    QRegularExpressionMatch match;
    const auto matchesPattern = [&](const char *pattern) {
        match = matchWhole(pattern, clause);
        return match.hasMatch();
    };
    const auto getGroup = [&](int index) { return match.captured(index); };
    if (matchesPattern("(.+), so there are (.+)"))
        return evaluateClause(getGroup(1)) && evaluateRatio(getGroup(2));
    if (matchesPattern("(.+), and no (.)"))
        return evaluateClause(getGroup(1)) && evaluateQuantity(getGroup(2)) == 0;
    if (matchesPattern("there (?|is no (G)|are no ([XR])) nearby"))
        return evaluateQuantity(getGroup(1)) == 0;
    if (matchesPattern("there is some G nearby"))
        return grassCount > 0;
    if (matchesPattern("there are (.+) nearby"))
        return evaluateRatio(getGroup(1));
    if (matchesPattern(R"((\d+) ([XRG])(?:,| and) (.+) are nearby)"))
        return evaluateQuantity(getGroup(2)) == getGroup(1).toInt()
               && evaluateClause(
                   getGroup(3)
                   + (matchWhole("1 .", getGroup(3)).hasMatch() ? " is nearby" : " are nearby"));
    if (matchesPattern(R"((?:only |([a-z ]+) )?(\d+) ([XRG]) (is|are) nearby)")
        && (getGroup(2) == "1") == (getGroup(4) == "is"))
        return evaluateRelation(evaluateQuantity(getGroup(3)),
                                getGroup(1).isEmpty() ? "exactly" : getGroup(1),
                                getGroup(2).toInt());
    if (matchesPattern(R"((.+) \((\S+)\) is (less than|exactly|more than) (.+) \((\S+)\))"))
        return isPrintedValue(getGroup(1), getGroup(2)) && isPrintedValue(getGroup(4), getGroup(5))
               && evaluateRelation(getGroup(2).toDouble(), getGroup(3), getGroup(5).toDouble())
               && evaluateRelation(evaluateQuantity(getGroup(1)), getGroup(3),
                                   evaluateQuantity(getGroup(4)));
    if (matchesPattern(R"((.+) is (\S+), which is (.+) (\S+))"))
        return isPrintedValue(getGroup(1), getGroup(2))
               && evaluateRelation(getGroup(2).toDouble(), getGroup(3), getGroup(4).toDouble());
    if (matchesPattern(R"((.+) is (-?[\d.]+))"))
        return isPrintedValue(getGroup(1), getGroup(2));
    if (matchesPattern(R"((.+) is (\w+ than|at \w+|exactly|different from) (.+))"))
        return evaluateRelation(evaluateQuantity(getGroup(1)), getGroup(2),
                                evaluateQuantity(getGroup(3)));
    throwGrammarError(clause);
}

bool SentenceInterpreter::evaluateCompoundClause(QString clause) const
{
    static const QRegularExpression innermostGroup(R"(\(([^()]+)\))");
    for (auto match = innermostGroup.match(clause); match.hasMatch();
         match = innermostGroup.match(clause))
        clause.replace(match.capturedStart(), match.capturedLength(),
                       evaluateCompoundClause(match.captured(1)) ? "1 is 1" : "1 is 0");
    for (const QString separator : {", and also ", ", or else ", " and ", " or "}) {
        if (!clause.contains(separator))
            continue;
        const QStringList operands = separator.startsWith(',')
                                         ? clause.split(separator)
                                         : clause.split(QRegularExpression(", |" + separator));
        const auto trueCount = std::ranges::count_if(
            operands, [this](const QString &operand) { return evaluateCompoundClause(operand); });
        return separator.contains("and") ? trueCount == operands.size() : trueCount > 0;
    }
    return evaluateClause(clause);
}

bool SentenceInterpreter::evaluateCondition(const QString &clause) const
{
    return evaluateCompoundClause(replaceNouns(clause));
}

bool SentenceInterpreter::evaluateFact(const QString &sentence) const
{
    const QString text = replaceNouns(sentence);
    const QRegularExpressionMatch match = matchRequirement(text);
    if (!match.hasMatch())
        return evaluateClause(text);
    // A semicolon introduces a requirement that is not met.
    return evaluateClause(match.captured(1))
           && evaluateRequirement(match.captured(1), match.captured(4))
                  == (match.captured(2) != ";");
}

bool SentenceInterpreter::meetsRuleRequirement(const QString &sentence) const
{
    const QRegularExpressionMatch match = matchRequirement(replaceNouns(sentence));
    return match.captured(3) != "rule" || evaluateRequirement(match.captured(1), match.captured(4));
}

} // namespace meadow::test
