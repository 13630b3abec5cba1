#pragma once

#include "model/rule_file/rule_document.h"

namespace meadow {

/// A number that a sweep can vary: the grid size, or any number in the rules.
struct SweepParameter
{
    Q_DECLARE_TR_FUNCTIONS(meadow::SweepParameter)

public:
    struct Setting
    {
        const SweepParameter *parameter = nullptr;
        double value = 0;
    };

    /// Returns the parameters of `config`, with the grid size first.
    static QList<SweepParameter> listParameters(const RunConfig &config);
    /// Returns `config` with `settings` (at most two) applied. The settings are validated together,
    /// since they can be interdependent. Throws UserError if they are invalid.
    static RunConfig applyValues(RunConfig config, QList<Setting> settings);

    bool isGridSize() const { return fieldPath.speciesIndex < 0; }
    /// Returns `label` with `newValue` substituted for the original value.
    QString formatLabel(double newValue) const;
    /// Returns `label` without the original value: "fox: age>=[n]", "clorus: move_energy".
    QString formatAxisTitle() const;

    QString
        key; ///< The untranslated identifier, such as "size", "clorus.move_energy" or "fox.rule3".
    QString label;
    double value = 0;
    bool isInteger = false;
    FieldPath fieldPath;
    /// Offset of the number in the text of the field at `fieldPath`.
    qsizetype offset = 0;
    qsizetype length = 0;
};

/// Parses "FROM:TO", "FROM:TO:STEP" or "A,B,C" into ascending values. Throws UserError.
QList<double> parseSweepValues(const QString &text);

} // namespace meadow
