#pragma once

#include "views/help/manual_page.h"

#include <QMainWindow>

class QLabel;
class QLineEdit;
class QListWidget;

namespace meadow {

class ManualView;

/// Offline manual browser with a page list and text search.
class HelpWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit HelpWindow(QWidget *parent = nullptr);

    /// Opens the page at `path`, such as "docs/rules.md".
    void showPage(const QString &path);

private:
    void searchPages(const QString &query);
    void selectPageItem(const QUrl &url);

    QList<ManualPage> m_pages = ManualPage::loadAllPages();
    QLineEdit *m_searchEdit;
    QListWidget *m_pageList;
    QLabel *m_statusLabel;
    ManualView *m_view;
};

} // namespace meadow
