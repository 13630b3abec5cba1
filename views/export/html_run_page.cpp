#include "views/export/html_run_page.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/io/html.h"
#include "model/io/line_reader.h"
#include "model/simulation/rule_set.h"
#include "views/common/dash_pattern.h"
#include "views/common/theme.h"
#include "views/common/theme_colors.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace meadow {

namespace {

QString readPageResource(const QString &path)
{
    return LineReader(u":/"_s + path, limits::maxInputBytes).readAll();
}

/// Returns the SVG resource at `path` as an HTML element that screen readers skip.
QString readInlineSvg(const QString &path)
{
    static const QRegularExpression namespaceAttribute(uR"(xmlns="[^"]*")"_s);
    return readPageResource(path)
        .replace(namespaceAttribute, uR"(aria-hidden="true")"_s)
        .simplified();
}

/// Returns a CSS rule that defines the variables of run.css from `palette`.
QString formatThemeVariables(const QPalette &palette, const RuleSet &rules)
{
    const ThemeColors colors(palette);
    QList<std::pair<QString, QColor>> variables{
        {u"window"_s, palette.color(QPalette::Window)},
        {u"base"_s, colors.background},
        {u"text"_s, colors.text},
        {u"secondary"_s, colors.secondaryText},
        {u"line"_s, colors.gridLine},
        {u"edge"_s, colors.edgeFill},
        {u"accent"_s, colors.accent},
        {u"success"_s, colors.success},
        {u"match"_s, blendColors(colors.background, colors.success, 0.14)}};
    for (const int typeIndex : rules.getLivingTypeIndices())
        variables.emplaceBack(u"series-%1"_s.arg(typeIndex),
                              colors.ensureContrast(rules.getCellTypes().at(typeIndex).color));
    QString declarations;
    for (const auto &[name, color] : variables)
        declarations += u"--%1: %2; "_s.arg(name, color.name());
    return u":root { %1}\n"_s.arg(declarations);
}

class HtmlRunMarkup
{
    Q_DECLARE_TR_FUNCTIONS(meadow::HtmlRunMarkup)

public:
    static QString makeBody(const RunConfig &config)
    {
        return makeHeader(config)
               + html::wrapInTag(
                   u"main"_s,
                   makeGridFigure(u"before"_s) + makeGridFigure(u"now"_s)
                       + uR"(<div id="explanation" class="card" aria-live="polite"><h2 id="title"></h2><ul id="reasons"></ul></div>)"_s
                       + makeChartCard())
               + makePlaybackBar() + makeSpriteTemplate(*config.rules);
    }

    /// Returns the texts that the scripts display.
    static QJsonObject makeLabels()
    {
        return {{u"cycle"_s, tr("Cycle %1")},
                {u"position"_s, tr("Cycle %1 of %2")},
                {u"noPreviousCycle"_s, tr("This page has no earlier cycle.")},
                {u"play"_s, tr("Play")},
                {u"pause"_s, tr("Pause")},
                //: Marks a rule whose condition holds.
                {u"yes"_s, tr("yes")},
                //: Marks a rule whose condition does not hold.
                {u"no"_s, tr("no")}};
    }

private:
    static QString makeHeader(const RunConfig &config)
    {
        const QString subtitleHtml =
            html::makeElement(u"span"_s, tr("Size %1, seed %2. Choose a square for its reason.")
                                             .arg(config.size)
                                             .arg(config.seed))
            + html::makeElement(
                uR"(span class="keys")"_s,
                tr("The arrow keys move, Page Down and Page Up step, and Space plays."));
        return html::wrapInTag(
                   u"header"_s,
                   readInlineSvg(u"meadow.svg"_s)
                       + html::wrapInTag(u"div"_s,
                                         html::makeElement(u"h1"_s, config.rules->getDisplayTitle())
                                             + html::wrapInTag(u"p"_s, subtitleHtml)))
               + html::makeElement(u"noscript"_s, tr("This page needs JavaScript."));
    }

    static QString makeGridFigure(const QString &canvasId)
    {
        return uR"(<figure id="%1Figure" class="card"><figcaption id="%1Caption"></figcaption><div class="board">)"
               uR"(<div id="%1Columns" class="ruler columns" aria-hidden="true"></div><div id="%1Rows" class="ruler rows" aria-hidden="true"></div>)"
               uR"(<canvas id="%1" tabindex="0" role="img" aria-labelledby="%1Caption" aria-describedby="title"></canvas></div></figure>)"_s
                   .arg(canvasId);
    }

    static QString makeChartCard()
    {
        return html::wrapInTag(
            uR"(div id="population" class="card")"_s,
            html::makeElement(uR"(h2 id="chartTitle")"_s, tr("Population"))
                + uR"(<svg id="chart" role="img" aria-labelledby="chartTitle"></svg><ul id="legend"></ul>)"_s);
    }

    /// Returns the HTML of button `id`, which shows the icon of the same name followed by
    /// `extraHtml`.
    static QString makeIconButton(const QString &id, const QString &label,
                                  const QString &extraHtml = {})
    {
        return html::wrapInTag(
            uR"(button id="%1" title="%2" aria-label="%2")"_s.arg(id, label.toHtmlEscaped()),
            readInlineSvg(u"icons/%1.svg"_s.arg(id)) + extraHtml);
    }

    static QString makePlaybackBar()
    {
        constexpr int defaultCyclesPerSecond = 2;
        QString speedOptions;
        for (const int cyclesPerSecond : {1, 2, 5, 10, 20})
            speedOptions += html::makeElement(
                uR"(option value="%1"%2)"_s.arg(cyclesPerSecond)
                    .arg(cyclesPerSecond == defaultCyclesPerSecond ? u" selected"_s : QString()),
                tr("%L1 a second").arg(cyclesPerSecond));
        return html::wrapInTag(
            u"footer"_s,
            makeIconButton(u"first"_s, tr("First Cycle"))
                + makeIconButton(u"back"_s, tr("Previous Cycle"))
                + makeIconButton(u"play"_s, tr("Play"), readInlineSvg(u"icons/pause.svg"_s))
                + makeIconButton(u"forward"_s, tr("Next Cycle"))
                + makeIconButton(u"last"_s, tr("Last Cycle"))
                + uR"(<div class="scrubber"><span id="position"></span><input id="cycle" type="range" value="0" aria-label="%1"></div>)"_s
                      .arg(tr("Cycle").toHtmlEscaped())
                + html::wrapInTag(
                    uR"(select id="speed" aria-label="%1")"_s.arg(tr("Speed").toHtmlEscaped()),
                    speedOptions));
    }

    /// Returns one `svg` element per cell type, by type index. The scripts set its color.
    static QString makeSpriteTemplate(const RuleSet &rules)
    {
        QString sprites;
        for (const CellType &cellType : rules.getCellTypes()) {
            const QString path = u"pictures/%1.svg"_s.arg(cellType.spriteName);
            sprites += QFile::exists(u":/"_s + path) ? readInlineSvg(path) : u"<svg></svg>"_s;
        }
        return html::wrapInTag(uR"(template id="sprites")"_s, sprites);
    }
};

/// Returns the chart's lines, in the order of PopulationStats.
QJsonArray listChartSeries(const RuleSet &rules)
{
    QJsonArray series;
    for (const int typeIndex : rules.getLivingTypeIndices()) {
        const CellType &cellType = rules.getCellTypes().at(typeIndex);
        QJsonArray dashPattern;
        for (const qreal length : getDashPattern(static_cast<int>(series.size())))
            dashPattern += length;
        series += QJsonObject{{u"typeIndex"_s, typeIndex},
                              {u"name"_s, cellType.getCapitalizedPlural()},
                              {u"color"_s, QColor(cellType.color).name()},
                              {u"dashPattern"_s, dashPattern}};
    }
    return series;
}

} // namespace

HtmlRunPage makeHtmlRunPage(const RunConfig &config, QJsonObject tables)
{
    const RuleSet &rules = *config.rules;
    tables.insert(u"size"_s, config.size);
    tables.insert(u"isYUpward"_s, rules.getCoordinateSystem() == CoordinateSystem::XYUpward);
    tables.insert(u"series"_s, listChartSeries(rules));
    tables.insert(u"labels"_s, HtmlRunMarkup::makeLabels());
    // Escape '<' so that user text cannot close the script element or open an HTML comment.
    const QString json = QString::fromUtf8(QJsonDocument(tables).toJson(QJsonDocument::Compact))
                             .replace(u'<', u"\\u003c"_s);
    const QString css = formatThemeVariables(makeLightPalette(), rules)
                        + u"@media (prefers-color-scheme: dark) { %1}\n"_s.arg(
                            formatThemeVariables(makeDarkPalette(), rules))
                        + readPageResource(u"pages/run.css"_s);
    const QByteArray page = html::makePage(
        rules.getDisplayTitle(),
        HtmlRunMarkup::makeBody(config)
            + html::wrapInTag(uR"(script id="tables" type="application/json")"_s, json)
            + html::wrapInTag(uR"(script id="cycles" type="application/json")"_s, u"[]"_s)
            + html::wrapInTag(u"script"_s, readPageResource(u"pages/run_grid.js"_s)
                                               + readPageResource(u"pages/run_chart.js"_s)
                                               + readPageResource(u"pages/run.js"_s)),
        css);
    const qsizetype insertionOffset = page.lastIndexOf(">[]</script>") + 2;
    return {page.first(insertionOffset), page.sliced(insertionOffset)};
}

} // namespace meadow
