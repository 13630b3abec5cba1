#include "views/help/help_window.h"

#include "model/core/string_utils.h"
#include "model/core/translations.h"
#include "views/common/action_factory.h"
#include "views/common/widget_factory.h"
#include "views/common/window_utils.h"
#include "views/help/manual_view.h"

#include <QLineEdit>
#include <QListWidget>

namespace meadow {

HelpWindow::HelpWindow(QWidget *parent)
    : QMainWindow(parent)
    , m_searchEdit(new QLineEdit)
    , m_pageList(new QListWidget)
    , m_statusLabel(makePlainLabel())
    , m_view(new ManualView)
{
    setWindowTitle(tr("Manual"));
    addAction(tr("Close"), this, &QWidget::close)
        ->setShortcuts({Qt::Key_Escape, QKeySequence(QKeySequence::Close)});
    addAction(tr("Search"), QKeySequence::Find, m_searchEdit, qOverload<>(&QWidget::setFocus));
    QAction *backAction = makeAction(this, tr("Back"), {QKeySequence::Back}, u"back"_s);
    backAction->setEnabled(false);

    m_searchEdit->setObjectName("search");
    m_searchEdit->setPlaceholderText(tr("Search"));
    m_searchEdit->setAccessibleName(tr("Search"));
    m_searchEdit->setClearButtonEnabled(true);
    m_pageList->setObjectName("contents");
    m_pageList->setAccessibleName(tr("Pages"));
    m_pageList->setSpacing(3);
    for (const ManualPage &page : std::as_const(m_pages))
        m_pageList->addItem(page.title);
    m_statusLabel->setObjectName("status");
    m_statusLabel->setWordWrap(true);

    auto *sidePanel = new QWidget;
    setUpPaneLayout(sidePanel, makeWidgetRow({makeActionButton(backAction), m_searchEdit}),
                    m_pageList);
    sidePanel->layout()->addWidget(m_statusLabel);
    sidePanel->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 28);
    setCentralWidget(makeWidgetRow({sidePanel, m_view}));
    centralWidget()->layout()->setContentsMargins(8, 8, 8, 8);
    m_view->setFocus();

    connect(backAction, &QAction::triggered, m_view, &QTextBrowser::backward);
    connect(m_view, &QTextBrowser::backwardAvailable, backAction, &QAction::setEnabled);
    connect(m_view, &QTextBrowser::sourceChanged, this, &HelpWindow::selectPageItem);
    connect(m_searchEdit, &QLineEdit::textChanged, this, &HelpWindow::searchPages);
    connect(m_pageList, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_view->setSource(m_pages.at(row).url);
    });
    resizeWithinScreen(*this, {1000, 700});
}

void HelpWindow::showPage(const QString &path)
{
    m_searchEdit->clear();
    m_view->setSource(ManualPage::makeUrl(path));
    searchPages({});
}

void HelpWindow::searchPages(const QString &query)
{
    QList<int> matchingRows;
    for (int row = 0; row < m_pages.size(); ++row) {
        if (m_pages.at(row).markdown.simplified().contains(query.simplified(), Qt::CaseInsensitive))
            matchingRows += row;
        m_pageList->setRowHidden(row, !matchingRows.contains(row));
    }
    if (!matchingRows.isEmpty() && !matchingRows.contains(m_pageList->currentRow()))
        m_pageList->setCurrentRow(matchingRows.first());
    m_view->setSearchQuery(query.simplified());

    m_statusLabel->setText(matchingRows.isEmpty() ? tr("No page has these words.")
                                                  : tr("The manual is in English."));
    m_statusLabel->setVisible(matchingRows.isEmpty() || getInstalledLanguage() != u"en");
}

void HelpWindow::selectPageItem(const QUrl &url)
{
    const auto it =
        std::ranges::find(m_pages, url.adjusted(QUrl::RemoveFragment), &ManualPage::url);
    const QSignalBlocker blocker(m_pageList);
    m_pageList->setCurrentRow(static_cast<int>(it - m_pages.begin()));
}

} // namespace meadow
