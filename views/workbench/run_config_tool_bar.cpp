#include "views/workbench/run_config_tool_bar.h"

#include "model/builtin/builtin_registry.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "views/common/action_factory.h"
#include "views/common/widget_factory.h"
#include "views/workbench/density_dialog.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>

#include <array>

namespace meadow {

namespace {

QComboBox *makeComboBox(const char *objectName, const QString &accessibleName,
                        int minCharacterCount)
{
    auto *comboBox = new QComboBox;
    comboBox->setObjectName(objectName);
    comboBox->setAccessibleName(accessibleName);
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    comboBox->setMinimumContentsLength(minCharacterCount);
    comboBox->setMaxVisibleItems(20);
    return comboBox;
}

constexpr QLatin1String randomWorldKey("?");

} // namespace

template <typename Value>
void RunConfigToolBar::editConfigField(Value RunConfig::*field, Value value)
{
    RunConfig newConfig = m_config;
    newConfig.*field = std::move(value);
    if (newConfig != m_config)
        emit configEdited(newConfig);
}

RunConfigToolBar::RunConfigToolBar(QWidget *parent)
    : QToolBar(tr("Run"), parent)
    , m_rulesComboBox(makeComboBox("rules", tr("Rules"), 22))
    , m_worldComboBox(makeComboBox("worlds", tr("World"), 13))
    , m_sizeSpinBox(makeSpinBox("size", 1, limits::maxGridSize, 1))
    , m_cycleCountSpinBox(makeSpinBox("cycles", 0, limits::maxGuiCycleCount, 0))
    , m_seedEdit(new QLineEdit)
    , m_newSeedAction(makeAction(this, tr("New Random S&eed"), {}, u"dice"_s))
{
    setObjectName("setupBar");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    m_seedEdit->setObjectName("seed");
    m_seedEdit->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 21 + 8);
    addWidget(m_rulesComboBox);
    m_worldComboBoxAction = addWidget(m_worldComboBox);
    addLabeledField(*this, tr("Size"), m_sizeSpinBox);
    addLabeledField(*this, tr("Cycles"), m_cycleCountSpinBox);
    addLabeledField(*this, tr("Seed"), m_seedEdit);
    addWidget(makeActionButton(m_newSeedAction));
    for (QWidget *field : std::array<QWidget *, 3>{m_sizeSpinBox, m_cycleCountSpinBox, m_seedEdit})
        field->installEventFilter(this);

    connect(m_rulesComboBox, &QComboBox::activated, this, &RunConfigToolBar::selectRules);
    connect(m_worldComboBox, &QComboBox::activated, this, &RunConfigToolBar::selectWorld);
    connect(m_sizeSpinBox, &QSpinBox::valueChanged, this,
            [this](int size) { editConfigField(&RunConfig::size, size); });
    connect(m_cycleCountSpinBox, &QSpinBox::valueChanged, this,
            [this](int cycleCount) { editConfigField(&RunConfig::cycleCount, cycleCount); });
    connect(m_seedEdit, &QLineEdit::editingFinished, this, &RunConfigToolBar::commitSeed);
    connect(m_newSeedAction, &QAction::triggered, this,
            [this] { editConfigField(&RunConfig::seed, RunConfig::generateSeed()); });
}

void RunConfigToolBar::setConfig(const RunConfig &config)
{
    // Update only the changed fields, so that a growing cycle count does not overwrite text being
    // typed.
    const RunConfig previousConfig = std::exchange(m_config, config);
    if (config.rules != previousConfig.rules)
        populateRuleSets();
    if (config.rules != previousConfig.rules || config.initialState != previousConfig.initialState)
        populateWorlds();
    if (config.size != previousConfig.size)
        m_sizeSpinBox->setValue(config.size);
    if (config.cycleCount != previousConfig.cycleCount)
        m_cycleCountSpinBox->setValue(config.cycleCount);
    if (config.seed != previousConfig.seed || !previousConfig.rules)
        m_seedEdit->setText(QString::number(config.seed));
}

void RunConfigToolBar::addToolActions(const QList<QAction *> &toolActions)
{
    auto *spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(spacer);
    for (QAction *toolAction : toolActions) {
        QToolButton *button = makeActionButton(toolAction);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        addWidget(button);
    }
}

