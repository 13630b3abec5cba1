#pragma once

#include "model/teaching/worksheet.h"
#include "views/teaching/worksheet_page_layout.h"

namespace meadow {

// The parts that a worksheet and its answer key share.

inline constexpr double worksheetGapPx = 8;
inline constexpr double questionNumberWidthPx = 26;
inline constexpr int worksheetFontSizePx = 12;

void paintAnswerLine(QPainter &painter, QPointF start, double length);
void paintQuestionNumber(QPainter &painter, QPointF topLeft, qsizetype questionIndex);

PageBlock makeTitleBlock(const QString &title, double width, bool hasNameField);
/// Returns the instructions of `question`, and its first grid beside `secondGrid`.
QList<PageBlock> makeGridQuestionBlocks(const Worksheet::GridQuestion &question,
                                        const WorksheetGrid &secondGrid, double width);

} // namespace meadow
