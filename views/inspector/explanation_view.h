#pragma once

#include "views/inspector/explanation_document.h"

#include <QTextBrowser>

namespace meadow {

/// Displays decision explanations as selectable, copyable text, each beside its neighborhood
/// diagram.
class ExplanationView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit ExplanationView(QWidget *parent = nullptr);

    /// Shows `decisions`. If `decisions` is one step of a gradual reveal, `completeDecisions` is
    /// the last step, and the layout is fitted to `completeDecisions` so that it is the same at
    /// each step.
    void setDecisions(const QList<DecisionExplanation> &decisions, const QList<CellType> &cellTypes,
                      const QList<DecisionExplanation> &completeDecisions = {});
    void setSymbolMode(bool isSymbolMode);
    /// If `isFittedToSize` is true, enlarges the text and the diagram to fill the view, and omits
    /// details to avoid scrolling. The text is never smaller than the widget's font.
    void setFittedToSize(bool isFittedToSize);

    /// Returns whether the view is fitted to its size and shows every decision without scrolling.
    bool areAllDecisionsVisible() const { return m_areAllDecisionsVisible; }

    QSize sizeHint() const override { return {480, 200}; }

protected:
    bool event(QEvent *event) override;
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    ExplanationDocument::Style makeDefaultStyle() const;
    /// Returns the styles to try when fitting, in descending order of the space that they need.
    QList<ExplanationDocument::Style> listFittingStyles() const;
    /// Returns the first of `styles` in which `decisions` fit into `size`.
    std::optional<ExplanationDocument::Style>
    findFittingStyle(const QList<DecisionExplanation> &decisions,
                     const QList<ExplanationDocument::Style> &styles, QSize size) const;
    /// Returns the style that fits the view, and updates `m_areAllDecisionsVisible`.
    ExplanationDocument::Style selectFittedStyle();
    void rebuildDocument();

    ExplanationDocument *m_document;
    QList<DecisionExplanation> m_decisions;
    QList<DecisionExplanation> m_completeDecisions;
    QList<CellType> m_cellTypes;
    bool m_isFittedToSize = false;
    bool m_areAllDecisionsVisible = false;
    int m_layoutWidthInDigits = 0;
    QSize m_layoutSize;
};

} // namespace meadow