void RunConfigToolBar::populateRuleSets()
{
    m_rulesComboBox->clear();
    for (const auto &[name, title] : builtin::getRuleSetTitles())
        m_rulesComboBox->addItem(title, name);
    if (m_config.rules->getMetadata().isModified
        || m_rulesComboBox->findText(m_config.rules->getDisplayTitle()) < 0)
        m_rulesComboBox->insertItem(0, m_config.rules->getDisplayTitle());
    m_rulesComboBox->setCurrentIndex(m_rulesComboBox->findText(m_config.rules->getDisplayTitle()));
    m_rulesComboBox->view()->setMinimumWidth(m_rulesComboBox->view()->sizeHintForColumn(0) + 24);
}

void RunConfigToolBar::populateWorlds()
{
    m_worldComboBox->clear();
    if (m_config.initialState)
        m_worldComboBox->addItem(m_config.initialState->name.isEmpty()
                                     ? tr("Your own world")
                                     : m_config.initialState->name);
    for (const QString &name : builtin::getWorldNames(*m_config.rules)) {
        if (m_config.initialState && m_config.initialState->name == name
            && *m_config.initialState == builtin::loadWorld(name, *m_config.rules))
            m_worldComboBox->removeItem(0);
        m_worldComboBox->addItem(name, name);
    }
    m_worldComboBox->addItem(m_config.rules->getDefaultDensities().isEmpty() ? tr("Random world")
                                                                             : tr("Random world…"),
                             randomWorldKey);
    m_worldComboBox->setCurrentIndex(
        m_config.initialState ? std::max(0, m_worldComboBox->findText(m_config.initialState->name))
                              : m_worldComboBox->count() - 1);
    m_worldComboBoxAction->setVisible(m_worldComboBox->count() > 1
                                      || !m_config.rules->getDefaultDensities().isEmpty());
}

void RunConfigToolBar::selectRules(int index)
{
    const QString name = m_rulesComboBox->itemData(index).toString();
    // Restore the current rule set's item until the new selection is applied by setConfig().
    populateRuleSets();
    emit inputCommitted();
    if (!name.isEmpty())
        emit rulesSelected(name);
}

void RunConfigToolBar::selectWorld(int index)
{
    const QString name = m_worldComboBox->itemData(index).toString();
    populateWorlds();
    emit inputCommitted();
    if (name == randomWorldKey) {
        selectRandomWorld();
    } else if (!name.isEmpty()) {
        const auto initialState =
            std::make_shared<InitialState>(builtin::loadWorld(name, *m_config.rules));
        emit configEdited(
            {m_config.rules, initialState->size, m_config.cycleCount, m_config.seed, initialState});
    }
}

void RunConfigToolBar::selectRandomWorld()
{
    const auto applyDensities = [this](const Densities &densities) {
        emit configEdited({m_config.rules, m_config.size, m_config.cycleCount, m_config.seed,
                           nullptr, densities});
    };
    if (m_config.rules->getDefaultDensities().isEmpty()) {
        applyDensities({});
        return;
    }
    auto *dialog = new DensityDialog(m_config, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [dialog, applyDensities] { applyDensities(dialog->getDensities()); });
    dialog->open();
}

bool RunConfigToolBar::eventFilter(QObject *watched, QEvent *event)
{
    // On X11, text fields consume Ctrl+B, D, E, F, K and U as Emacs bindings. Reserve the keys for
    // the menu shortcuts.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *keyEvent = static_cast<QKeyEvent *>(event);
        return keyEvent->modifiers() == Qt::ControlModifier
               && QList<int>{Qt::Key_B, Qt::Key_D, Qt::Key_E, Qt::Key_F, Qt::Key_K, Qt::Key_U}
                      .contains(keyEvent->key());
    }
    return QToolBar::eventFilter(watched, event);
}

void RunConfigToolBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit inputCommitted();
    else
        QToolBar::keyPressEvent(event);
}

void RunConfigToolBar::commitSeed()
{
    try {
        if (!m_seedEdit->text().trimmed().isEmpty())
            editConfigField(&RunConfig::seed, RunConfig::parseSeed(m_seedEdit->text()));
    } catch (const UserError &error) {
        emit inputRejected(error.getMessage());
    }
    m_seedEdit->setText(QString::number(m_config.seed));
}

} // namespace meadow
