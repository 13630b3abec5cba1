#pragma once

#include "model/simulation/run_config.h"

#include <QJsonObject>

namespace meadow {

/// The page that exportRunAsHtml() writes, split at the position of the cycle data.
struct HtmlRunPage
{
    QByteArray prefix; ///< Ends with the opening bracket of the JSON array of cycles.
    QByteArray suffix;
};

/// Returns the markup, style sheets and scripts for a run of `config`. `tables` holds the data of
/// the cycles; the entries that depend only on `config` are added to it.
HtmlRunPage makeHtmlRunPage(const RunConfig &config, QJsonObject tables);

} // namespace meadow
