#include "views/workbench/bookmark_bar.h"

#include "views/common/action_factory.h"
#include "views/common/widget_factory.h"

namespace meadow {

BookmarkBar::BookmarkBar(QAction *previousAction, QAction *nextAction, QWidget *parent)
    : QFrame(parent)
    , m_numberLabel(makePlainLabel())
    , m_noteLabel(makePlainLabel())
{
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_numberLabel->setObjectName("bookmarkNumber");
    m_noteLabel->setObjectName("bookmarkNote");
    m_noteLabel->setWordWrap(true);
    QFont noteFont = font();
    noteFont.setPointSizeF(noteFont.pointSizeF() * 1.2);
    m_noteLabel->setFont(noteFont);
    // Reserve two lines so that the grid does not shift when the note changes.
    m_noteLabel->setMinimumHeight(2 * QFontMetrics(noteFont).lineSpacing());
    m_noteLabel->setMaximumHeight(8 * QFontMetrics(noteFont).lineSpacing());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    auto *rowLayout = new QHBoxLayout(this);
    rowLayout->setContentsMargins(10, 2, 4, 2);
    rowLayout->addWidget(m_noteLabel, 1);
    for (QAction *action : {previousAction, nextAction}) {
        QToolButton *button = makeActionButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setAutoRaise(false);
        rowLayout->addWidget(button);
        if (action == previousAction)
            rowLayout->addWidget(m_numberLabel);
    }
    hide();
}

void BookmarkBar::setBookmark(int bookmarkNumber, int bookmarkCount, const QString &note)
{
    m_numberLabel->setText(tr("%1 of %2").arg(bookmarkNumber).arg(bookmarkCount));
    m_noteLabel->setText(
        bookmarkNumber == 0
            ? tr("This lesson has %n bookmark(s). Press Next to begin.", nullptr, bookmarkCount)
            : note);
    setVisible(bookmarkCount > 0);
}

void BookmarkBar::setAtBookmark(bool isAtBookmark)
{
    m_noteLabel->setForegroundRole(isAtBookmark ? QPalette::Text : QPalette::PlaceholderText);
}

} // namespace meadow
