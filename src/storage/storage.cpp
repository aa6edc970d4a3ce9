#include "storage/storage.h"

#include "storage/class_store.h"
#include "storage/player_traces.h"
#include "storage/release_1_folder.h"
#include "storage/write_lock.h"

#include <QDir>
#include <QMetaMethod>
#include <QScopedValueRollback>
#include <QStandardPaths>

namespace wordhall {
namespace {

using namespace std::chrono_literals;

template <typename... Stores>
std::vector<std::unique_ptr<Store>> makeStores(Storage& storage)
{
    std::vector<std::unique_ptr<Store>> stores;
    (stores.push_back(std::make_unique<Stores>(storage)), ...);
    return stores;
}

/// The list of stores. A restore goes down it, so each comes after those that it consults.
std::vector<std::unique_ptr<Store>> allStores(Storage& storage)
{
    return makeStores<PlayerStore, Preferences, ScoreStore, ProgressLog, SaveStore, DeckStore,
                      PackLibrary, MyWords, WordFileStore, ClassStore>(storage);
}

Storage::Folders userFolders()
{
    if (const QString home = qEnvironmentVariable("WORDHALL_HOME"); !home.isEmpty())
        return {QDir(home).absolutePath(), QDir(home).absolutePath()};
    const QString data = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    const QString config = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
#ifdef Q_OS_WIN
    // Only the data folder follows a pupil from one school computer to the next.
    return {data, data, config};
#else
    return {data, config};
#endif
}

} // namespace

Storage::Storage(WhenBusy whenBusy) : Storage(userFolders(), whenBusy) {}

Storage::Storage(const QString& folder, WhenBusy whenBusy)
    : Storage(Folders{folder, folder}, whenBusy)
{
}

Storage::Storage(const Folders& folders, WhenBusy whenBusy)
    : m_folder(folders.data), m_settingsFolder(folders.settings), m_whenBusy(whenBusy),
      m_writes(whenBusy == WhenBusy::Wait ? WriteQueue::Pace::AtOnce
                                          : WriteQueue::Pace::InBackground),
      m_stores(allStores(*this))
{
    connect(&m_retry, &QTimer::timeout, this, &Storage::flush);
    if (!folders.formerSettings.isEmpty())
        preferences().moveFrom(folders.formerSettings);
    players().recoverLost();
    m_upgradeProblem = release1::upgradeFolder(*this);
}

Storage::~Storage()
{
    // Whoever listened for notices may already be gone.
    blockSignals(true);
    flushPatiently();
}

QList<Store*> Storage::stores() const
{
    QList<Store*> stores;
    for (const std::unique_ptr<Store>& store : m_stores)
        stores.append(store.get());
    return stores;
}

void Storage::erasePlayer(const QString& id)
{
    const std::optional<Profile> player = players().find(id);
    if (!player)
        return;
    m_writes.finish();
    // The profile goes last, so that an erasure that is cut short can be asked for again.
    for (Store* store : stores()) {
        if (store != &players())
            store->erasePlayer(*player);
    }
    release1::eraseFromKeptFiles(m_folder, *player);
    eraseFromDamagedFiles(m_folder, *player);
    players().erasePlayer(*player);
}

bool Storage::flush()
{
    bool written = true;
    for (const std::unique_ptr<Store>& store : m_stores)
        written = store->flush() && written;
    if (written) {
        m_retry.stop();
        m_lastNotice.clear();
        if (!std::exchange(m_unsavedReason, {}).isEmpty())
            emit caughtUp();
    }
    return written;
}

bool Storage::flushPatiently()
{
    const QScopedValueRollback waiting(m_whenBusy, WhenBusy::Wait);
    return flush();
}

void Storage::tell(const QString& message)
{
    // A file that must be left alone says so when it is read, and again when it is written.
    if (std::exchange(m_lastNotice, message) == message)
        return;
    if (isSignalConnected(QMetaMethod::fromSignal(&Storage::notice)))
        emit notice(message);
    else
        m_earlyNotices.append(message);
}

void Storage::writeFailed(const QString& reason)
{
    if (reason.isEmpty() || !m_retry.isActive() || m_retry.intervalAsDuration() < 1s)
        m_retry.start(reason.isEmpty() ? 200ms : 10s);
    // A full disk fails every file, and one warning is enough.
    if (!reason.isEmpty() && m_unsavedReason.isEmpty()) {
        m_unsavedReason = reason;
        tell(reason);
    }
}

std::chrono::milliseconds Storage::patience() const
{
    return m_whenBusy == WhenBusy::Wait ? WriteLock::longestHold + 3s : 0s;
}

} // namespace wordhall
