#include "storage/storage.h"

#include "storage/files/atomic_write.h"
#include "storage/migrations/release_1_folder.h"
#include "storage/player_traces.h"
#include "storage/transcript_sections.h"

#include <QDir>
#include <QDirIterator>
#include <QMetaMethod>
#include <QScopedValueRollback>
#include <QStandardPaths>
#include <QTemporaryFile>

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
                      PackLibrary, MyWords, WordFileStore, ClassStore, TeacherPin>(storage);
}

QString readOnlyFolderIn(const QString& folder)
{
    QStringList folders{folder};
    for (const QFileInfo& own :
         QDir(folder).entryInfoList({"progress", "saves", "version-*"}, QDir::Dirs)) {
        folders.append(own.filePath());
        for (QDirIterator each(own.filePath(), QDir::Dirs | QDir::NoDotAndDotDot,
                               QDirIterator::Subdirectories);
             each.hasNext();)
            folders.append(each.next());
    }
    // Only trying shows it on a network drive.
    folders.removeIf(
        [](const QString& path) { return QTemporaryFile(path + "/probe-XXXXXX").open(); });
    return folders.value(0);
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
    for (const QString& folder : {m_folder, m_settingsFolder}) {
        closeToOthers(folder, {"*.json", "*.bak", "*.damaged-*", "settings.ini", "progress",
                               "saves", "lists", "version-*", transcriptName});
    }
    if (!folders.formerSettings.isEmpty())
        preferences().moveFrom(folders.formerSettings);
    players().recoverLost();
    m_upgradeProblem = release1::upgradeFolder(*this);
    classes().sortEarlierAttempts();
    eraseLateArrivals();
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

std::optional<Problem> Storage::erasePlayer(const QString& id)
{
    const std::optional<Profile> player = players().find(id);
    if (!player)
        return std::nullopt;
    const auto refusal = [&player](const QString& folder) {
        return Problem{
            folder, 0,
            tr("This folder cannot be changed, so %1 was not removed.").arg(player->label())};
    };
    if (const QString folder = readOnlyFolderIn(m_folder); !folder.isEmpty())
        return refusal(folder);
    const QScopedValueRollback waiting(m_whenBusy, WhenBusy::Wait);
    eraseData(*player);
    const QStringList filed = progress().loggedPlayers() + saves().filedPlayers();
    const auto isTheirs = [&player](const QString& other) { return player->owns(other); };
    if (!flush() || std::any_of(filed.begin(), filed.end(), isTheirs))
        return refusal(m_folder);
    // The profile goes last, so that an erasure that is cut short can be asked for again.
    players().erasePlayer(*player);
    eraseLateArrivals();
    return flush() ? std::nullopt : std::optional(refusal(m_folder));
}

void Storage::eraseData(const Profile& player)
{
    m_writes.finish();
    for (Store* store : stores()) {
        if (store != &players())
            store->erasePlayer(player);
    }
    release1::eraseFromKeptFiles(m_folder, player);
    eraseFromDamagedFiles(m_folder, player);
    eraseFromTranscript(m_folder, player);
}

void Storage::eraseLateArrivals()
{
    const RemovedPlayers removed = players().removed();
    if (removed.isEmpty())
        return;
    QStringList ids = progress().loggedPlayers() + saves().filedPlayers();
    for (const ScoreTable& table : scores().tables()) {
        for (const ScoreEntry& entry : table.entries)
            ids.append(entry.player);
    }
    ids.removeDuplicates();
    for (const QString& id : std::as_const(ids)) {
        if (removed.contains(id))
            eraseData({id});
    }
}

void Storage::noticeOtherWriter()
{
    preferences().takeInNewSettings();
    emit playersChanged();
}

bool Storage::flush()
{
    bool written = true;
    for (const std::unique_ptr<Store>& store : m_stores)
        written = store->flush() && written;
    if (written) {
        if (m_retry.isActive())
            eraseLateArrivals();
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

} // namespace wordhall
