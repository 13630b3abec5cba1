#include "views/controls/playback_bar.h"

#include "model/core/string_utils.h"
#include "views/common/action_factory.h"
#include "views/common/svg_icons.h"
#include "views/common/widget_factory.h"

#include <QAction>
#include <QProgressBar>
#include <QProxyStyle>
#include <QSlider>

namespace meadow {

namespace {

constexpr int progressBarDelayMs = 150;

/// Makes a left click on the groove set the slider to the clicked position.
class AbsoluteSetSliderStyle final : public QProxyStyle
{
public:
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
};

QSlider *makeSlider(const char *objectName, const QString &accessibleName)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(objectName);
    slider->setAccessibleName(accessibleName);
    auto *style = new AbsoluteSetSliderStyle;
    style->setParent(slider);
    slider->setStyle(style);
    return slider;
}

} // namespace

PlaybackBar::PlaybackBar(PlaybackController &player, PlaybackTimer &playbackTimer, QWidget *parent)
    : QWidget(parent)
    , m_player(player)
    , m_playbackTimer(playbackTimer)
    , m_positionLabel(makePlainLabel())
    , m_cycleSlider(makeSlider("scrubber", tr("Cycle")))
    , m_seekProgressBar(new QProgressBar)
    , m_speedSlider(makeSlider("speed", tr("Speed")))
    , m_speedLabel(makePlainLabel())
{
    createActions();
    m_positionLabel->setObjectName("position");
    m_seekProgressBar->setRange(0, BackgroundTask::progressStepCount);
    m_seekProgressBar->setMaximumWidth(120);
    m_seekProgressBar->hide();
    m_speedSlider->setRange(0, PlaybackTimer::stepsPerSecond.size() - 1);
    m_speedSlider->setFixedWidth(96);
    m_speedLabel->setMinimumWidth(fontMetrics().horizontalAdvance(
        tr("%L1 a second").arg(PlaybackTimer::stepsPerSecond.back())));

    auto *rowLayout = new QHBoxLayout(this);
    rowLayout->setContentsMargins({});
    rowLayout->setSpacing(0);
    for (QAction *action : {m_firstCycleAction, m_previousCycleAction, m_previousTicAction,
                            m_playAction, m_nextTicAction, m_nextCycleAction, m_lastCycleAction}) {
        QToolButton *button = makeActionButton(action);
        button->setIconSize({24, 24});
        rowLayout->addWidget(button);
    }
    for (QWidget *widget :
         QList<QWidget *>{m_positionLabel, m_cycleSlider, m_seekProgressBar,
                          makePlainLabel(tr("Speed")), m_speedSlider, m_speedLabel}) {
        rowLayout->addSpacing(widget == m_seekProgressBar ? 4 : 8);
        rowLayout->addWidget(widget, widget == m_cycleSlider ? 1 : 0);
    }

    connect(m_cycleSlider, &QSlider::valueChanged, this,
            [this](int cycle) { m_player.seekTo({cycle}); });
    connect(m_speedSlider, &QSlider::valueChanged, &playbackTimer, &PlaybackTimer::setSpeedIndex);
    connect(&player, &PlaybackController::configChanged, this, &PlaybackBar::updatePosition);
    connect(&player, &PlaybackController::targetTimeChanged, this, &PlaybackBar::updatePosition);
    connect(&player, &PlaybackController::targetTimeChanged, this, [this] { m_seekTimer.start(); });
    connect(&player, &PlaybackController::seekProgressed, this, &PlaybackBar::updateSeekProgress);
    connect(&player, &PlaybackController::transitionChanged, m_seekProgressBar, &QWidget::hide);
    connect(&player, &PlaybackController::failed, m_seekProgressBar, &QWidget::hide);
    connect(&playbackTimer, &PlaybackTimer::playingChanged, this, &PlaybackBar::updatePlayAction);
    connect(&playbackTimer, &PlaybackTimer::speedChanged, this, &PlaybackBar::updateSpeed);
    updatePlayAction(playbackTimer.isPlaying());
    updateSpeed(playbackTimer.getSpeedIndex());
}

