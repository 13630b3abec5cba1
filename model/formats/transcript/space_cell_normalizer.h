#pragma once

#include "model/formats/transcript.h"
#include "model/simulation/simulation_state.h"

#include <QCoreApplication>

namespace meadow {

/// Restores the rows of an output that prints empty cells as spaces. Such a row may be blank or
/// lack trailing cells, so it is identified only by its position below a header.
class SpaceCellNormalizer
{
    Q_DECLARE_TR_FUNCTIONS(meadow::SpaceCellNormalizer)

public:
    /// Returns nullopt unless `lines`, the start of an output, prints empty cells as spaces. If
    /// `initialState` is not null, it determines the grid size.
    static std::optional<SpaceCellNormalizer> detectLayout(const QStringList &lines,
                                                           const RuleSet &rules,
                                                           const SimulationState *initialState);

    /// Returns `line` with its empty cells restored. Must be called for each line of the output, in
    /// order.
    QString normalizeLine(QStringView line);
    /// Returns whether exactly one row is missing. Trimming trailing blank lines removes a final
    /// row of empty cells.
    bool isOnlyLastRowMissing() const { return m_remainingRowCount == 1; }

    TextDiagnostic makeDiagnostic() const;

private:
    SpaceCellNormalizer(int size, char emptySymbol, int firstLine);

    int m_size;
    QChar m_emptySymbol;
    int m_firstLine;
    int m_remainingRowCount = 0;
};

} // namespace meadow
