#include "views/editor/rule_editor.h"

#include "model/core/string_utils.h"
#include "views/common/svg_icons.h"
#include "views/common/text_utils.h"
#include "views/common/theme_colors.h"
#include "views/common/widget_factory.h"
#include "views/editor/line_number_text_edit.h"
#include "views/editor/rule_form_page.h"

#include <QAction>
#include <QTabWidget>
#include <QTextBlock>
#include <QToolButton>

namespace meadow {

RuleEditor::RuleEditor(RuleEditSession &session, QAction *toggleAction, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_tabWidget(new QTabWidget)
    , m_textEdit(new LineNumberTextEdit)
    , m_statusLabel(makePlainLabel())
{
    m_textEdit->setObjectName("ruleText");
    m_textEdit->setAccessibleName(tr("The rules as text"));
    m_textEdit->setFont(makeMonospaceFont(font()));
    m_textEdit->setTabChangesFocus(true);
    m_tabWidget->setObjectName("editorTabs");
    m_tabWidget->addTab(new RuleFormPage(session), tr("Species and rules"));
    m_tabWidget->addTab(m_textEdit, tr("Text"));
    auto *closeButton = new QToolButton;
    closeButton->setText(tr("Close the Rule Editor"));
    closeButton->setToolTip(closeButton->text());
    closeButton->setIcon(makeThemedIcon(u"close"_s));
    closeButton->setAutoRaise(true);
    m_tabWidget->setCornerWidget(closeButton);
    m_statusLabel->setObjectName("ruleStatus");
    m_statusLabel->setWordWrap(true);
    m_statusLabel->setAlignment(Qt::AlignTop);
    m_statusLabel->setMinimumHeight(3 * fontMetrics().height());

    auto *columnLayout = new QVBoxLayout(this);
    columnLayout->setContentsMargins({});
    columnLayout->addWidget(m_tabWidget, 1);
    columnLayout->addWidget(m_statusLabel);

    connect(closeButton, &QToolButton::clicked, toggleAction, &QAction::trigger);
    connect(m_textEdit, &QPlainTextEdit::textChanged, this,
            [this] { m_session.editText(m_textEdit->toPlainText()); });
    connect(m_tabWidget, &QTabWidget::currentChanged, this, &RuleEditor::updateDiagnostics);
    connect(&session, &RuleEditSession::textReplaced, this, &RuleEditor::updateText);
    connect(&session, &RuleEditSession::diagnosticsChanged, this, &RuleEditor::updateDiagnostics);
}

void RuleEditor::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        updateDiagnostics();
}

void RuleEditor::updateText()
{
    const QSignalBlocker blocker(m_textEdit);
    m_textEdit->setPlainText(m_session.getText());
}

void RuleEditor::updateDiagnostics()
{
    // Disable the form tab while it is stale, because editing it would overwrite newer text.
    m_tabWidget->setTabEnabled(0, m_session.isDocumentCurrent());
    highlightDiagnostics();

    const ThemeColors colors(palette());
    const QList<RuleEditSession::Diagnostic> &diagnostics = m_session.getDiagnostics();
    const bool isError = !diagnostics.isEmpty() && diagnostics.first().isError;
    QStringList lines;
    for (const RuleEditSession::Diagnostic &diagnostic : diagnostics.mid(0, 2))
        lines += formatDiagnosticMessage(diagnostic);
    if (isError)
        lines += tr("Until this is mended, the last good rules keep running.");
    m_statusLabel->setText(lines.isEmpty() ? tr("These rules are running.") : lines.join(u'\n'));
    QPalette statusPalette;
    if (isError)
        statusPalette.setColor(QPalette::WindowText, colors.error);
    m_statusLabel->setPalette(statusPalette);
}

QString RuleEditor::formatDiagnosticMessage(const RuleEditSession::Diagnostic &diagnostic) const
{
    const FieldPath fieldPath = diagnostic.fieldPath.value_or(FieldPath());
    if (m_tabWidget->currentWidget() == m_textEdit)
        return tr("Line %1, column %2: %3")
            .arg(diagnostic.sourceLocation.line)
            .arg(diagnostic.sourceLocation.column)
            .arg(diagnostic.message);
    const QString name =
        m_session.getDocument().species.value(fieldPath.speciesIndex).values.value(u"name"_s);
    if (fieldPath.ruleIndex >= 0)
        return tr("Rule %1 of \"%2\": %3")
            .arg(QString::number(fieldPath.ruleIndex + 1), name, diagnostic.message);
    return name.isEmpty() ? diagnostic.message : tr("\"%1\": %2").arg(name, diagnostic.message);
}

void RuleEditor::highlightDiagnostics()
{
    const ThemeColors colors(palette());
    QList<QTextEdit::ExtraSelection> selections;
    for (const RuleEditSession::Diagnostic &diagnostic : m_session.getDiagnostics().mid(0, 100)) {
        const QTextBlock block =
            m_textEdit->document()->findBlockByNumber(diagnostic.sourceLocation.line - 1);
        if (!block.isValid())
            continue;
        const QColor severityColor = diagnostic.isError ? colors.error : colors.warning;
        QTextEdit::ExtraSelection selection{QTextCursor(block), {}};
        selection.format.setBackground(blendColors(colors.background, severityColor, 0.15));
        selection.format.setProperty(QTextFormat::FullWidthSelection, true);
        selections += selection;

        selection.cursor.setPosition(
            block.position()
            + std::clamp(diagnostic.sourceLocation.column - 1, 0, block.length() - 1));
        selection.cursor.setPosition(
            std::min(selection.cursor.position() + 2, block.position() + block.length() - 1),
            QTextCursor::KeepAnchor);
        selection.format = {};
        selection.format.setBackground(blendColors(colors.background, severityColor, 0.5));
        selections += selection;
    }
    m_textEdit->setExtraSelections(selections);
}

} // namespace meadow
