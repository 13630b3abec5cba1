#include "model/conditions/condition_formatter.h"
#include "model/core/limits.h"
#include "model/core/spelling_suggestion.h"
#include "model/core/string_utils.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace meadow {

namespace {

/// Recursive descent parser for this grammar:
/// or := and ("or" and)*
/// and := not ("and" not)*
/// not := "not" not | "(" or ")" | sum OPERATOR sum
/// sum := ["-"] product (("+" | "-") product)*
/// product := factor ("*" factor)*
/// factor := NUMBER | "#" NAME | "age" | "energy" | "random" | "(" sum ")"
class ConditionParser
{
    Q_DECLARE_TR_FUNCTIONS(meadow::ConditionParser)

public:
    explicit ConditionParser(QString text)
        : m_text(std::move(text))
    {
    }

    Condition parseText()
    {
        Condition condition = consumeWord(u"else") ? Condition() : parseOr(0);
        if (!peekRemainingText().isEmpty())
            throwSyntaxError(tr("Expected \"and\", \"or\" or the end of the condition."));
        return condition;
    }

private:
    [[noreturn]] void throwSyntaxError(const QString &message) const
    {
        throw ConditionSyntaxError(message, m_offset);
    }

    QStringView peekRemainingText()
    {
        while (m_offset < m_text.size() && m_text.at(m_offset).isSpace())
            ++m_offset;
        return QStringView(m_text).sliced(m_offset);
    }

    template <typename CharPredicate>
    QStringView peekWhile(CharPredicate predicate)
    {
        const QStringView text = peekRemainingText();
        return {text.begin(), std::ranges::find_if_not(text, predicate)};
    }

    QStringView peekWord()
    {
        return peekWhile(
            [](QChar character) { return character.isLetterOrNumber() || character == u'_'; });
    }

    bool consumeToken(QStringView token)
    {
        const bool isMatch = peekRemainingText().startsWith(token, Qt::CaseInsensitive);
        m_offset += isMatch ? static_cast<int>(token.size()) : 0;
        return isMatch;
    }

    bool consumeWord(QStringView word)
    {
        return peekWord().size() == word.size() && consumeToken(word);
    }

    void checkDepth(int depth) const
    {
        if (depth > limits::maxConditionDepth)
            throwSyntaxError(
                tr("A condition can be nested at most %1 deep.").arg(limits::maxConditionDepth));
    }

    void expectClosingParenthesis()
    {
        if (!consumeToken(u")"))
            throwSyntaxError(tr("A closing bracket is missing."));
    }

    static Condition joinOperands(Condition::Type type, std::vector<Condition> operands)
    {
        if (operands.size() == 1)
            return std::move(operands.front());
        return {.type = type, .operands = std::move(operands)};
    }

    Condition parseOr(int depth)
    {
        std::vector<Condition> operands;
        operands.push_back(parseAnd(depth));
        while (consumeWord(u"or") || consumeToken(u"||"))
            operands.push_back(parseAnd(depth));
        return joinOperands(Condition::Type::Or, std::move(operands));
    }

    Condition parseAnd(int depth)
    {
        std::vector<Condition> operands;
        std::vector<Condition> randomOperands;
        const auto addOperand = [&](Condition &operand) {
            (operand.usesVariable(Term::Variable::Random) ? randomOperands : operands)
                .push_back(std::move(operand));
        };
        for (bool hasMore = true; hasMore; hasMore = consumeWord(u"and") || consumeToken(u"&&")) {
            Condition operand = parseNot(depth);
            if (operand.type == Condition::Type::And)
                std::ranges::for_each(operand.operands, addOperand);
            else
                addOperand(operand);
        }
        std::ranges::move(randomOperands, std::back_inserter(operands));
        return joinOperands(Condition::Type::And, std::move(operands));
    }

    Condition parseNot(int depth)
    {
        checkDepth(depth);
        if (consumeWord(u"not") || consumeToken(u"!")) {
            Condition negation{.type = Condition::Type::Not};
            // "not(...)", as written by formatCondition(), counts as one nesting level.
            negation.operands.push_back(parseNot(isParenthesizedCondition() ? depth : depth + 1));
            return negation;
        }
        if (isParenthesizedCondition()) {
            consumeToken(u"(");
            Condition inner = parseOr(depth + 1);
            expectClosingParenthesis();
            return inner;
        }
        LinearExpression left = parseSum(depth);
        const ComparisonOperator comparisonOperator = parseOperator();
        return {Condition::Type::Compare, {std::move(left), comparisonOperator, parseSum(depth)}};
    }

    /// Returns true if the next token is "(" and the parentheses contain a comparison operator, so
    /// they enclose a condition instead of a sum.
    bool isParenthesizedCondition()
    {
        if (!peekRemainingText().startsWith(u'('))
            return false;
        int parenthesisDepth = 0;
        for (const QChar character : peekRemainingText()) {
            if (QStringView(u"<>=≤≥≠").contains(character))
                return true;
            parenthesisDepth += character == u'(' ? 1 : 0;
            parenthesisDepth -= character == u')' ? 1 : 0;
            if (parenthesisDepth == 0)
                break;
        }
        return false;
    }

