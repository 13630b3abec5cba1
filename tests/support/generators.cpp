#include "tests/support/generators.h"

#include "model/conditions/condition_formatter.h"

#include <QRegularExpression>

#include <rapidcheck.h>

namespace meadow::test {

namespace {

QString pickRandomOption(const QStringList &options)
{
    return options.at(generateInt(0, static_cast<int>(options.size()) - 1));
}

QString generateExpressionText(const QStringList &variables)
{
    QString variable = pickRandomOption(variables);
    switch (generateInt(0, 19)) {
    case 0:
    case 1:
    case 2:
        return variable + pickRandomOption({"+", "-"}) + pickRandomOption(variables);
    case 3:
    case 4:
    case 5:
        return QString::number(generateInt(2, 3)) + '*' + variable;
    case 6:
        // A coefficient with several set bits requires adders in the netlist.
        return variable == "age" ? variable : QString::number(generateInt(25, 30)) + '*' + variable;
    default:
        return variable;
    }
}

AutomatonOptions generateAutomatonOptions()
{
    AutomatonOptions options;
    options.boundaryMode = static_cast<AutomatonOptions::BoundaryMode>(generateInt(0, 2));
    if (generateInt(0, 1) == 1)
        options.neighborhood = generateInt(1, 511);
    if (generateInt(0, 5) == 5)
        options.firstInPlaceCycle = generateInt(1, 2);
    const auto generateRareFlag = [] { return generateInt(0, 5) == 5; };
    options.initOptions = {generateRareFlag(), generateRareFlag(), generateRareFlag(),
                           generateRareFlag()};
    return options;
}

} // namespace

int generateInt(int minValue, int maxValue)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(minValue, maxValue + 1));
}

qint64 generateSeed()
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<qint64>());
}

QString generateConditionText(const QStringList &variables, int depth)
{
    const int nodeType = depth == 0 ? 0 : generateInt(0, 7);
    if (nodeType < 5) {
        const QString rightOperand = generateInt(0, 2) == 0 ? generateExpressionText(variables)
                                                            : QString::number(generateInt(0, 5));
        return generateExpressionText(variables)
               + pickRandomOption({"<", "<=", "==", "!=", ">=", ">"}) + rightOperand;
    }
    const QString firstOperand = '(' + generateConditionText(variables, depth - 1) + ')';
    return nodeType == 5 ? "not" + firstOperand
                         : firstOperand + (nodeType == 6 ? " and " : " or ")
                               + generateConditionText(variables, depth - 1);
}

std::shared_ptr<const AutomatonRuleSet> generateAutomatonRules()
{
    const QByteArray symbols = QByteArray("ABCDEFG").left(generateInt(1, 7)) + '.';
    QStringList countVariables;
    for (const char symbol : symbols)
        countVariables += QString('#') + symbol;

    std::vector<RuleBasedLiving> speciesList;
    for (const char symbol : symbols) {
        Species species{
            .cellType = {.name = "empty", .symbol = symbol, .category = CellType::Category::Empty}};
        const bool isAging = symbol != '.' && generateInt(0, 1) == 1;
        if (symbol != '.') {
            species.cellType = {QString("kind") + symbol,
                                {},
                                symbol,
                                static_cast<Rgb>(generateInt(0, 0xFFFFFF)),
                                "disc"};
            species.initialFraction = generateInt(0, 14) / 100.0;
        }
        for (int remainingCount = generateInt(0, 4); remainingCount >= 0; --remainingCount) {
            RuleAction action = isAging ? RuleAction::makeAge() : RuleAction::makeStay();
            if (const int symbolIndex = generateInt(-2, static_cast<int>(symbols.size()) - 1);
                symbolIndex >= 0)
                action = RuleAction::makeBecome(symbols.at(symbolIndex));
            QString text = remainingCount == 0 ? "else" : generateConditionText(countVariables);
            if (isAging && remainingCount > 0 && generateInt(0, 1) == 1)
                text = generateConditionText({"age", "age", "#A"}, 0)
                           .remove(QRegularExpression(R"(\d\d\*)"))
                       + pickRandomOption({"", " and " + text, " or " + text});
            species.rules.emplace_back(parseCondition(text), action);
        }
        species.birthAge = species.isAnimal() && generateInt(0, 5) == 5 ? 1 : 0;
        speciesList.emplace_back(std::move(species));
    }
    return std::make_shared<AutomatonRuleSet>(RuleSet::Metadata{"random", "Random"},
                                              std::move(speciesList), generateAutomatonOptions());
}

} // namespace meadow::test
