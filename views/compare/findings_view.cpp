#include "views/compare/findings_view.h"

#include "model/core/string_utils.h"
#include "views/common/text_utils.h"
#include "views/common/theme_colors.h"

#include <QAbstractTextDocumentLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextCursor>
#include <QTextDocument>

namespace meadow {

namespace {

constexpr QMargins findingMargins{14, 5, 6, 5};

void appendExcerpt(QTextCursor &cursor, const QString &excerpt, const QFont &baseFont,
                   const ThemeColors &colors)
{
    QTextCharFormat characterFormat;
    characterFormat.setFont(makeMonospaceFont(baseFont));
    characterFormat.setForeground(colors.text);
    // javac counts a tab as one column when it positions the caret under a source line.
    QTextOption option = cursor.document()->defaultTextOption();
    option.setTabStopDistance(QFontMetricsF(characterFormat.font()).horizontalAdvance(u' '));
    cursor.document()->setDefaultTextOption(option);
    QTextBlockFormat blockFormat;
    blockFormat.setTopMargin(6);
    blockFormat.setLeftMargin(8);
    cursor.insertBlock(blockFormat);
    cursor.insertText(QString(excerpt).remove(u'\r').replace(u'\n', QChar::LineSeparator),
                      characterFormat);
}

/// Lays out `row` for the width of `view`. The text is inserted with formats, and never parsed as
/// HTML, because it quotes a student's program.
std::unique_ptr<QTextDocument> makeRowDocument(const FindingsModel &model, int row,
                                               const QListView &view)
{
    const ThemeColors colors(view.palette());
    const Finding *finding = model.getFinding(row);
    const ReportNote &message = model.getMessage(row);
    auto document = std::make_unique<QTextDocument>();
    document->setDocumentMargin(0);
    document->setDefaultFont(view.font());
    QTextCursor cursor(document.get());
    QTextCharFormat format;
    format.setForeground(finding ? colors.text : colors.secondaryText);
    cursor.insertText(message.text, format);
    if (finding && !finding->errorExcerpt.isEmpty())
        appendExcerpt(cursor, finding->errorExcerpt, view.font(), colors);
    if (const qsizetype linkIndex = message.text.lastIndexOf(message.runCommand);
        message.suggestedRun && linkIndex >= 0) {
        format.setAnchor(true);
        format.setAnchorHref(u"run"_s);
        format.setFontUnderline(true);
        format.setForeground(colors.ensureContrast(view.palette().color(QPalette::Link).rgb()));
        cursor.setPosition(static_cast<int>(linkIndex));
        cursor.setPosition(static_cast<int>(linkIndex + message.runCommand.size()),
                           QTextCursor::KeepAnchor);
        // No-break spaces keep the command on one line.
        cursor.insertText(QString(message.runCommand).replace(u' ', QChar::Nbsp), format);
    }
    document->setTextWidth((view.viewport()->rect() - findingMargins).width());
    return document;
}

/// Paints makeRowDocument(), with a bar colored by finding type.
class FindingDelegate final : public QStyledItemDelegate
{
public:
    FindingDelegate(const FindingsModel &model, QListView *list)
        : QStyledItemDelegate(list)
        , m_model(model)
        , m_list(*list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        return {m_list.viewport()->width(),
                qCeil(makeRowDocument(m_model, index.row(), m_list)->size().height())
                    + findingMargins.top() + findingMargins.bottom()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const ThemeColors colors(option.palette);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, blendColors(colors.background, colors.accent, 0.16));
        if (const Finding *finding = m_model.getFinding(index.row()))
            painter->fillRect(option.rect.adjusted(2, 3, 6 - option.rect.width(), -3),
                              finding->type == Finding::Type::Format ? colors.warning
                                                                     : colors.mismatchHighlight);
        painter->save();
        painter->translate((option.rect - findingMargins).topLeft());
        makeRowDocument(m_model, index.row(), m_list)->drawContents(painter);
        painter->restore();
    }

private:
    const FindingsModel &m_model;
    const QListView &m_list;
};

} // namespace

FindingsView::FindingsView(FindingsModel &model, QWidget *parent)
    : QListView(parent)
    , m_model(model)
{
    setObjectName("findings");
    setAccessibleName(tr("Findings"));
    setModel(&model);
    setItemDelegate(new FindingDelegate(model, this));
    setResizeMode(QListView::Adjust);
    setWordWrap(true);
    setVerticalScrollMode(QListView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
}

void FindingsView::keyPressEvent(QKeyEvent *event)
{
    // Enter is handled here because a shortcut would also trigger on the Enter key that closes a
    // combo box's list.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (const std::optional<RunParameters> run =
            isEnter && currentIndex().isValid()
                ? m_model.getMessage(currentIndex().row()).suggestedRun
                : std::nullopt)
        emit runActivated(*run);
    else
        QListView::keyPressEvent(event);
}

std::optional<RunParameters> FindingsView::findLinkedRun(QPoint point) const
{
    const QModelIndex index = indexAt(point);
    if (!index.isValid() || !m_model.getMessage(index.row()).suggestedRun)
        return std::nullopt;
    const QString anchor = makeRowDocument(m_model, index.row(), *this)
                               ->documentLayout()
                               ->anchorAt(point - (visualRect(index) - findingMargins).topLeft());
    return anchor.isEmpty() ? std::nullopt : m_model.getMessage(index.row()).suggestedRun;
}

void FindingsView::mouseMoveEvent(QMouseEvent *event)
{
    viewport()->setCursor(findLinkedRun(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QListView::mouseMoveEvent(event);
}

void FindingsView::mouseReleaseEvent(QMouseEvent *event)
{
    QListView::mouseReleaseEvent(event);
    if (const std::optional<RunParameters> run = findLinkedRun(event->pos());
        run && event->button() == Qt::LeftButton)
        emit runActivated(*run);
}

} // namespace meadow
