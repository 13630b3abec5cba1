#include "views/inspector/explanation_document.h"

#include "model/core/string_utils.h"
#include "views/common/text_utils.h"
#include "views/inspector/neighborhood_diagram_painter.h"

namespace meadow {

namespace {

constexpr qsizetype maxDisplayedRuleCount = 40;
constexpr qsizetype maxDisplayedTextLength = 2000;
constexpr qsizetype maxUnwrappedRuleLength = 20;
constexpr int minSideDiagramWidthInDigits = 54;
constexpr int minReasonColumnWidthInDigits = 18;

/// Returns `text` truncated, HTML-escaped and wrapped in `tag`. All text in this document must pass
/// through this function, because names and descriptions are user input.
QString formatStyledElement(const QString &tag, const QString &styleClass, const QString &text)
{
    return text.isEmpty()
               ? QString()
               : u"<%1 class='%2'>%3</%1>"_s.arg(tag, styleClass,
                                                 (text.size() > maxDisplayedTextLength
                                                      ? text.left(maxDisplayedTextLength) + u'…'
                                                      : text)
                                                     .toHtmlEscaped());
}

QList<RuleEvaluation> filterRules(QList<RuleEvaluation> evaluations,
                                  ExplanationDocument::RuleFilter filter)
{
    if (filter == ExplanationDocument::RuleFilter::All)
        return evaluations;
    evaluations.removeIf([](const RuleEvaluation &evaluation) {
        return evaluation.status == RuleEvaluation::Status::NotReached
               || evaluation.status == RuleEvaluation::Status::Pending;
    });
    return filter == ExplanationDocument::RuleFilter::LastEvaluated && !evaluations.isEmpty()
               ? evaluations.last(1)
               : evaluations;
}

} // namespace

ExplanationDocument::Style ExplanationDocument::Style::makeDefault(const QFont &font, int width)
{
    return {font, width, QFontMetrics(font).height() * 9 / 4};
}

int ExplanationDocument::Style::getWidthInDigits() const
{
    return width / QFontMetrics(font).horizontalAdvance(u'0');
}

bool ExplanationDocument::Style::hasSideDiagram() const
{
    return getWidthInDigits() >= minSideDiagramWidthInDigits;
}

ExplanationDocument::ExplanationDocument(const QPalette &palette, QObject *parent)
    : QTextDocument(parent)
    , m_cellPainter(palette)
{
    setDocumentMargin(6);
    setUndoRedoEnabled(false);
    // Each image element is a placeholder for a decision's diagram; the image name is the decision
    // index.
    documentLayout()->registerHandler(QTextFormat::ImageObject, this);
}

void ExplanationDocument::setContent(const QList<DecisionExplanation> &decisions,
                                     const QList<CellType> &cellTypes, const Style &style)
{
    m_decisions = decisions;
    m_cellTypes = cellTypes;
    m_style = style;
    // Clears the document first, because setDefaultFont() would lay out the old content again.
    if (defaultFont() != style.font) {
        setPlainText({});
        setDefaultFont(style.font);
    }
    QStringList sections;
    for (qsizetype index = 0; index < decisions.size(); ++index)
        sections += formatDecisionHtml(index);
    setDefaultStyleSheet(makeStyleSheet());
    setHtml(sections.join(u"<hr>"_s));
}

const NeighborhoodDiagram *ExplanationDocument::findDiagram(const QTextFormat &format) const
{
    const int decisionIndex = format.toImageFormat().name().toInt();
    if (decisionIndex >= m_decisions.size())
        return nullptr;
    const std::optional<NeighborhoodDiagram> &diagram = m_decisions.at(decisionIndex).diagram;
    return diagram ? &*diagram : nullptr;
}

QSizeF ExplanationDocument::intrinsicSize(QTextDocument * /*document*/, int /*position*/,
                                          const QTextFormat &format)
{
    const NeighborhoodDiagram *diagram = findDiagram(format);
    return diagram ? NeighborhoodDiagramPainter(*diagram, m_style.font, m_style.diagramCellSize)
                         .getSize()
                   : QSize(0, 0);
}

void ExplanationDocument::drawObject(QPainter *painter, const QRectF &rect,
                                     QTextDocument * /*document*/, int /*position*/,
                                     const QTextFormat &format)
{
    const NeighborhoodDiagram *diagram = findDiagram(format);
    if (!diagram)
        return;
    painter->save();
    painter->translate(rect.topLeft().toPoint());
    NeighborhoodDiagramPainter(*diagram, m_style.font, m_style.diagramCellSize)
        .paintDiagram(*painter, m_cellTypes, m_cellPainter);
    painter->restore();
}

QString ExplanationDocument::formatDecisionHtml(qsizetype decisionIndex) const
{
    const DecisionExplanation &decision = m_decisions.at(decisionIndex);
    const QString text = formatTextHtml(decision);
    QStringList countElements;
    for (const QString &countText : decision.neighborCounts)
        countElements += formatStyledElement(u"span"_s, u"count"_s, countText);
    const QString countsHtml = u"<p class='note'>%1</p>"_s.arg(countElements.join(u"&nbsp; "_s));
    if (!decision.diagram || m_style.diagramCellSize == 0)
        return countElements.isEmpty() ? text : countsHtml + text;

    const QString imageHtml = u"<img src='%1'>"_s.arg(decisionIndex);
    const int imageWidth =
        NeighborhoodDiagramPainter(*decision.diagram, m_style.font, m_style.diagramCellSize)
            .getSize()
            .width();
    if (m_style.hasSideDiagram())
        return u"<table width='100%' cellspacing='0'><tr><td width='%1'>%2%3</td><td style='padding-left:8px'>%4</td></tr></table>"_s
            .arg(QString::number(imageWidth), imageHtml, countsHtml, text);
    QFont countFont = makeMonospaceFont(m_style.font);
    countFont.setBold(true);
    const bool areCountsBesideImage =
        std::ranges::all_of(decision.neighborCounts, [&](const QString &countText) {
            return imageWidth + QFontMetrics(countFont).horizontalAdvance(countText) + 28
                   <= m_style.width;
        });
    return areCountsBesideImage
               ? u"<table cellspacing='0'><tr><td>%1</td><td valign='middle' style='padding-left:12px'>%2</td></tr></table>%3"_s
                     .arg(imageHtml, countElements.join(u"<br>"_s), text)
               : u"<div>%1</div>%2%3"_s.arg(imageHtml, countsHtml, text);
}

QString ExplanationDocument::formatTextHtml(const DecisionExplanation &decision) const
{
    const QList<RuleEvaluation> evaluations =
        filterRules(decision.ruleEvaluations, m_style.ruleFilter);
    QString text = formatStyledElement(u"p"_s, u"intro"_s, decision.introduction);
    // Show at most `maxDisplayedRuleCount` rules around the matched rule. Laying out thousands
    // would block the GUI thread.
    const qsizetype matchedRuleIndex =
        std::ranges::find(evaluations, RuleEvaluation::Status::True, &RuleEvaluation::status)
        - evaluations.begin();
    const qsizetype firstRuleIndex =
        std::clamp<qsizetype>(matchedRuleIndex - maxDisplayedRuleCount / 2, 0,
                              std::max<qsizetype>(0, evaluations.size() - maxDisplayedRuleCount));
    text += formatRulesHtml(evaluations.mid(firstRuleIndex, maxDisplayedRuleCount));
    if (evaluations.size() > maxDisplayedRuleCount)
        text += formatStyledElement(u"p"_s, u"note"_s,
                                    tr("These are rules %L1 to %L2, of %L3.")
                                        .arg(firstRuleIndex + 1)
                                        .arg(firstRuleIndex + maxDisplayedRuleCount)
                                        .arg(evaluations.size()));
    for (const QString &note : decision.notes)
        text += formatStyledElement(u"p"_s, u"note"_s, note);
    if (!decision.annotation.isEmpty() && m_style.showsAnnotation)
        text += formatStyledElement(u"p"_s, u"shorthand"_s, u";; "_s + decision.annotation);
    return text;
}

QString ExplanationDocument::formatRulesHtml(const QList<RuleEvaluation> &evaluations) const
{
    using enum RuleEvaluation::Status;
    const auto formatRuleCode = [](const RuleEvaluation &evaluation) {
        return evaluation.condition + u" → "_s + evaluation.action;
    };
    // A QTextTable shrinks its narrow columns unless they have explicit widths.
    qsizetype maxCodeLength = 0;
    for (const RuleEvaluation &evaluation : evaluations)
        maxCodeLength = std::max(maxCodeLength, formatRuleCode(evaluation).size());
    const int characterWidth =
        QFontMetrics(makeMonospaceFont(m_style.font)).horizontalAdvance(u'0');
    const QString codeWidth =
        QString::number((std::min(maxCodeLength, maxUnwrappedRuleLength) + 2) * characterWidth);
    const QString statusWidth =
        QString::number(std::max(QFontMetrics(m_style.font).horizontalAdvance(tr("yes")),
                                 QFontMetrics(m_style.font).horizontalAdvance(tr("no")))
                        + 2 * characterWidth);

    // If the width is insufficient for a separate column, the reason is placed below the rule's
    // code.
    const int diagramWidth = m_style.hasSideDiagram() ? 5 * m_style.diagramCellSize : 0;
    const bool isStacked = m_style.width - diagramWidth - statusWidth.toInt() - codeWidth.toInt()
                           < minReasonColumnWidthInDigits * characterWidth;

    QString rowsHtml;
    for (const RuleEvaluation &evaluation : evaluations) {
        QString rowClass = u"skipped"_s;
        QString statusText = u"–"_s;
        QString explanationHtml = formatStyledElement(u"i"_s, u"nowrap"_s, tr("Not tested."));
        if (evaluation.status == Pending) {
            statusText.clear();
            explanationHtml.clear();
        } else if (evaluation.status != NotReached) {
            rowClass = evaluation.status == True ? u"held"_s : u"failed"_s;
            statusText = evaluation.status == True ? tr("yes") : tr("no");
            statusText = evaluation.status == Probabilistic ? u"?"_s : statusText;
            explanationHtml = formatStyledElement(u"span"_s, {}, evaluation.evaluationText) + u' '
                              + formatStyledElement(u"b"_s, {}, evaluation.description);
        }
        if (isStacked && evaluation.status != NotReached && evaluation.status != Pending)
            explanationHtml.prepend(u"<br>"_s);
        const QString htmlTemplate =
            isStacked
                ? u"<tr class='%1'><td width='%2'>%3</td><td><!-- %4 -->%5 %6</td></tr>"_s
                : u"<tr class='%1'><td width='%2'>%3</td><td width='%4'>%5</td><td>%6</td></tr>"_s;
        rowsHtml += htmlTemplate.arg(
            rowClass, statusWidth,
            formatStyledElement(u"b"_s, evaluation.status == True ? u"yes"_s : u"quiet"_s,
                                statusText),
            codeWidth, formatStyledElement(u"span"_s, u"code"_s, formatRuleCode(evaluation)),
            explanationHtml);
    }
    return rowsHtml.isEmpty() ? rowsHtml
                              : u"<table width='100%' cellspacing='0' cellpadding='3'>"_s + rowsHtml
                                    + u"</table>"_s;
}

QString ExplanationDocument::makeStyleSheet() const
{
    const ThemeColors &colors = m_cellPainter.getColors();
    return uR"(
        .intro { margin: 2px 3px 4px; }
        .note { margin: 4px 3px 0; }
        .code, .count, .shorthand { font-family: '%1'; }
        .count { font-weight: bold; }
        .nowrap { white-space: nowrap; }
        .shorthand { margin: 6px 3px 0; }
        .shorthand, .skipped, .quiet { color: %2; }
        .held { background-color: %3; }
        .yes { color: %4; }
    )"_s.arg(makeMonospaceFont(m_style.font).family(), colors.secondaryText.name(),
             blendColors(colors.background, colors.success, 0.13).name(), colors.success.name());
}

} // namespace meadow
