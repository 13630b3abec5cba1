#pragma once

#include "views/export/export_request.h"
#include "views/export/gif_exporter.h"

namespace meadow {

/// Returns the export of `renderable` as a still image that is `widthPx` wide. `gridSize` is the
/// size of the grid that it shows, or nullopt for other content.
ExportRequest makeImageRequest(const QString &fileStem, const Renderable &renderable,
                               Renderable::Format format, int widthPx, std::optional<int> gridSize);

ExportRequest makeGifRequest(const std::shared_ptr<Timeline> &timeline,
                             const GifExporter &exporter);

ExportRequest makeWebPageRequest(const std::shared_ptr<Timeline> &timeline, int firstCycle,
                                 int lastCycle);

} // namespace meadow
