#pragma once

#include <QFrame>

class QLabel;

namespace meadow {

/// Shows the current bookmark's note and the buttons for the previous and next bookmark.
class BookmarkBar : public QFrame
{
    Q_OBJECT

public:
    BookmarkBar(QAction *previousAction, QAction *nextAction, QWidget *parent = nullptr);

    /// `bookmarkNumber` is 1-based; 0 means before the first bookmark. Hides the bar if
    /// `bookmarkCount` is 0.
    void setBookmark(int bookmarkNumber, int bookmarkCount, const QString &note);
    /// Dims the note if `isAtBookmark` is false, i.e. the user has navigated away from the
    /// bookmark.
    void setAtBookmark(bool isAtBookmark);

private:
    QLabel *m_numberLabel;
    QLabel *m_noteLabel;
};

} // namespace meadow
