#include "app/controllers/bookmark_controller.h"

#include "app/action_registry.h"
#include "views/workbench/bookmark_bar.h"

#include <QAction>
#include <QInputDialog>
#include <QPlainTextEdit>

namespace meadow {

BookmarkController::BookmarkController(const ActionRegistry &actions, Document &document,
                                       QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_window(window)
    , m_previousAction(actions.getAction(ActionId::PreviousBookmark))
    , m_nextAction(actions.getAction(ActionId::NextBookmark))
    , m_editAction(actions.getAction(ActionId::EditBookmarkNote))
    , m_removeAction(actions.getAction(ActionId::RemoveBookmark))
    , m_bookmarkBar(new BookmarkBar(m_previousAction, m_nextAction))
{
    m_previousAction->setIconText(tr("Previous"));
    m_nextAction->setIconText(tr("Next"));
    connect(m_previousAction, &QAction::triggered, this,
            [this] { goToBookmark(isAtBookmark() ? m_currentIndex - 1 : m_currentIndex); });
    connect(m_nextAction, &QAction::triggered, this, [this] { goToBookmark(m_currentIndex + 1); });
    actions.connectAction(ActionId::AddBookmark, this, &BookmarkController::addBookmark);
    connect(m_editAction, &QAction::triggered, this, &BookmarkController::editNote);
    connect(m_removeAction, &QAction::triggered, this, &BookmarkController::removeBookmark);
    connect(&document, &Document::opened, this, [this] {
        m_currentIndex = -1;
        if (m_document.getPlayer().getTargetTime() == SimulationTime())
            goToBookmark(0);
        updateControls();
    });
    connect(&document, &Document::changed, this, &BookmarkController::updateControls);
    connect(&document.getPlayer(), &PlaybackController::transitionChanged, this,
            &BookmarkController::updateControls);

    // Restores the current bookmark when the window is recreated after a language change.
    const QList<Bookmark> bookmarks = document.getLesson().bookmarks;
    for (int index = 0; index < bookmarks.size() && m_currentIndex < 0; ++index) {
        if (bookmarks.at(index).time == document.getViewState().time
            && bookmarks.at(index).position == document.getViewState().selectedPosition)
            m_currentIndex = index;
    }
}

void BookmarkController::goToBookmark(int index)
{
    const QList<Bookmark> bookmarks = m_document.getLesson().bookmarks;
    if (index < 0 || index >= bookmarks.size())
        return;
    m_currentIndex = index;
    m_document.getRunSession().goTo(bookmarks.at(index).time, bookmarks.at(index).position);
    updateControls();
}

bool BookmarkController::isAtBookmark() const
{
    const SimulationTime bookmarkTime = m_document.getLesson().bookmarks.value(m_currentIndex).time;
    const PlaybackController &player = m_document.getPlayer();
    // The bookmark's tic may exceed the cycle's tic count if the cycle has become shorter.
    const bool isClampedToCycleEnd =
        player.isTransitionCurrent() && player.getTransition()->isCycleComplete()
        && bookmarkTime.cycle == player.getTargetTime().cycle
        && bookmarkTime.tic > player.getTargetTime().tic && player.getTargetTime().tic > 0;
    return m_currentIndex < 0 || bookmarkTime == player.getTargetTime() || isClampedToCycleEnd;
}

void BookmarkController::updateControls()
{
    const QList<Bookmark> bookmarks = m_document.getLesson().bookmarks;
    const int bookmarkCount = static_cast<int>(bookmarks.size());
    m_currentIndex = std::min(m_currentIndex, bookmarkCount - 1);
    m_bookmarkBar->setBookmark(m_currentIndex + 1, bookmarkCount,
                               translateRuleText(bookmarks.value(m_currentIndex).note));
    m_bookmarkBar->setAtBookmark(isAtBookmark());
    m_previousAction->setEnabled(m_currentIndex > 0 || !isAtBookmark());
    m_nextAction->setEnabled(m_currentIndex + 1 < bookmarkCount);
    m_editAction->setEnabled(m_currentIndex >= 0);
    m_removeAction->setEnabled(m_currentIndex >= 0);
}

void BookmarkController::showNoteDialog(
    const QString &title, const QString &note,
    const std::function<void(Lesson &, const QString &)> &applyNote)
{
    m_document.getPlaybackTimer().setPlaying(false);
    auto *dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("What should the class notice here?"));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setTextValue(note);
    auto *textEdit = dialog->findChild<QPlainTextEdit *>();
    textEdit->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    textEdit->setTabChangesFocus(true);
    dialog->addAction(QString(), Qt::CTRL | Qt::Key_Return, dialog, &QDialog::accept);
    dialog->resize(480, 220);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, title, applyNote](const QString &text) {
                Lesson lesson = m_document.getLesson();
                applyNote(lesson, text.trimmed());
                m_document.applyChange(title, lesson);
            });
    dialog->open();
}

void BookmarkController::addBookmark()
{
    showNoteDialog(tr("Add Bookmark"), {}, [this](Lesson &lesson, const QString &note) {
        // The selection may still refer to a grid larger than that of the lesson.
        const Position position = m_document.getSelection().getPosition();
        lesson.bookmarks.insert(++m_currentIndex,
                                {m_document.getPlayer().getTargetTime(),
                                 position.isInside(lesson.config.size) ? position : Position(),
                                 note});
    });
}

void BookmarkController::editNote()
{
    showNoteDialog(tr("Edit the Note"),
                   translateRuleText(m_document.getLesson().bookmarks.at(m_currentIndex).note),
                   [this](Lesson &lesson, const QString &note) {
                       // A pending file load may have replaced the lesson while the dialog was
                       // open.
                       if (m_currentIndex >= 0)
                           lesson.bookmarks[m_currentIndex].note = note;
                   });
}

void BookmarkController::removeBookmark()
{
    Lesson lesson = m_document.getLesson();
    lesson.bookmarks.removeAt(m_currentIndex);
    m_document.applyChange(tr("Remove the Bookmark"), lesson);
    goToBookmark(m_currentIndex);
}

} // namespace meadow
