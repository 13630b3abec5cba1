#pragma once

#include <QTextBrowser>

class QTextTable;

namespace meadow {

/// Displays a page of the manual and handles its links.
class ManualView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit ManualView(QWidget *parent = nullptr);

    /// Highlights every match of `query` on the current and subsequently opened pages, and scrolls
    /// to the first match.
    void setSearchQuery(const QString &query);
    QVariant loadResource(int type, const QUrl &name) override;

protected:
    void doSetSource(const QUrl &name, QTextDocument::ResourceType type) override;
    void changeEvent(QEvent *event) override;

private:
    /// Adds the heading anchors and the spacing that Qt's Markdown importer omits.
    void formatDocument();
    void formatBlock(const QTextBlock &block) const;
    void formatTable(QTextTable &table) const;
    void highlightMatches();

    QString m_query;
};

} // namespace meadow
