#pragma once

#include "model/core/progress_reporter.h"
#include "model/simulation/rule_set.h"
#include "views/export/renderable.h"

#include <QPageSize>

namespace meadow {

/// Exports worksheets as black-and-white PDF. Each variant starts on a new page.
struct WorksheetPdfExporter
{
    struct VariantPages
    {
        QList<Renderable> questionPages;
        QList<Renderable> answerKeyPages;
    };

    /// Writes the worksheets to `worksheetDevice` and the answer keys to `answerKeyDevice`. Throws
    /// UserError on failure.
    void writePdfs(QIODevice &worksheetDevice, QIODevice &answerKeyDevice,
                   const ProgressReporter &progress) const;
    /// Returns the pages that writePdfs() writes for the first variant. Throws UserError on
    /// failure.
    VariantPages makePreviewPages(const ProgressReporter &progress) const;

    std::shared_ptr<const RuleSet> rules;
    int variantCount = 1;
    qint64 seed = 1;
    QPageSize::PageSizeId pageSizeId = QPageSize::A4;
    bool includesRules = true;
};

} // namespace meadow
