#pragma once

#include <QCoreApplication>
#include <QKeySequence>
#include <QList>

namespace meadow {

/// Identifies a command, a group of commands or a menu of the main window.
enum class ActionId {
    FileMenu,
    Open,
    RecentFilesMenu,
    Save,
    SaveAs,
    ExportTranscript,
    ExportPopulations,
    ExportImage,
    ExportAnimation,
    Print,
    ExportRules,
    ExportWorld,
    ExportLabWorld,
    Quit,

    EditMenu,
    Undo,
    Redo,
    CopyCycle,
    CopyAnnotatedCycle,
    CopyJavaCommand,
    Paint,
    ClearGrid,
    ResizeGrid,
    PasteGrid,
    EditRules,

    RunMenu,
    PlaybackGroup,
    FollowCreature,
    PinRun,
    RandomizeSeed,
    ShowExperiment,

    ViewMenu,
    ShowSymbols,
    HighlightChanges,
    ShowBeforeAndAfter,
    ZoomOut,
    ZoomIn,
    ZoomToFit,
    IncreaseScale,
    DecreaseScale,
    ResetScale,
    PaneGroup,
    ResetLayout,
    ThemeMenu,
    LanguageMenu,

    TeachMenu,
    TogglePresentation,
    AnimateChanges,
    ShowRuleOverview,
    ShowWalkthrough,
    ShowCellWalkthrough,
    ShowQuiz,
    ToggleRuleFinder,
    ExportWorksheets,
    NextBookmark,
    PreviousBookmark,
    AddBookmark,
    EditBookmarkNote,
    RemoveBookmark,

    CompareMenu,
    CompareOutput,
    CompareClipboard,
    CheckProgram,
    GradeClass,
    SaveTracer,

    ExamplesMenu,

    HelpMenu,
    ShowManual,
    ShowTeacherGuide,
    ShowStudentGuide,
    About,
    AboutQt,

    ExitPresentation,
    TogglePresentedChart,
};

struct ActionDescriptor
{
    enum class Kind {
        Command,
        Submenu,
        /// The actions belong to a widget or the undo stack, which also sets their text.
        External,
    };

    ActionId id{};
    QString text;
    /// If empty, an external action keeps its own shortcuts.
    QList<QKeySequence> shortcuts;
    Qt::ShortcutContext shortcutContext = Qt::WindowShortcut;
    Kind kind = Kind::Command;
};

struct MenuDescriptor
{
    ActionId id{};
    QString title;
    QList<QList<ActionDescriptor>>
        sections; ///< The menu's actions, grouped into sections with a separator between sections.
};

/// The ids, texts, default shortcuts and menu layout of the main window's commands.
struct ActionTable
{
    Q_DECLARE_TR_FUNCTIONS(meadow::ActionTable)

public:
    static QList<MenuDescriptor> listMenus();
    /// Returns the commands that have a shortcut but no menu item.
    static QList<ActionDescriptor> listWindowActions();
};

} // namespace meadow
