#pragma once

#include <QPlainTextEdit>

namespace meadow {

/// A plain text editor with a line number gutter, because diagnostics refer to line numbers.
class LineNumberTextEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit LineNumberTextEdit(QWidget *parent = nullptr);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void updateGutterGeometry();
    void paintGutter();

    QWidget *m_gutter;
};

} // namespace meadow
