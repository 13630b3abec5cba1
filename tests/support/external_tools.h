#pragma once

#include <QStringList>

namespace meadow::test {

/// Returns the standard output of `program`, or its standard error with a prefix if it fails.
QString captureOutput(const QString &program, const QStringList &arguments);

/// Returns the text of a PDF with simplified whitespace. `order` is "-layout" for reading order, or
/// "-raw" for painting order.
QString extractPdfText(const QString &pdfPath, const QString &order = "-layout");

/// Returns the DOM of the local file `htmlPath` after headless Chromium has run its scripts.
QString renderDom(const QString &htmlPath, const QStringList &extraArguments = {});

} // namespace meadow::test
