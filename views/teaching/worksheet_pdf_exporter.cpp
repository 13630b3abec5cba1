#include "views/teaching/worksheet_pdf_exporter.h"

#include "model/core/user_error.h"
#include "views/teaching/worksheet_answer_key.h"
#include "views/teaching/worksheet_pages.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

namespace meadow {

namespace {

/// Appends the pages of a PageLayout to a PDF.
class PdfPageWriter
{
public:
    PdfPageWriter(QIODevice &device, QPageSize::PageSizeId pageSizeId, const QString &title)
        : m_pdfWriter(&device)
    {
        m_pdfWriter.setTitle(title);
        m_pdfWriter.setPageLayout({QPageSize(pageSizeId), QPageLayout::Portrait, {}});
        m_pdfWriter.setResolution(PageLayout::dotsPerInch);
        if (!m_painter.begin(&m_pdfWriter))
            throw UserError(QCoreApplication::translate("meadow::WorksheetPdfExporter",
                                                        "The PDF document could not be started."));
    }

    void appendPages(const QList<Renderable> &pages)
    {
        for (const Renderable &page : pages) {
            if (std::exchange(m_hasPages, true))
                m_pdfWriter.newPage();
            page.paintContents(m_painter);
        }
    }

private:
    QPdfWriter m_pdfWriter;
    QPainter m_painter;
    bool m_hasPages = false;
};

WorksheetPdfExporter::VariantPages makeVariantPages(const WorksheetPdfExporter &exporter,
                                                    QuestionGenerator &generator, int variantNumber)
{
    const Worksheet worksheet(
        generator,
        Worksheet::tr("Variant %1, of the seed %2").arg(variantNumber).arg(exporter.seed));
    const PageLayout layout(exporter.pageSizeId);
    return {makeQuestionPages(worksheet, layout, exporter.includesRules),
            makeAnswerKeyPages(worksheet, layout)};
}

} // namespace

void WorksheetPdfExporter::writePdfs(QIODevice &worksheetDevice, QIODevice &answerKeyDevice,
                                     const ProgressReporter &progress) const
{
    QuestionGenerator generator(makeQuestionType(*rules), seed,
                                progress.makeSubReporter(0, variantCount + 1));
    PdfPageWriter worksheetWriter(worksheetDevice, pageSizeId, rules->getDisplayTitle());
    PdfPageWriter answerKeyWriter(answerKeyDevice, pageSizeId, rules->getDisplayTitle());
    for (int variantNumber = 1; variantNumber <= variantCount; ++variantNumber) {
        progress.reportProgress(variantNumber, variantCount + 1);
        const VariantPages pages = makeVariantPages(*this, generator, variantNumber);
        worksheetWriter.appendPages(pages.questionPages);
        answerKeyWriter.appendPages(pages.answerKeyPages);
    }
}

WorksheetPdfExporter::VariantPages
WorksheetPdfExporter::makePreviewPages(const ProgressReporter &progress) const
{
    QuestionGenerator generator(makeQuestionType(*rules), seed, progress);
    return makeVariantPages(*this, generator, 1);
}

} // namespace meadow
