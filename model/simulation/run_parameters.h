#pragma once

#include <QCoreApplication>

#include <optional>

namespace meadow {

/// The arguments of `java Simulation`.
struct RunParameters
{
    Q_DECLARE_TR_FUNCTIONS(meadow::RunParameters)

public:
    int size = 1;
    int cycleCount = 0;
    qint64 seed = 0;

    /// Parses "SIZE CYCLES SEED". Throws UserError if `arguments` is invalid.
    static RunParameters parseArguments(const QStringList &arguments);
    /// Parses three `arguments` per run.
    static QList<RunParameters> parseArgumentList(const QStringList &arguments);
    /// Parses a `name` that ends in SIZE_CYCLES_SEED.txt.
    static std::optional<RunParameters> fromFileName(const QString &name);
    QString toString() const;

    bool operator==(const RunParameters &) const = default;
};

} // namespace meadow
