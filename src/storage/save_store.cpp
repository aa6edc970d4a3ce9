#include "storage/save_store.h"

#include <QDir>
#include <QRegularExpression>

namespace wordhall {

SaveStore::SaveStore(const QString& folder, NoticeSink notify)
    : m_folder(folder + "/saves"), m_notify(std::move(notify))
{
}

bool SaveStore::isSlotName(const QString& slot)
{
    static const QRegularExpression name(QStringLiteral("\\A[a-z][a-z0-9-]{0,59}\\z"));
    return name.match(slot).hasMatch();
}

StoredFile& SaveStore::fileOf(const QString& slot)
{
    const StoredFormat format{"wordhall-save", 1, [](const QJsonObject& json) {
                                  return json["save"].isObject() || !json.contains("save");
                              }};
    // An empty "save" object is a cleared slot.
    return m_files.try_emplace(slot, m_folder + u'/' + slot + ".json", format, m_notify)
        .first->second;
}

QJsonObject SaveStore::all()
{
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files)) {
        if (isSlotName(file.completeBaseName()))
            fileOf(file.completeBaseName());
    }
    QJsonObject saves;
    for (const auto& [slot, file] : m_files) {
        if (const QJsonObject save = load(slot); !save.isEmpty())
            saves[slot] = save;
    }
    return saves;
}

QJsonObject SaveStore::load(const QString& slot)
{
    return fileOf(slot).read().value("save").toObject();
}

void SaveStore::store(const QString& slot, const QJsonObject& save)
{
    fileOf(slot).replace({{"save", save}});
}

bool SaveStore::flush()
{
    bool written = true;
    for (auto& [slot, file] : m_files)
        written = file.flush() && written;
    return written;
}

} // namespace wordhall
