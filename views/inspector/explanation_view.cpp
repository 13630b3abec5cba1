#include "views/inspector/explanation_view.h"

#include "views/common/projector_text.h"
#include "views/common/text_utils.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace meadow {

ExplanationView::ExplanationView(QWidget *parent)
    : QTextBrowser(parent)
    , m_document(new ExplanationDocument(palette(), this))
{
    setOpenLinks(false);
    setAccessibleName(tr("Explanation"));
    setDocument(m_document);
}

void ExplanationView::setDecisions(const QList<DecisionExplanation> &decisions,
                                   const QList<CellType> &cellTypes,
                                   const QList<DecisionExplanation> &completeDecisions)
{
    m_decisions = decisions;
    m_completeDecisions = completeDecisions;
    m_cellTypes = cellTypes;
    rebuildDocument();
}

void ExplanationView::setSymbolMode(bool isSymbolMode)
{
    m_document->getCellPainter().setSymbolMode(isSymbolMode);
    viewport()->update();
}

void ExplanationView::setFittedToSize(bool isFittedToSize)
{
    m_isFittedToSize = isFittedToSize;
    rebuildDocument();
}

bool ExplanationView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Copy)
        && textCursor().hasSelection()) {
        event->accept();
        return true;
    }
    return QTextBrowser::event(event);
}

void ExplanationView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_document->getCellPainter().setPalette(palette());
        rebuildDocument();
    }
}

void ExplanationView::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    // A resize event is also sent when a scroll bar appears; that event must not refit the
    // document.
    const bool hasResized = std::exchange(m_layoutSize, size()) != size();
    if (m_isFittedToSize ? hasResized
                         : m_layoutWidthInDigits != makeDefaultStyle().getWidthInDigits())
        rebuildDocument();
}

ExplanationDocument::Style ExplanationView::makeDefaultStyle() const
{
    return ExplanationDocument::Style::makeDefault(makeScaledFont(font(), 1.1), width());
}

QList<ExplanationDocument::Style> ExplanationView::listFittingStyles() const
{
    using enum ExplanationDocument::RuleFilter;
    const QSize size = maximumViewportSize();
    // A cell smaller than `minCellSize` cannot contain an energy label.
    const int minCellSize = 2 * fontMetrics().height();
    const bool hasDiagram = m_decisions.value(0).diagram.has_value();
    QList<ExplanationDocument::Style> styles;
    for (const double scale : {1.5, 1.4, 1.3, 1.2, 1.1, 1.0}) {
        ExplanationDocument::Style style{
            .font = makeScaledFont(font(), scale), .width = size.width(), .showsAnnotation = false};
        // The diagram is 3 cells high between two lines of text, and about 5 cells wide.
        const int lineHeight = QFontMetrics(style.font).height();
        style.diagramCellSize =
            style.hasSideDiagram()
                ? std::min((size.height() - 2 * lineHeight - 32) / 3, size.width() / 14)
                : std::min(size.width() * 2 / 13, size.height() / 8);
        if (!hasDiagram || style.diagramCellSize >= minCellSize)
            styles += style;
    }
    ExplanationDocument::Style style{.font = font(),
                                     .width = size.width(),
                                     .diagramCellSize = minCellSize,
                                     .showsAnnotation = false};
    styles += style;
    style.ruleFilter = Evaluated;
    styles += style;
    style.diagramCellSize = 0;
    for (const ExplanationDocument::RuleFilter filter : {All, Evaluated, LastEvaluated}) {
        style.ruleFilter = filter;
        styles += style;
    }
    return styles;
}

void ExplanationView::rebuildDocument()
{
    m_document->getCellPainter().setMinTextSize(getMinTextSize(*this));
    m_layoutWidthInDigits = makeDefaultStyle().getWidthInDigits();
    m_areAllDecisionsVisible = false;
    const ExplanationDocument::Style style =
        m_isFittedToSize ? selectFittedStyle() : makeDefaultStyle();
    // Disables the scroll bar for fitted content, because the bar narrows the text and can itself
    // cause an overflow.
    setVerticalScrollBarPolicy(m_areAllDecisionsVisible ? Qt::ScrollBarAlwaysOff
                                                        : Qt::ScrollBarAsNeeded);
    m_document->setContent(m_decisions, m_cellTypes, style);
    moveCursor(QTextCursor::Start);
}

ExplanationDocument::Style ExplanationView::selectFittedStyle()
{
    const QList<DecisionExplanation> &decisions =
        m_completeDecisions.isEmpty() ? m_decisions : m_completeDecisions;
    const QList<ExplanationDocument::Style> styles = listFittingStyles();
    QList<ExplanationDocument::Style> candidateStyles = styles;
    // The first decision's details take priority over the visibility of the later decisions.
    if (decisions.size() > 1)
        candidateStyles.removeIf([](const ExplanationDocument::Style &style) {
            return style.ruleFilter != ExplanationDocument::RuleFilter::All
                   || style.diagramCellSize == 0;
        });
    std::optional<ExplanationDocument::Style> style =
        findFittingStyle(decisions, candidateStyles, maximumViewportSize());
    m_areAllDecisionsVisible = style.has_value();
    if (!style && decisions.size() > 1)
        style = findFittingStyle(decisions.first(1), styles,
                                 maximumViewportSize()
                                     - QSize(verticalScrollBar()->sizeHint().width(), 0));
    return style.value_or(styles.constLast());
}

std::optional<ExplanationDocument::Style>
ExplanationView::findFittingStyle(const QList<DecisionExplanation> &decisions,
                                  const QList<ExplanationDocument::Style> &styles, QSize size) const
{
    ExplanationDocument trialDocument(palette());
    trialDocument.setTextWidth(size.width());
    for (const ExplanationDocument::Style &style : styles) {
        trialDocument.setContent(decisions, m_cellTypes, style);
        if (trialDocument.size().height() <= size.height()
            && trialDocument.size().width() <= trialDocument.textWidth())
            return style;
    }
    return std::nullopt;
}

} // namespace meadow
