#include "views/export/image_export_requests.h"

#include "views/export/html_run_exporter.h"

#include <array>

namespace meadow {

ExportRequest makeImageRequest(const QString &fileStem, const Renderable &renderable,
                               Renderable::Format format, int widthPx, std::optional<int> gridSize)
{
    constexpr std::array fileFormats{FileFormatId::Png, FileFormatId::Svg, FileFormatId::Pdf};
    // A vector format stores the paths of every sprite separately, which determines the file size.
    const bool hasVectorSprites =
        gridSize && widthPx / *gridSize >= 13 && format != Renderable::Format::Png;
    return {fileStem, fileFormats.at(static_cast<size_t>(format)),
            hasVectorSprites ? 3000.0 * *gridSize * *gridSize : 0.25 * widthPx * widthPx,
            makeAtomicFileWriter([renderable, format](QIODevice &file, const ProgressReporter &) {
                renderable.writeImage(format, file);
            })};
}

ExportRequest makeGifRequest(const std::shared_ptr<Timeline> &timeline, const GifExporter &exporter)
{
    const double pixelCount = exporter.style.sizePx * exporter.style.sizePx;
    const int frameCount = exporter.lastCycle - exporter.firstCycle + 1;
    return {timeline->getConfig().formatFileStem(exporter.lastCycle), FileFormatId::Gif,
            pixelCount * frameCount / 6,
            makeAtomicFileWriter(
                [exporter, timeline](QIODevice &file, const ProgressReporter &progress) {
                    exporter.writeGif(*timeline, file, progress);
                })};
}

ExportRequest makeWebPageRequest(const std::shared_ptr<Timeline> &timeline, int firstCycle,
                                 int lastCycle)
{
    constexpr std::array bytesPerCellByEngine{20.0, 90.0};
    const RunConfig &config = timeline->getConfig();
    const double bytesPerCell =
        bytesPerCellByEngine.at(static_cast<size_t>(config.rules->getEngine()));
    return {config.formatFileStem(lastCycle), FileFormatId::WebPage,
            bytesPerCell * config.size * config.size * (lastCycle - firstCycle + 1),
            makeAtomicFileWriter([=](QIODevice &file, const ProgressReporter &progress) {
                exportRunAsHtml(*timeline, firstCycle, lastCycle, file, progress);
            })};
}

} // namespace meadow
