#include "views/export/gif_exporter.h"

#include "model/core/user_error.h"

#include <QIODevice>

#include <cgif.h>

namespace meadow {

namespace {

/// Reserves one of the 256 palette entries for pixels that are unchanged from the previous frame.
constexpr qsizetype maxGifColorCount = 255;

/// Returns up to `maxGifColorCount` colors by descending frequency. Solid areas keep their exact
/// colors; only antialiased sprite edges are approximated.
QList<QRgb> findMostFrequentColors(const QImage &image)
{
    QHash<QRgb, int> pixelCounts;
    for (int y = 0; y < image.height(); ++y) {
        const std::span scanLine(reinterpret_cast<const QRgb *>(image.constScanLine(y)),
                                 image.width());
        for (auto runBegin = scanLine.begin(); runBegin != scanLine.end();) {
            const auto runEnd = std::find_if(runBegin, scanLine.end(),
                                             [&](QRgb pixel) { return pixel != *runBegin; });
            pixelCounts[*runBegin] += static_cast<int>(runEnd - runBegin);
            runBegin = runEnd;
        }
    }
    QList<QRgb> colors = pixelCounts.keys();
    std::ranges::sort(colors, {},
                      [&](QRgb color) { return std::pair(-pixelCounts.value(color), color); });
    return colors.mid(0, maxGifColorCount);
}

cgif_result addFrame(CGIF &gif, const QImage &image, double durationSeconds)
{
    const QList<QRgb> colors = findMostFrequentColors(image);
    const QImage indexedImage = image.convertToFormat(QImage::Format_Indexed8, colors);
    std::vector<quint8> colorTable;
    for (const QRgb color : colors)
        colorTable.insert(colorTable.end(),
                          {static_cast<quint8>(qRed(color)), static_cast<quint8>(qGreen(color)),
                           static_cast<quint8>(qBlue(color))});
    std::vector<quint8> pixels;
    for (int y = 0; y < indexedImage.height(); ++y)
        pixels.insert(pixels.end(), indexedImage.constScanLine(y),
                      indexedImage.constScanLine(y) + indexedImage.width());
    CGIF_FrameConfig frameConfig{};
    frameConfig.pLocalPalette = colorTable.data();
    frameConfig.numLocalPaletteEntries = static_cast<quint16>(colors.size());
    frameConfig.pImageData = pixels.data();
    frameConfig.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
    // The delay is in units of 10 ms. Browsers lengthen delays below 20 ms.
    frameConfig.delay = static_cast<quint16>(std::max(2, qRound(durationSeconds * 100)));
    return static_cast<cgif_result>(cgif_addframe(&gif, &frameConfig));
}

} // namespace

Renderable GifExporter::makeFrame(const std::shared_ptr<const SimulationState> &state,
                                  const GridStyle &style)
{
    return makeGridRenderable(
        {.state = state,
         .caption =
             QCoreApplication::translate("meadow::GifExporter", "Cycle %1").arg(state->getCycle())},
        style);
}

void GifExporter::writeGif(Timeline &timeline, QIODevice &device,
                           const ProgressReporter &progress) const
{
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
    config.width = config.height = static_cast<quint16>(style.sizePx);
    config.pContext = &device;
    config.pWriteFn = [](void *context, const uint8_t *bytes, size_t byteCount) {
        return static_cast<QIODevice *>(context)->write(reinterpret_cast<const char *>(bytes),
                                                        static_cast<qint64>(byteCount))
                       < 0
                   ? -1
                   : 0;
    };
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
    const std::shared_ptr<SimulationState> state = timeline.computeState(firstCycle, progress);
    for (int cycle = firstCycle; cycle <= lastCycle; ++cycle) {
        progress.reportProgress(cycle - firstCycle, lastCycle - firstCycle + 1);
        state->stepToCycle(cycle);
        if (!gif
            || addFrame(*gif, makeFrame(state, style).toImage(), 1 / cyclesPerSecond) != CGIF_OK)
            throw UserError(device.errorString());
    }
    if (cgif_close(gif.release()) != CGIF_OK)
        throw UserError(device.errorString());
}

} // namespace meadow
