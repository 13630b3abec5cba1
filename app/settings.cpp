#include "app/settings.h"

#include "model/builtin/builtin_registry.h"
#include "model/core/string_utils.h"
#include "model/formats/lesson_file.h"
#include "model/rule_file/rule_document.h"
#include "model/rule_file/rule_serializer.h"
#include "views/common/interface_scale.h"
#include "views/compare/check_tool_bar.h"

#include <QAction>
#include <QBuffer>
#include <QMainWindow>
#include <QSettings>
#include <QSplitter>

namespace meadow {

namespace {

constexpr int settingsVersion = 1;
constexpr size_t maxStoredPlacementCount = 100'000;

bool hasCurrentVersion(const QSettings &settings)
{
    return settings.value("version").toInt() == settingsVersion;
}

const QObject *findMainWindow(const QObject *object)
{
    while (!qobject_cast<const QMainWindow *>(object))
        object = object->parent();
    return object;
}

template <typename Child>
QList<std::pair<QString, Child *>> listKeyedChildren(const QMainWindow &window)
{
    QList<std::pair<QString, Child *>> entries;
    for (Child *child : window.findChildren<Child *>()) {
        if (!child->objectName().isEmpty() && findMainWindow(child) == &window)
            entries += {u"layout/"_s + child->objectName(), child};
    }
    return entries;
}

} // namespace

void saveLayout(QSettings &settings, const QMainWindow &window)
{
    settings.setValue("version", settingsVersion);
    settings.setValue("layout/geometry", window.saveGeometry());
    settings.setValue("layout/scale", window.findChild<InterfaceScale *>()->getFactor());
    for (const auto &[key, splitter] : listKeyedChildren<QSplitter>(window))
        settings.setValue(key, splitter->saveState());
    for (const auto &[key, action] : listKeyedChildren<QAction>(window)) {
        if (action->isCheckable())
            settings.setValue(key, action->isChecked());
    }
}

void restoreLayout(const QSettings &settings, QMainWindow &window)
{
    if (!hasCurrentVersion(settings))
        return;
    window.findChild<InterfaceScale *>()->setFactor(settings.value("layout/scale", 1).toDouble());
    window.restoreGeometry(settings.value("layout/geometry").toByteArray());
    for (const auto &[key, splitter] : listKeyedChildren<QSplitter>(window))
        splitter->restoreState(settings.value(key).toByteArray());
    for (const auto &[key, action] : listKeyedChildren<QAction>(window)) {
        // QVariant::toBool() would convert a corrupt value to true.
        if (const QString value = settings.value(key).toString();
            action->isCheckable() && (value == u"true" || value == u"false"))
            action->setChecked(value == u"true");
    }
}

QString loadLanguageSetting()
{
    return QSettings().value("language").toString();
}

void saveLanguageSetting(const QString &languageCode)
{
    QSettings().setValue("language", languageCode);
}

bool markLessonHintShown(QSettings &settings)
{
    if (settings.contains("hints/lessons"))
        return false;
    settings.setValue("hints/lessons", true);
    return true;
}

void saveCheckSettings(QSettings &settings, const CheckToolBar &toolBar)
{
    const CheckSession::Request request = toolBar.getRequest();
    settings.setValue("version", settingsVersion);
    settings.setValue("check/program",
                      QStringList{request.directory, request.assignment.buildCommand,
                                  request.assignment.runCommand,
                                  request.assignment.input.value_or(QString()),
                                  request.assignment.classPath});
}

void restoreCheckSettings(const QSettings &settings, CheckToolBar &toolBar)
{
    if (const QStringList savedFields = settings.value("check/program").toStringList();
        hasCurrentVersion(settings) && savedFields.size() >= 3)
        toolBar.setRequest({savedFields.at(0),
                            {.buildCommand = savedFields.at(1),
                             .runCommand = savedFields.at(2),
                             .input = savedFields.value(3),
                             .classPath = savedFields.value(4)}});
}

void saveLastRun(QSettings &settings, const Document &document)
{
    const Lesson lesson = document.isModified() ? document.getSavedLesson() : document.getLesson();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    // The settings are read in full at every launch, so an initial state is stored only if its
    // placement count is below a limit.
    if (document.getPath().isEmpty()
        && (!lesson.config.initialState
            || lesson.config.initialState->placements.size() < maxStoredPlacementCount)
        && canSerializeRules(*lesson.config.rules))
        writeLesson(buffer, lesson);
    const ViewState viewState = document.getViewState();
    const Position position = viewState.selectedPosition.value_or(Position());
    settings.setValue("version", settingsVersion);
    settings.setValue("run/lesson", QString::fromUtf8(buffer.data()));
    settings.setValue("run/path", document.getPath());
    settings.setValue("run/moment", QPoint(viewState.time.cycle, viewState.time.tic));
    settings.setValue("run/square", QPoint(position.column, position.row));
}

bool restoreLastRun(const QSettings &settings, Document &document)
{
    if (!hasCurrentVersion(settings))
        return false;
    const QString path = settings.value("run/path").toString();
    const QPoint time = settings.value("run/moment").toPoint();
    const QPoint position = settings.value("run/square").toPoint();
    try {
        // Reads the lesson from its file if it has one, since the file may have been edited.
        LineReader reader({}, settings.value("run/lesson").toString());
        const Lesson lesson = path.isEmpty() ? readLesson(reader, builtin::findRuleSet)
                                             : readLessonFile(path, builtin::findRuleSet);
        document.openLesson(lesson, path, {std::max(0, time.x()), std::max(0, time.y())},
                            Position{position.y(), position.x()});
        return true;
    } catch (const UserError &) {
        return false;
    }
}

} // namespace meadow
