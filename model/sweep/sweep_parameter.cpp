#include "model/sweep/sweep_parameter.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/io/line_reader.h"
#include "model/rule_file/condition_number.h"
#include "model/rule_file/rule_compiler.h"
#include "model/rule_file/rule_dialect.h"
#include "model/rule_file/rule_serializer.h"

#include <QRegularExpression>

namespace meadow {

namespace {

void addFieldParameters(QList<SweepParameter> &parameters, const RuleDocument &document,
                        int speciesIndex, const RunConfig &config)
{
    const RuleDocument::Values &values = document.species.at(speciesIndex).values;
    const QString name = values.value(u"name"_s);
    for (const Field<SpeciesProperties> &field :
         getRuleDialect(document.engine).makeSpeciesFields()) {
        const QString text = values.value(field.key, field.getValue({}));
        const bool hasNoEffect =
            field.key == u"red_drift"
            || (field.key == u"share" && (config.initialState || !config.densities.isEmpty()));
        if (field.type == FieldInfo::Type::Number && !text.isEmpty() && !hasNoEffect
            && !isEmptyName(name))
            parameters += {name + u'.' + field.key,
                           u"%1: %2 = %3"_s.arg(translateRuleText(name), field.key, text),
                           text.toDouble(),
                           field.key.endsWith(u"_age"),
                           {speciesIndex, -1, field.key},
                           0,
                           text.size()};
    }
}

void addRuleParameters(QList<SweepParameter> &parameters, const RuleDocument &document,
                       int speciesIndex)
{
    const RuleDocument::SpeciesEntry &entry = document.species.at(speciesIndex);
    const QString name = entry.values.value(u"name"_s);
    for (int ruleIndex = 0; ruleIndex < entry.rules.size(); ++ruleIndex) {
        const QString condition = entry.rules.at(ruleIndex).value(u"when"_s);
        int numberCount = 0;
        for (const ConditionNumber &number : listConditionNumbers(condition, document.engine)) {
            const QString key =
                u"%1.rule%2"_s.arg(name).arg(ruleIndex + 1)
                + (++numberCount > 1 ? u'.' + QString::number(numberCount) : QString());
            const QString markedCondition = QString(condition)
                                                .insert(number.offset + number.length, u']')
                                                .insert(number.offset, u'[');
            parameters += {key,
                           translateRuleText(name) + u": "_s + markedCondition,
                           number.value,
                           number.isInteger,
                           {speciesIndex, ruleIndex, u"when"_s},
                           number.offset,
                           number.length};
        }
    }
}

} // namespace

QList<SweepParameter> SweepParameter::listParameters(const RunConfig &config)
{
    QList<SweepParameter> parameters{
        {u"size"_s, tr("The size of the world"), static_cast<double>(config.size), true}};
    if (!canSerializeRules(*config.rules))
        return parameters;
    const RuleDocument document = serializeRules(*config.rules);
    for (int speciesIndex = 0; speciesIndex < document.species.size(); ++speciesIndex) {
        addRuleParameters(parameters, document, speciesIndex);
        addFieldParameters(parameters, document, speciesIndex, config);
    }
    return parameters;
}

QString SweepParameter::formatLabel(double newValue) const
{
    if (isGridSize())
        return tr("Size %1").arg(formatExactDecimal(newValue));
    static const QRegularExpression valuePattern(uR"((?<=\[)[\d.]+(?=\])|(?<= = )\S+$)"_s);
    return QString(label).replace(valuePattern, formatExactDecimal(newValue));
}

QString SweepParameter::formatAxisTitle() const
{
    static const QRegularExpression literalPattern(uR"(\[[\d.]+\])"_s);
    return label.section(u" = "_s, 0, 0).replace(literalPattern, u"[n]"_s);
}

RunConfig SweepParameter::applyValues(RunConfig config, QList<Setting> settings)
{
    for (const auto &[parameter, newValue] : std::as_const(settings)) {
        if (parameter->isGridSize())
            config.size = static_cast<int>(
                parseInteger(formatExactDecimal(newValue), tr("The size"), 1, limits::maxGridSize));
    }
    settings.removeIf([](const Setting &setting) {
        return setting.parameter->isGridSize() || setting.value == setting.parameter->value;
    });
    if (settings.isEmpty())
        return config;

    // Replacing from right to left keeps the other offsets in the same condition valid.
    std::ranges::sort(settings, std::greater(),
                      [](const Setting &setting) { return setting.parameter->offset; });
    RuleDocument document = serializeRules(*config.rules);
    for (const auto &[parameter, newValue] : std::as_const(settings)) {
        const FieldPath &path = parameter->fieldPath;
        RuleDocument::SpeciesEntry &entry = document.species[path.speciesIndex];
        (path.ruleIndex < 0 ? entry.values : entry.rules[path.ruleIndex])[path.key].replace(
            parameter->offset, parameter->length, formatExactDecimal(newValue));
    }
    try {
        config.rules = compileRules(document, {}, true);
    } catch (const UserError &error) {
        const Setting &first = settings.constFirst();
        const Setting &last = settings.constLast();
        throw UserError(settings.size() == 1
                            ? tr("%1 cannot be %2. %3")
                                  .arg(first.parameter->key, formatExactDecimal(first.value),
                                       error.getMessage())
                            : tr("%1 cannot be %2 while %3 is %4. %5")
                                  .arg(first.parameter->key, formatExactDecimal(first.value),
                                       last.parameter->key, formatExactDecimal(last.value),
                                       error.getMessage()));
    }
    return config;
}

QList<double> parseSweepValues(const QString &text)
{
    const bool isRange = text.contains(u':');
    QList<double> numbers;
    for (const QString &token : text.split(isRange ? u':' : u',')) {
        bool isNumber = false;
        numbers += token.toDouble(&isNumber);
        if (!isNumber || !(std::abs(numbers.last()) <= limits::maxConditionConstant)
            || (isRange && numbers.size() > 3))
            throw UserError(
                SweepParameter::tr(
                    "The values are a range such as 3:8 or 0:1:0.1, or a list such as 10,20,40; not \"%1\".")
                    .arg(truncateForMessage(text)));
    }
    if (isRange) {
        const auto [first, last] = std::minmax({numbers.at(0), numbers.at(1)});
        const double step = std::abs(numbers.value(2, 1));
        numbers.clear();
        // Rounds to 9 decimals, so that three steps of 0.1 equal exactly 0.3.
        for (int index = 0;
             index <= limits::maxSweepValueCount && first + index * step <= last + step * 1e-9;
             ++index)
            numbers += std::round((first + index * step) * 1e9) / 1e9 + 0.0;
    }
    if (numbers.size() > limits::maxSweepValueCount)
        throw UserError(SweepParameter::tr("An experiment can have at most %L1 values.")
                            .arg(limits::maxSweepValueCount));
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    return numbers;
}

} // namespace meadow
