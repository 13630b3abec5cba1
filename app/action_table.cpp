#include "app/action_table.h"

namespace meadow {

namespace {

ActionDescriptor makeSubmenu(ActionId id, const QString &title)
{
    return {.id = id, .text = title, .kind = ActionDescriptor::Kind::Submenu};
}

ActionDescriptor makeExternal(ActionId id, const QList<QKeySequence> &shortcuts = {})
{
    return {.id = id, .text = {}, .shortcuts = shortcuts, .kind = ActionDescriptor::Kind::External};
}

} // namespace

QList<MenuDescriptor> ActionTable::listMenus()
{
    // clang-format off
    return {
        {ActionId::FileMenu, tr("&File"), {
            {
                {ActionId::Open, tr("&Open…"), {QKeySequence::Open}},
                makeSubmenu(ActionId::RecentFilesMenu, tr("Open &Recent")),
                {ActionId::Save, tr("&Save Lesson"), {QKeySequence::Save}},
                {ActionId::SaveAs, tr("Save Lesson &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
            },
            {
                {ActionId::ExportTranscript, tr("&Export Transcript…"), {Qt::CTRL | Qt::Key_E}},
                {ActionId::ExportPopulations, tr("Export Pop&ulations…")},
                {ActionId::ExportImage, tr("Export a P&icture…"),
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
                {ActionId::ExportAnimation, tr("Export an A&nimation or a Web Page…")},
                {ActionId::Print, tr("&Print…"), {QKeySequence::Print}},
                {ActionId::ExportRules, tr("Export R&ules…")},
                {ActionId::ExportWorld, tr("Export &World…")},
                {ActionId::ExportLabWorld, tr("Export World for the Original &Lab…")},
            },
            {
                {ActionId::Quit, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}},
            },
        }},
        {ActionId::EditMenu, tr("&Edit"), {
            {
                makeExternal(ActionId::Undo, QKeySequence::keyBindings(QKeySequence::Undo)),
                makeExternal(ActionId::Redo, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}),
            },
            {
                {ActionId::CopyCycle, tr("&Copy Cycle"), {QKeySequence::Copy}},
                {ActionId::CopyAnnotatedCycle, tr("Copy Cycle with &Reasons"),
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
                {ActionId::CopyJavaCommand, tr("Copy the &java Command"), {Qt::CTRL | Qt::Key_J}},
            },
            {
                makeExternal(ActionId::Paint, {Qt::Key_P}),
                {ActionId::ClearGrid, tr("C&lear the World")},
                {ActionId::ResizeGrid, tr("Resi&ze the World…")},
                {ActionId::PasteGrid, tr("&Paste a Grid"), {QKeySequence::Paste}},
            },
            {
                makeExternal(ActionId::EditRules, {Qt::CTRL | Qt::Key_U}),
            },
        }},
        {ActionId::RunMenu, tr("&Run"), {
            {
                // PlaybackBar sets these shortcuts, which the Compare window shares.
                makeExternal(ActionId::PlaybackGroup),
            },
            {
                makeExternal(ActionId::FollowCreature, {Qt::Key_F}),
                makeExternal(ActionId::PinRun, {Qt::CTRL | Qt::Key_D}),
                makeExternal(ActionId::RandomizeSeed, {Qt::CTRL | Qt::Key_R}),
            },
            {
                {ActionId::ShowExperiment, tr("&Experiment with Many Seeds…"),
                 {Qt::CTRL | Qt::Key_M}},
            },
        }},
        {ActionId::ViewMenu, tr("&View"), {
            {
                makeExternal(ActionId::ShowSymbols, {Qt::Key_L}),
                makeExternal(ActionId::HighlightChanges, {Qt::Key_M}),
                makeExternal(ActionId::ShowBeforeAndAfter, {Qt::Key_B}),
            },
            {
                makeExternal(ActionId::ZoomOut, {Qt::Key_Minus}),
                makeExternal(ActionId::ZoomIn, {Qt::Key_Plus, Qt::Key_Equal}),
                makeExternal(ActionId::ZoomToFit, {Qt::Key_0}),
            },
            {
                {ActionId::IncreaseScale, tr("Lar&ger Interface"),
                 {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, Qt::ApplicationShortcut},
                {ActionId::DecreaseScale, tr("Sm&aller Interface"),
                 {Qt::CTRL | Qt::Key_Minus}, Qt::ApplicationShortcut},
                {ActionId::ResetScale, tr("&Usual Size"),
                 {Qt::CTRL | Qt::Key_0}, Qt::ApplicationShortcut},
            },
            {
                makeExternal(ActionId::PaneGroup),
            },
            {
                {ActionId::ResetLayout, tr("&Reset the Layout")},
                makeSubmenu(ActionId::ThemeMenu, tr("&Theme")),
                //: Append the English word "Language" in brackets, for users who cannot read the current language.
                makeSubmenu(ActionId::LanguageMenu, tr("La&nguage")),
            },
        }},
        {ActionId::TeachMenu, tr("&Teach"), {
            {
                {ActionId::TogglePresentation, tr("Pre&sent"), {Qt::Key_F5, Qt::Key_F11}},
                {ActionId::AnimateChanges, tr("Ani&mate Changes When Presenting"), {Qt::Key_A}},
            },
            {
                {ActionId::ShowWalkthrough, tr("&Cell by Cell"), {Qt::Key_F6}},
                {ActionId::ShowCellWalkthrough, tr("&This Square, Step by Step"),
                 {Qt::SHIFT | Qt::Key_F6}},
                {ActionId::ShowQuiz, tr("Pre&dict"), {Qt::Key_F7}},
                {ActionId::ShowRuleOverview, tr("Rule &Overview"), {Qt::Key_F8}},
                {ActionId::ToggleRuleFinder, tr("&Find an Example"), {QKeySequence::Find}},
                {ActionId::ExportWorksheets, tr("&Worksheets…")},
            },
            {
                {ActionId::NextBookmark, tr("&Next Bookmark"),
                 {Qt::CTRL | Qt::Key_Right, Qt::Key_N}},
                {ActionId::PreviousBookmark, tr("&Previous Bookmark"),
                 {Qt::CTRL | Qt::Key_Left, Qt::SHIFT | Qt::Key_N}},
            },
            {
                {ActionId::AddBookmark, tr("&Add Bookmark…"), {Qt::CTRL | Qt::Key_B}},
                {ActionId::EditBookmarkNote, tr("&Edit the Note…")},
                {ActionId::RemoveBookmark, tr("&Remove the Bookmark")},
            },
        }},
        {ActionId::CompareMenu, tr("&Compare"), {
            {
                {ActionId::CompareOutput, tr("&Compare a Student's Output…"),
                 {Qt::CTRL | Qt::Key_K}},
                {ActionId::CompareClipboard, tr("Compare the C&lipboard"),
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
                {ActionId::CheckProgram, tr("Check a &Program…"),
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_K}},
                {ActionId::GradeClass, tr("&Grade a Class…"), {Qt::CTRL | Qt::Key_G}},
                {ActionId::SaveTracer, tr("Save the HugLife &Tracer…")},
            },
        }},
        // MainWindow adds the items of the Examples menu.
        {ActionId::ExamplesMenu, tr("E&xamples"), {}},
        {ActionId::HelpMenu, tr("&Help"), {
            {
                {ActionId::ShowManual, tr("&Manual"), {Qt::Key_F1}, Qt::ApplicationShortcut},
                {ActionId::ShowTeacherGuide, tr("For &Teachers")},
                {ActionId::ShowStudentGuide, tr("For &Students")},
            },
            {
                {ActionId::About, tr("&About Meadow")},
                {ActionId::AboutQt, tr("About &Qt")},
            },
        }},
    };
    // clang-format on
}

QList<ActionDescriptor> ActionTable::listWindowActions()
{
    return {{ActionId::ExitPresentation, tr("Stop Presenting"), {Qt::Key_Escape}},
            {ActionId::TogglePresentedChart, tr("Show the Chart"), {Qt::Key_C}}};
}

} // namespace meadow
