#pragma once

#include "app/document.h"

class QAction;

namespace meadow {

class ActionRegistry;
class BookmarkBar;

/// Handles the actions that edit a lesson's bookmarks and navigate between them.
class BookmarkController : public QObject
{
    Q_OBJECT

public:
    BookmarkController(const ActionRegistry &actions, Document &document, QWidget *window);

    /// Returns the bookmark bar, which the caller must add to the window.
    BookmarkBar *getBookmarkBar() const { return m_bookmarkBar; }

private:
    void goToBookmark(int index);
    bool isAtBookmark() const;
    void updateControls();
    void showNoteDialog(const QString &title, const QString &note,
                        const std::function<void(Lesson &, const QString &)> &applyNote);
    void addBookmark();
    void editNote();
    void removeBookmark();

    Document &m_document;
    QWidget *m_window;
    QAction *m_previousAction;
    QAction *m_nextAction;
    QAction *m_editAction;
    QAction *m_removeAction;
    BookmarkBar *m_bookmarkBar;
    int m_currentIndex = -1;
};

} // namespace meadow
