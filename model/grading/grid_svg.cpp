#include "model/grading/grid_svg.h"

#include "model/core/string_utils.h"
#include "model/io/html.h"

namespace meadow {

QString makeGridFigure(const RuleSet &rules, const QByteArray &symbols, int size,
                       std::optional<Position> highlightedCell, const QString &caption, int span)
{
    // A cell is 10 units wide; the axis labels occupy the first row and column.
    span = std::min(span, size);
    const auto computeFirstIndex = [=](int centerIndex) {
        return std::clamp(centerIndex - span / 2, 0, size - span);
    };
    const Position center = highlightedCell.value_or(Position());
    const Position topLeft{computeFirstIndex(center.row), computeFirstIndex(center.column)};
    QStringList columnCenters;
    for (int column = 0; column < span; ++column)
        columnCenters += QString::number(column * 10 + 15);

    QMap<Rgb, QString> pathsByColor;
    QString symbolElements;
    QString axisLabels;
    for (int row = 0; row < span; ++row) {
        const QByteArray line = symbols.mid((topLeft + Position{row, 0}).toIndex(size), span);
        for (int column = 0; column < line.size(); ++column) {
            if (const CellType &cellType =
                    rules.getCellTypes().at(rules.findTypeIndex(line.at(column)));
                !cellType.isEmpty())
                pathsByColor[cellType.color] +=
                    u"M%1 %2h9v9h-9z"_s.arg(column * 10 + 10.5).arg(row * 10 + 10.5);
        }
        symbolElements += html::makeElement(
            u"text y=\"%1\" x=\"%2\""_s.arg(row * 10 + 17.5).arg(columnCenters.join(u' ')),
            QString::fromLatin1(line));
        axisLabels +=
            u"<text x=\"5\" y=\"%1\">%2</text><text x=\"%3\" y=\"7\">%4</text>"_s
                .arg(row * 10 + 16.5)
                .arg(convertRowIndex(topLeft.row + row, size, rules.getCoordinateSystem()))
                .arg(columnCenters.at(row))
                .arg(topLeft.column + row);
    }

    QString svgBody;
    for (const auto &[color, path] : pathsByColor.asKeyValueRange())
        svgBody += u"<path fill=\"#%1\" opacity=\".45\" d=\"%2\"/>"_s.arg(color, 6, 16, QChar(u'0'))
                       .arg(path);
    svgBody += html::wrapInTag(u"g font-size=\"7\""_s, symbolElements)
               + html::wrapInTag(u"g font-size=\"4\" opacity=\".7\""_s, axisLabels);
    if (highlightedCell)
        svgBody +=
            u"<path fill=\"none\" stroke=\"#e0218a\" stroke-width=\"1.4\" d=\"M%1 %2h10v10h-10z\"/>"_s
                .arg((center - topLeft).column * 10 + 10)
                .arg((center - topLeft).row * 10 + 10);
    const QString svgTag =
        u"svg role=\"img\" width=\"%1\" viewBox=\"0 0 %2 %2\" fill=\"currentColor\" text-anchor=\"middle\""_s
            .arg(std::min(28 * (span + 1), 600))
            .arg(span * 10 + 12);
    return html::wrapInTag(u"figure"_s,
                           html::wrapInTag(svgTag, html::makeElement(u"title"_s, caption) + svgBody)
                               + html::makeElement(u"figcaption"_s, caption));
}

} // namespace meadow
