#include "views/editor/line_number_text_edit.h"

#include "views/common/theme_colors.h"

#include <QPainter>
#include <QTextBlock>

namespace meadow {

LineNumberTextEdit::LineNumberTextEdit(QWidget *parent)
    : QPlainTextEdit(parent)
    , m_gutter(new QWidget(this))
{
    m_gutter->setObjectName("lineNumbers");
    m_gutter->installEventFilter(this);
    setLineWrapMode(NoWrap);
    connect(document(), &QTextDocument::blockCountChanged, this,
            &LineNumberTextEdit::updateGutterGeometry);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

bool LineNumberTextEdit::event(QEvent *event)
{
    const bool isHandled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        updateGutterGeometry();
    return isHandled;
}

bool LineNumberTextEdit::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void LineNumberTextEdit::updateGutterGeometry()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(blockCount()) + u' ');
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(QRect(contentsRect().topLeft(), QSize(width, contentsRect().height())));
}

void LineNumberTextEdit::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setFont(font());
    painter.setPen(ThemeColors(palette()).secondaryText);
    painter.setClipRect(0, 0, m_gutter->width(), viewport()->height());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF blockRect = blockBoundingGeometry(block).translated(contentOffset());
        if (blockRect.top() > viewport()->height())
            break;
        painter.drawText(QRectF(0, blockRect.top(), m_gutter->width() - 2, blockRect.height()),
                         Qt::AlignRight, QString::number(block.blockNumber() + 1));
    }
}

} // namespace meadow
