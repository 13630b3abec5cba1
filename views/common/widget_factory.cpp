#include "views/common/widget_factory.h"

#include "model/core/background_task.h"

#include <QProgressBar>
#include <QSpinBox>
#include <QToolBar>

namespace meadow {

QLabel *makePlainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel *makeHeadingLabel(const QString &text)
{
    QLabel *label = makePlainLabel(text);
    QFont font;
    font.setBold(true);
    label->setFont(font);
    // Clip a long heading instead of widening the window.
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLabel *makeSummaryLabel()
{
    QLabel *label = makeHeadingLabel();
    label->setObjectName("verdict");
    QFont largeFont = label->font();
    largeFont.setPointSizeF(largeFont.pointSizeF() * 1.35);
    label->setFont(largeFont);
    return label;
}

QProgressBar *makeTaskProgressBar()
{
    auto *progressBar = new QProgressBar;
    progressBar->setRange(0, BackgroundTask::progressStepCount);
    progressBar->setMaximumWidth(160);
    return progressBar;
}

QList<QAction *> addLabeledField(QToolBar &toolBar, const QString &text, QWidget *field)
{
    auto *label = new QLabel(text);
    label->setContentsMargins(10, 0, 4, 0);
    label->setBuddy(field);
    return {toolBar.addWidget(label), toolBar.addWidget(field)};
}

QWidget *makeLabeledField(const QString &text, QWidget *field)
{
    auto *label = new QLabel(text);
    label->setBuddy(field);
    return makeWidgetRow({label, field});
}

QWidget *makeWidgetRow(const QList<QWidget *> &widgets)
{
    auto *container = new QWidget;
    auto *rowLayout = new QHBoxLayout(container);
    rowLayout->setContentsMargins({});
    for (QWidget *widget : widgets) {
        if (widget)
            rowLayout->addWidget(widget);
        else
            rowLayout->addStretch();
    }
    return container;
}

QSpinBox *makeSpinBox(const char *name, int minimum, int maximum, int value)
{
    auto *spinBox = new QSpinBox;
    spinBox->setObjectName(name);
    spinBox->setRange(minimum, maximum);
    spinBox->setValue(value);
    spinBox->setKeyboardTracking(false);
    return spinBox;
}

QHBoxLayout *setUpPaneLayout(QWidget *pane, QWidget *heading, QWidget *body)
{
    auto *rowLayout = new QHBoxLayout;
    rowLayout->setContentsMargins(2, 0, 0, 0);
    rowLayout->addWidget(heading, 1);
    auto *columnLayout = new QVBoxLayout(pane);
    columnLayout->setContentsMargins({});
    columnLayout->setSpacing(3);
    columnLayout->addLayout(rowLayout);
    columnLayout->addWidget(body, 1);
    return rowLayout;
}

} // namespace meadow
