#include "views/common/text_utils.h"

#include <QFontDatabase>
#include <QTextDocument>

namespace meadow {

QFont makeMonospaceFont(const QFont &baseFont)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(baseFont.pointSizeF());
    font.setHintingPreference(baseFont.hintingPreference());
    return font;
}

QFont makeScaledFont(QFont baseFont, double scale)
{
    baseFont.setPointSizeF(baseFont.pointSizeF() * scale);
    return baseFont;
}

QString escapeWindowTitle(QString text)
{
    return text.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
}

QString escapeToolTip(const QString &text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpacePre);
}

} // namespace meadow
