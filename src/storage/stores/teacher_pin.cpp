#include "storage/stores/teacher_pin.h"

#include "storage/storage.h"

#include <QCryptographicHash>

namespace wordhall {
namespace {

QString hashOfPin(const QString& pin, const QString& salt)
{
    const QByteArray salted = (salt + pin.normalized(QString::NormalizationForm_C)).toUtf8();
    return QString::fromLatin1(
        QCryptographicHash::hash(salted, QCryptographicHash::Sha256).toHex());
}

} // namespace

TeacherPin::TeacherPin(Storage& storage)
    : FileStore(storage, "pin", "pin.json", {"wordhall-pin", 1, [](const QJsonObject& json) {
                                                 return json["hash"].type() == json["salt"].type();
                                             }})
{
}

bool TeacherPin::isSet()
{
    // One that cannot be read must not be taken for none.
    return file().read().contains("hash") || file().readProblem();
}

bool TeacherPin::isLocked()
{
    return !m_isOpen && !storage().classes().isEmpty();
}

void TeacherPin::set(const QString& pin)
{
    const QString salt = newId();
    file().update([salt, hash = hashOfPin(pin, salt)](QJsonObject& json) {
        json = {{"salt", salt}, {"hash", hash}};
    });
    m_isOpen = true;
}

bool TeacherPin::unlock(const QString& pin)
{
    const QJsonObject json = file().read();
    const bool isRight = json["hash"] == hashOfPin(pin, json["salt"].toString());
    m_isOpen = m_isOpen || isRight;
    return isRight;
}

void TeacherPin::clear()
{
    file().remove();
    lock();
}

void TeacherPin::merge(const QJsonObject& other)
{
    if (isSet() || !other.contains("hash") || storage().classes().isEmpty())
        return;
    file().update([other](QJsonObject& json) {
        json = {{"salt", other["salt"]}, {"hash", other["hash"]}};
    });
}

} // namespace wordhall
