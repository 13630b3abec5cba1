#include "model/core/finding_id.h"

#include <QMetaEnum>

namespace meadow {

QString getFindingKey(FindingId id)
{
    QString key;
    for (const QChar letter :
         QString::fromLatin1(QMetaEnum::fromType<FindingId>().valueToKey(static_cast<int>(id)))) {
        if (letter.isUpper() && !key.isEmpty())
            key += u'-';
        key += letter.toLower();
    }
    return key;
}

QList<FindingId> listFindingIds()
{
    QList<FindingId> ids;
    for (int value = 0; value < QMetaEnum::fromType<FindingId>().keyCount(); ++value)
        ids += static_cast<FindingId>(value);
    return ids;
}

} // namespace meadow
