#include "storage/store.h"

#include "storage/storage.h"

#include <QCryptographicHash>
#include <QUuid>

#include <algorithm>

namespace wordhall {

Store::Store(Storage& storage, QString key, StoredFormat format)
    : m_storage(storage), m_key(std::move(key)), m_format(std::move(format))
{
}

FileStore::FileStore(Storage& storage, QString key, const QString& fileName,
                     const StoredFormat& format)
    : Store(storage, std::move(key), format),
      m_file(storage.folder() + u'/' + fileName, format, storage)
{
}

bool isStorableId(const QString& id)
{
    const auto isAllowed = [](QChar unit) {
        return (unit >= u'a' && unit <= u'z') || (unit >= u'0' && unit <= u'9') || unit == u'-';
    };
    return !id.isEmpty() && id.size() <= 100 && std::all_of(id.begin(), id.end(), isAllowed);
}

QString newId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString idFromText(const QString& text)
{
    const QByteArray hash = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1);
    return QString::fromLatin1(hash.toHex().left(16));
}

QString unusedName(const QString& name, const std::function<bool(const QString&)>& isTaken)
{
    QString unused = name;
    for (int number = 2; isTaken(unused); ++number)
        unused = name + " (" + QString::number(number) + u')';
    return unused;
}

} // namespace wordhall
