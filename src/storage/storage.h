#pragma once

#include "storage/stores/class_store.h"
#include "storage/stores/deck_store.h"
#include "storage/stores/my_words.h"
#include "storage/stores/pack_library.h"
#include "storage/stores/player_store.h"
#include "storage/stores/preferences.h"
#include "storage/stores/progress_log.h"
#include "storage/stores/save_store.h"
#include "storage/stores/score_store.h"
#include "storage/stores/teacher_pin.h"
#include "storage/stores/word_file_store.h"

#include <QTimer>

#include <memory>
#include <vector>

namespace wordhall {

/// Everything that Wordhall keeps for its user. Nothing is created until there is something to
/// keep.
class Storage : public QObject, public StoreHost {
    Q_OBJECT

public:
    struct Folders {
        QString data;
        QString settings;
        /// Where release 1.0 kept the settings, if that was another folder.
        QString formerSettings;
    };

    /// In WORDHALL_HOME if that is set, else in the platform's standard places. With RetryLater,
    /// moves do not wait for the disk either: they are written in the background.
    explicit Storage(WhenBusy whenBusy = WhenBusy::Wait);
    explicit Storage(const QString& folder, WhenBusy whenBusy = WhenBusy::Wait);
    explicit Storage(const Folders& folders, WhenBusy whenBusy = WhenBusy::Wait);
    ~Storage() override;

    const QString& folder() const { return m_folder; }
    const QString& settingsFolder() const { return m_settingsFolder; }

    QList<Store*> stores() const;
    template <typename Wanted>
    Wanted& store() const
    {
        for (const std::unique_ptr<Store>& store : m_stores) {
            if (auto* wanted = dynamic_cast<Wanted*>(store.get()))
                return *wanted;
        }
        qFatal("This store has no row in the list of stores");
    }
    Preferences& preferences() const { return store<Preferences>(); }
    PlayerStore& players() const { return store<PlayerStore>(); }
    ScoreStore& scores() const { return store<ScoreStore>(); }
    ProgressLog& progress() const { return store<ProgressLog>(); }
    SaveStore& saves() const { return store<SaveStore>(); }
    DeckStore& decks() const { return store<DeckStore>(); }
    PackLibrary& packs() const { return store<PackLibrary>(); }
    MyWords& myWords() const { return store<MyWords>(); }
    ClassStore& classes() const { return store<ClassStore>(); }
    TeacherPin& pin() const { return store<TeacherPin>(); }

    /// Deletes a player and all that is theirs, from every file, for good.
    std::optional<Problem> erasePlayer(const QString& id);
    /// Tells the window of the settings and players that another writer has added.
    void noticeOtherWriter();
    /// Tries again to write what could not be written. True if nothing is left.
    bool flush();
    /// The same, waiting for other writers, for when the program is about to end.
    bool flushPatiently();
    /// Why changes cannot be written, for as long as they cannot.
    const QString& unsavedReason() const { return m_unsavedReason; }
    /// The problem with a file of an earlier release that could not be taken in.
    const std::optional<Problem>& upgradeProblem() const { return m_upgradeProblem; }
    /// The notices that were raised before anything could listen.
    QStringList takeEarlyNotices() { return std::exchange(m_earlyNotices, {}); }

    void tell(const QString& message) override;
    void writeFailed(const QString& reason) override;
    WhenBusy whenBusy() const override { return m_whenBusy; }
    WriteQueue& writes() override { return m_writes; }

signals:
    /// Something that the user should know: a file was recovered, or could not be written.
    void notice(const QString& message);
    /// Everything that was waiting has now been written.
    void caughtUp();
    void playersChanged();

private:
    /// Everything but the profile.
    void eraseData(const Profile& player);
    /// A writer that was held up may have filed something for a player who was removed meanwhile.
    void eraseLateArrivals();

    QString m_folder;
    QString m_settingsFolder;
    WhenBusy m_whenBusy;
    QString m_unsavedReason;
    QString m_lastNotice;
    QStringList m_earlyNotices;
    std::optional<Problem> m_upgradeProblem;
    QTimer m_retry;
    WriteQueue m_writes;
    std::vector<std::unique_ptr<Store>> m_stores;
};

} // namespace wordhall
