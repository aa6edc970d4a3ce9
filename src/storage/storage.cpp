#include "storage/storage.h"

#include "storage/settings_file.h"

#include <QDir>
#include <QStandardPaths>

namespace wordhall {
namespace {

QString userFolder(QStandardPaths::StandardLocation location)
{
    const QString home = qEnvironmentVariable("WORDHALL_HOME");
    return home.isEmpty() ? QStandardPaths::writableLocation(location) : QDir(home).absolutePath();
}

} // namespace

Storage::Storage()
    : Storage(userFolder(QStandardPaths::AppDataLocation),
              userFolder(QStandardPaths::AppConfigLocation))
{
}

Storage::Storage(const QString& folder) : Storage(folder, folder) {}

Storage::Storage(QString folder, const QString& settingsFolder)
    : m_folder(std::move(folder)), m_preferences(settingsFolder + "/settings.ini"),
      m_scores(m_folder, sink()), m_saves(m_folder, sink()), m_decks(m_folder, sink()),
      m_packs(m_folder, sink()), m_myWords(m_folder, sink()), m_progress(m_folder, sink()),
      m_listCopies(m_folder)
{
    m_retry.setInterval(std::chrono::seconds(20));
    connect(&m_retry, &QTimer::timeout, this, &Storage::flush);
    if (const QString path = settingsFolder + "/settings.ini"; isNewerSettingsFile(path)) {
        connect(
            &m_preferences, &Preferences::changed, this,
            [this, path] { emit notice(StoredFile::newerVersionNotice(path)); },
            Qt::SingleShotConnection);
    }
}

Storage::~Storage()
{
    // Whoever listened for notices may already be gone.
    blockSignals(true);
    flush();
}

NoticeSink Storage::sink()
{
    return [this](const QString& message) {
        m_retry.start();
        // A full disk fails every file in the same words.
        if (std::exchange(m_lastNotice, message) != message)
            emit notice(message);
    };
}

QStringList Storage::listCopiesInUse()
{
    QStringList ids;
    for (const QJsonValue save : m_saves.all())
        ids.append(save["words"]["copy"].toString());
    ids.removeAll(QString());
    ids.removeDuplicates();
    return ids;
}

bool Storage::flush()
{
    bool written = m_saves.flush();
    for (StoredFile* file : {&m_scores.file(), &m_decks.file(), &m_packs.file(), &m_myWords.file(),
                             &m_progress.file()})
        written = file->flush() && written;
    if (written) {
        m_retry.stop();
        m_lastNotice.clear();
    }
    return written;
}

} // namespace wordhall