    ComparisonOperator parseOperator()
    {
        using enum ComparisonOperator;
        static constexpr std::array<std::pair<QStringView, ComparisonOperator>, 10> operatorTokens{{
            {u"<=", LessOrEqual},
            {u">=", GreaterOrEqual},
            {u"==", Equal},
            {u"!=", NotEqual},
            {u"<", Less},
            {u">", Greater},
            {u"=", Equal},
            {u"≤", LessOrEqual},
            {u"≥", GreaterOrEqual},
            {u"≠", NotEqual},
        }};
        for (const auto &[token, comparisonOperator] : operatorTokens) {
            if (consumeToken(token))
                return comparisonOperator;
        }
        throwSyntaxError(tr("Expected a comparison: one of <, <=, ==, !=, >= and >."));
    }

    LinearExpression parseSum(int depth)
    {
        LinearExpression sum;
        for (bool isNegative = consumeToken(u"-");; isNegative = consumeToken(u"-")) {
            if (!sum.empty() && !isNegative && !consumeToken(u"+"))
                return sum;
            std::ranges::move(scaleExpression(parseProduct(depth), isNegative ? -1 : 1),
                              std::back_inserter(sum));
        }
    }

    LinearExpression parseProduct(int depth)
    {
        const auto isNumber = [](const LinearExpression &sum) {
            return sum.size() == 1 && sum.front().variable == Term::Variable::One;
        };
        // Multiply the constants first, so that a long sum is scaled only once.
        LinearExpression product = parseFactor(depth);
        LinearExpression number{Term()};
        while (consumeToken(u"*") || consumeToken(u"×")) {
            LinearExpression other = parseFactor(depth);
            if (isNumber(product))
                std::swap(product, other);
            if (!isNumber(other))
                throwSyntaxError(tr("One side of a multiplication must be a plain number."));
            number = scaleExpression(std::move(number), other.front().factor);
        }
        return scaleExpression(std::move(product), number.front().factor);
    }

    LinearExpression scaleExpression(LinearExpression sum, double factor) const
    {
        for (Term &term : sum) {
            term.factor *= factor;
            if (std::abs(term.factor) > limits::maxConditionConstant)
                throwSyntaxError(tr("A number in a condition can be at most %1.")
                                     .arg(limits::maxConditionConstant));
        }
        return sum;
    }

    LinearExpression parseFactor(int depth)
    {
        checkDepth(depth);
        if (consumeToken(u"(")) {
            LinearExpression inner = parseSum(depth + 1);
            expectClosingParenthesis();
            return inner;
        }
        Term term{.offset = m_offset};
        if (consumeToken(u"#")) {
            term.variable = Term::Variable::Count;
            term.countedName = parseCountedName();
            term.nameHash = hashName(term.countedName);
        } else if (consumeWord(u"age")) {
            term.variable = Term::Variable::Age;
        } else if (consumeWord(u"energy")) {
            term.variable = Term::Variable::Energy;
        } else if (consumeWord(u"random")) {
            term.variable = Term::Variable::Random;
        } else {
            term.factor = parseNumber();
        }
        return {term};
    }

    /// Parses a word, or a single character such as the `.` of an empty cell.
    QString parseCountedName()
    {
        const QStringView name = peekWord().isEmpty() ? peekRemainingText().left(1) : peekWord();
        if (name.isEmpty() || QStringView(u"<>=!()+-").contains(name.front()))
            throwSyntaxError(tr("After # comes what to count."));
        consumeToken(name);
        return name.toString();
    }

    double parseNumber()
    {
        const QStringView digits =
            peekWhile([](QChar character) { return character.isDigit() || character == u'.'; });
        bool isNumber = false;
        const double number = digits.toDouble(&isNumber);
        if (!isNumber && digits.isEmpty() && !peekWord().isEmpty()) {
            const QString word = peekWord().left(40).toString();
            const QString suggestion =
                findClosestMatch(word, {u"age"_s, u"energy"_s, u"random"_s, u"else"_s, u"not"_s});
            throwSyntaxError(
                suggestion.isEmpty()
                    ? tr("\"%1\" is not known here. To count neighbours, write #%1.").arg(word)
                    : tr("\"%1\" is not known here. Did you mean \"%2\"?").arg(word, suggestion));
        }
        if (!isNumber)
            throwSyntaxError(
                tr("Expected a number or a count of neighbours, which starts with #."));
        consumeToken(digits);
        return number;
    }

    QString m_text;
    int m_offset = 0;
};

} // namespace

Condition parseCondition(const QString &text)
{
    return ConditionParser(text).parseText();
}

} // namespace meadow
