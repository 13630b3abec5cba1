#pragma once

#include "model/simulation/cell_explanation.h"
#include "views/grid/cell_painter.h"

#include <QTextDocument>
#include <QTextObjectInterface>

namespace meadow {

/// Lays out decision explanations as rich text, each with its neighborhood diagram. The diagrams
/// are painted as vector graphics. Needs no widget, so it can be used on a worker thread.
class ExplanationDocument final : public QTextDocument, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    /// Selects the rules to list: all rules, the evaluated rules, or only the last evaluated rule.
    enum class RuleFilter { All, Evaluated, LastEvaluated };

    struct Style
    {
        QFont font;
        int width = 0;           ///< The available width, which selects the arrangement.
        int diagramCellSize = 0; ///< The side of a diagram cell in pixels; 0 omits the diagrams.
        RuleFilter ruleFilter = RuleFilter::All;
        bool showsAnnotation = true;

        /// Returns the style for the main window: all content, with diagrams to match `font`.
        static Style makeDefault(const QFont &font, int width);
        int getWidthInDigits() const;
        /// Returns whether a diagram is placed beside the text instead of above it.
        bool hasSideDiagram() const;
    };

    explicit ExplanationDocument(const QPalette &palette, QObject *parent = nullptr);

    /// Returns the painter that paints the diagrams and supplies the colors for the next
    /// setContent().
    CellPainter &getCellPainter() { return m_cellPainter; }
    void setContent(const QList<DecisionExplanation> &decisions, const QList<CellType> &cellTypes,
                    const Style &style);

    QSizeF intrinsicSize(QTextDocument *document, int position, const QTextFormat &format) override;
    void drawObject(QPainter *painter, const QRectF &rect, QTextDocument *document, int position,
                    const QTextFormat &format) override;

private:
    /// Returns the diagram that the image `format` refers to, or null.
    const NeighborhoodDiagram *findDiagram(const QTextFormat &format) const;
    QString formatDecisionHtml(qsizetype decisionIndex) const;
    QString formatTextHtml(const DecisionExplanation &decision) const;
    QString formatRulesHtml(const QList<RuleEvaluation> &evaluations) const;
    QString makeStyleSheet() const;

    QList<DecisionExplanation> m_decisions;
    QList<CellType> m_cellTypes;
    Style m_style;
    CellPainter m_cellPainter;
};

} // namespace meadow
