#include "views/help/manual_view.h"

#include "views/common/text_utils.h"
#include "views/common/theme_colors.h"
#include "views/help/manual_page.h"

#include <QTextBlock>
#include <QTextTable>

namespace meadow {

namespace {

constexpr int manualImageWidthPx = 660;

} // namespace

ManualView::ManualView(QWidget *parent)
    : QTextBrowser(parent)
{
    setObjectName("manual");
    setAccessibleName(tr("Manual"));
    document()->setDocumentMargin(18);
    // sourceChanged is also emitted for Back and Forward navigation.
    connect(this, &QTextBrowser::sourceChanged, this, &ManualView::formatDocument);
}

QVariant ManualView::loadResource(int type, const QUrl &name)
{
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource || resource.isNull())
        return resource;
    QImage image = QImage::fromData(resource.toByteArray())
                       .scaledToWidth(qRound(manualImageWidthPx * devicePixelRatio()),
                                      Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatio());
    return image;
}

void ManualView::doSetSource(const QUrl &name, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(source().resolved(name), QTextDocument::MarkdownResource);
    if (name.hasFragment())
        scrollToAnchor(name.fragment());
}

void ManualView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if ((event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        && source().isValid())
        reload();
}

void ManualView::formatDocument()
{
    QTextCursor editCursor(document());
    editCursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        formatBlock(block);
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            formatTable(*table);
    }
    editCursor.endEditBlock();
    highlightMatches();
}

void ManualView::formatBlock(const QTextBlock &block) const
{
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    const ThemeColors colors(palette());
    const int lineHeight = fontMetrics().height();
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        QTextCharFormat anchorFormat;
        anchorFormat.setAnchor(true);
        anchorFormat.setAnchorNames({makeAnchorName(block.text())});
        cursor.mergeCharFormat(anchorFormat);
        format.setTopMargin(format.headingLevel() > 1 ? lineHeight : 0);
        format.setBottomMargin(lineHeight / 2.0);
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(colors.edgeFill);
    }
    cursor.setBlockFormat(format);

    for (const QTextLayout::FormatRange &range : block.textFormats()) {
        if (!range.format.fontFixedPitch() && !format.hasProperty(QTextFormat::BlockCodeFence))
            continue;
        QTextCharFormat codeFormat;
        codeFormat.setFont(makeMonospaceFont(font()), QTextCharFormat::FontPropertiesSpecifiedOnly);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(codeFormat);
    }
}

void ManualView::formatTable(QTextTable &table) const
{
    const ThemeColors colors(palette());
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderBrush(colors.gridLine);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

void ManualView::setSearchQuery(const QString &query)
{
    m_query = query;
    highlightMatches();
}

void ManualView::highlightMatches()
{
    const ThemeColors colors(palette());
    QList<ExtraSelection> selections;
    for (QTextCursor match = document()->find(m_query); !match.isNull();
         match = document()->find(m_query, match))
        selections.emplace_back(ExtraSelection{match, {}})
            .format.setBackground(blendColors(colors.background, colors.warning, 0.45));
    setExtraSelections(selections);
    if (!selections.isEmpty()) {
        QTextCursor firstMatch = selections.first().cursor;
        firstMatch.clearSelection();
        setTextCursor(firstMatch);
    }
}

} // namespace meadow