void PlaybackBar::createActions()
{
    const auto addMenuAction = [this](const QString &text, const QList<QKeySequence> &shortcuts,
                                      const QString &iconName, auto handler) {
        QAction *action = makeAction(this, text, shortcuts, iconName);
        action->setObjectName(iconName);
        connect(action, &QAction::triggered, this, handler);
        m_menuActions += action;
        return action;
    };
    const auto makePausingHandler = [this](auto changePosition) {
        return [this, changePosition] {
            m_playbackTimer.setPlaying(false);
            changePosition();
        };
    };
    const auto addMenuSeparator = [&] { addMenuAction({}, {}, {}, [] {})->setSeparator(true); };

    m_playAction = addMenuAction({}, {Qt::Key_Space}, u"play"_s, [this] {
        m_playbackTimer.setPlaying(!m_playbackTimer.isPlaying());
    });
    m_ticByTicAction = addMenuAction(tr("Play Tic &by Tic"), {Qt::Key_T}, {}, [] {});
    m_ticByTicAction->setObjectName("ticByTic");
    m_ticByTicAction->setCheckable(true);
    connect(m_ticByTicAction, &QAction::toggled, this, &PlaybackBar::updateTicStepping);
    addMenuSeparator();
    m_nextTicAction =
        addMenuAction(tr("Next &Tic"), {Qt::Key_K, Qt::SHIFT | Qt::Key_PageDown}, u"tic-forward"_s,
                      makePausingHandler([this] { m_player.stepTics(1); }));
    m_previousTicAction =
        addMenuAction(tr("Previous T&ic"), {Qt::Key_J, Qt::SHIFT | Qt::Key_PageUp}, u"tic-back"_s,
                      makePausingHandler([this] { m_player.stepTics(-1); }));
    m_nextCycleAction =
        addMenuAction(tr("&Next Cycle"), {Qt::Key_PageDown, Qt::Key_Period}, u"forward"_s,
                      makePausingHandler([this] { m_player.stepCycles(1); }));
    m_previousCycleAction =
        addMenuAction(tr("P&revious Cycle"), {Qt::Key_PageUp, Qt::Key_Comma}, u"back"_s,
                      makePausingHandler([this] { m_player.stepCycles(-1); }));
    m_firstCycleAction = addMenuAction(tr("&First Cycle"), {Qt::Key_Home}, u"first"_s,
                                       makePausingHandler([this] { m_player.seekTo({0}); }));
    m_lastCycleAction = addMenuAction(
        tr("&Last Cycle"), {Qt::Key_End}, u"last"_s,
        makePausingHandler([this] { m_player.seekTo({m_player.getConfig().cycleCount}); }));
    addMenuSeparator();
    addMenuAction(tr("F&aster"), {Qt::Key_BracketRight}, {},
                  [this] { m_playbackTimer.setSpeedIndex(m_playbackTimer.getSpeedIndex() + 1); });
    addMenuAction(tr("&Slower"), {Qt::Key_BracketLeft}, {},
                  [this] { m_playbackTimer.setSpeedIndex(m_playbackTimer.getSpeedIndex() - 1); });
}

void PlaybackBar::updatePosition()
{
    const int cycle = m_player.getTargetTime().cycle;
    const int lastCycle = m_player.getConfig().cycleCount;
    const QString formatString = tr("Cycle %L1 of %L2");
    m_positionLabel->setText(formatString.arg(cycle).arg(lastCycle));
    // Reserve the width of the longest text so that the slider does not shift during a drag.
    m_positionLabel->setMinimumWidth(
        fontMetrics().horizontalAdvance(formatString.arg(lastCycle).arg(lastCycle)) + 4);
    const QSignalBlocker blocker(m_cycleSlider);
    m_cycleSlider->setRange(0, lastCycle);
    m_cycleSlider->setValue(cycle);
    m_firstCycleAction->setEnabled(cycle > 0);
    m_previousCycleAction->setEnabled(cycle > 0);
    m_previousTicAction->setEnabled(cycle > 0);
    m_nextCycleAction->setEnabled(m_player.getTargetTime()
                                  != SimulationTime{m_player.getMaxCycle()});
    for (QAction *action : {m_previousTicAction, m_nextTicAction, m_ticByTicAction})
        action->setVisible(m_player.getConfig().rules->hasTics());
    updateTicStepping();
    m_lastCycleAction->setEnabled(m_player.getTargetTime() != SimulationTime{lastCycle});
}

void PlaybackBar::updateTicStepping()
{
    // m_ticByTicAction stays checked while it is hidden for rules without tics.
    m_playbackTimer.setTicStepping(m_ticByTicAction->isVisible() && m_ticByTicAction->isChecked());
}

void PlaybackBar::updatePlayAction(bool isPlaying)
{
    m_playAction->setText(isPlaying ? tr("&Pause") : tr("&Play"));
    m_playAction->setIcon(makeThemedIcon(isPlaying ? u"pause"_s : u"play"_s));
}

void PlaybackBar::updateSpeed(int speedIndex)
{
    m_speedSlider->setValue(speedIndex);
    //: Playback speed in steps per second.
    m_speedLabel->setText(tr("%L1 a second").arg(PlaybackTimer::stepsPerSecond.at(speedIndex)));
}

void PlaybackBar::updateSeekProgress(int completedSteps)
{
    m_seekProgressBar->setValue(completedSteps);
    if (m_player.isSeeking() && m_seekTimer.hasExpired(progressBarDelayMs)
        && !m_cycleSlider->isSliderDown())
        m_seekProgressBar->show();
}

} // namespace meadow
