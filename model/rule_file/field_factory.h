#pragma once

#include "model/core/string_utils.h"
#include "model/rule_file/rule_schema.h"

namespace meadow {

/// Builds fields from accessors, and parses their values. The parsers throw UserError.
class FieldFactory
{
    Q_DECLARE_TR_FUNCTIONS(meadow::FieldFactory)

public:
    using Choices = FieldInfo::Choices;

    /// Parses `text` as a decimal number or a percentage.
    static double parseNumber(const QString &text, double minValue, double maxValue);
    static int parseIntegerValue(const QString &text, int minValue, int maxValue);
    /// Returns the index of `text` in `choices`, ignoring case.
    static int parseChoice(const QString &text, const Choices &choices);
    /// Returns `text` if it fully matches `pattern`; otherwise throws UserError with
    /// `errorMessage`.
    static QString validateText(const QString &text, const QString &pattern,
                                const QString &errorMessage);
    /// Splits `text` at spaces and commas.
    static QStringList splitWords(const QString &text);

    // In each field factory, `getMember` returns a reference to the member of a const or mutable
    // target.

    template <typename Target, typename Accessor, typename Validator = std::identity>
    static Field<Target> makeTextField(const QString &key, const QString &label, Accessor getMember,
                                       Validator validateValue = {})
    {
        return {{key, label}, getMember, [=](Target &target, const QString &value) {
                    getMember(target) = validateValue(value);
                }};
    }

    template <typename Target, typename Accessor>
    static Field<Target> makeNumberField(const QString &key, const QString &label,
                                         Accessor getMember, double minValue, double maxValue)
    {
        return {{key, label, FieldInfo::Type::Number},
                [=](const Target &target) {
                    const std::optional<double> value = getMember(target);
                    return value ? formatExactDecimal(*value) : QString();
                },
                [=](Target &target, const QString &value) {
                    getMember(target) = parseNumber(value, minValue, maxValue);
                }};
    }

    template <typename Target, typename Accessor>
    static Field<Target> makeIntegerField(const QString &key, Accessor getMember, int minValue,
                                          int maxValue)
    {
        return {{key, key, FieldInfo::Type::Number},
                [=](const Target &target) {
                    const std::optional<int> value = getMember(target);
                    return value ? QString::number(*value) : QString();
                },
                [=](Target &target, const QString &value) {
                    getMember(target) = parseIntegerValue(value, minValue, maxValue);
                }};
    }

    /// Returns a field for an enum or bool member whose values correspond to `choices` in order.
    template <typename Accessor>
    static Field<RuleSetProperties> makeChoiceField(const QString &key, const QString &label,
                                                    Accessor getMember, const Choices &choices)
    {
        using Value =
            std::remove_reference_t<decltype(getMember(std::declval<RuleSetProperties &>()))>;
        return {
            {key, label,
             choices.first().first == u"false" ? FieldInfo::Type::Flag : FieldInfo::Type::Choice,
             choices},
            [=](const RuleSetProperties &properties) {
                return choices.at(static_cast<int>(getMember(properties))).first;
            },
            [=](RuleSetProperties &properties, const QString &value) {
                getMember(properties) = static_cast<Value>(parseChoice(value, choices));
            }};
    }

    template <typename Target>
    static Field<Target> markAdvanced(Field<Target> field)
    {
        field.isAdvanced = true;
        return field;
    }
};

} // namespace meadow
