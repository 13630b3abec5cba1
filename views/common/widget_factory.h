#pragma once

#include <QHBoxLayout>
#include <QLabel>

class QProgressBar;
class QSpinBox;
class QToolBar;

/// Labels, fields and layouts that give the panes a consistent appearance.
namespace meadow {

/// Returns a label that never interprets `text` as rich text.
QLabel *makePlainLabel(const QString &text = {});
QLabel *makeHeadingLabel(const QString &text = {});
/// Returns a large heading label for a window's main result.
QLabel *makeSummaryLabel();
/// Returns a progress bar whose range matches BackgroundTask::progressChanged.
QProgressBar *makeTaskProgressBar();
/// Adds `field` and its label to `toolBar`, and returns the tool bar actions of both.
QList<QAction *> addLabeledField(QToolBar &toolBar, const QString &text, QWidget *field);

/// Returns a widget that contains a label followed by `field`, and is the parent of `field`.
QWidget *makeLabeledField(const QString &text, QWidget *field);
/// Returns a widget that lays out `widgets` horizontally. A null entry adds a stretch.
QWidget *makeWidgetRow(const QList<QWidget *> &widgets);
/// Returns a spin box that emits valueChanged only when typing is finished.
QSpinBox *makeSpinBox(const char *name, int minimum, int maximum, int value);

/// Lays out `pane` with a row for `heading` above `body`. Returns the row so that the caller can
/// add widgets.
QHBoxLayout *setUpPaneLayout(QWidget *pane, QWidget *heading, QWidget *body);

} // namespace meadow
